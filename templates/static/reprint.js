import { watchSubmissions } from "./progress.js";

const form = document.getElementById("from-pdf");
form.elements.pdf.addEventListener("change", () => form.requestSubmit());
watchSubmissions(form);
