// The bundler gathers every imported stylesheet into the page.
declare module "*.css";
