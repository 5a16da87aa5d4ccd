SwaggerUIBundle({
  url: new URL('api/v1/openapi.json', document.baseURI).href,
  dom_id: '#docs',
  // The badge would send the document to a public service.
  validatorUrl: null,
});
