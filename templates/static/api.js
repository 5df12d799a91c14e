const viewer = document.getElementById("viewer");
const SHOWN_AS = { "application/pdf": "iframe", "image/png": "img", "image/svg+xml": "img" };

/** Left to itself, the viewer fills every field with its default or with "string". */
function blankAllButTheExample({ parameters = [], requestBody }) {
  for (const parameter of parameters) parameter.example ??= "";
  const form = requestBody?.content["multipart/form-data"];
  for (const [name, field] of Object.entries(form?.schema.properties ?? {})) {
    if (field.format !== "binary") field.examples = [String(form.example[name] ?? "")];
  }
}

/** The viewer's own would show a PDF or an SVG as text. */
const showingFiles = (Original, { React }) => (props) => {
  const type = props.contentType?.split(";")[0];
  const tag = SHOWN_AS[type];
  const address = React.useMemo(() => tag && URL.createObjectURL(new Blob([props.content], { type })), [props.content]);
  React.useEffect(() => () => address && URL.revokeObjectURL(address), [address]);
  if (!tag) return React.createElement(Original, props);
  const label = { [tag === "img" ? "alt" : "title"]: "The file" };
  return React.createElement(
    "div",
    { className: "file" },
    React.createElement("p", null, React.createElement("a", { href: address, download: "maze" }, "Download the file")),
    React.createElement(tag, { src: address, height: 600, ...label }),
  );
};

const spec = await (await fetch(viewer.dataset.url)).json();
Object.values(spec.paths).flatMap(Object.values).forEach(blankAllButTheExample);
SwaggerUIBundle({
  spec,
  domNode: viewer,
  plugins: [() => ({ wrapComponents: { responseBody: showingFiles } })],
  // Without this the viewer would send the file to a validator on another host.
  validatorUrl: null,
});
