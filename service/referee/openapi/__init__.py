"""The OpenAPI document, made from the code that reads the requests and writes the answers."""
