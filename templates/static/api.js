const viewer = document.getElementById("viewer");
// Without this the viewer would send the file to a validator on another host.
SwaggerUIBundle({ url: viewer.dataset.url, domNode: viewer, validatorUrl: null });
