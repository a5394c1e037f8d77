# Build from the repository's root:
#   docker build -f helm/Dockerfile -t referee:1.1.0 .
#   docker build -f helm/Dockerfile -t referee-loadtest:1.1.0 --target loadtest .
ARG PYTHON_IMAGE=python:3.11-slim

FROM ${PYTHON_IMAGE} AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY service service
COPY clients/web clients/web
COPY openapi/referee.json openapi/
RUN python -m venv --without-pip /opt/referee \
 && python -m pip --python /opt/referee/bin/python install --no-cache-dir -c constraints.txt .

FROM ${PYTHON_IMAGE} AS loadtest
WORKDIR /opt/loadtest
COPY constraints.txt ./
RUN python -m venv --without-pip /opt/locust \
 && python -m pip --python /opt/locust/bin/python install --no-cache-dir -c constraints.txt locust
COPY loadtests loadtests
RUN chmod -R a+rX loadtests
ENV PATH=/opt/locust/bin:$PATH PYTHONUNBUFFERED=1
USER 10001:10001
ENTRYPOINT ["locust", "--locustfile", "loadtests/locustfile.py"]

# Last, so that it is the default target.
FROM ${PYTHON_IMAGE} AS service
COPY --from=build /opt/referee /opt/referee
# Run alone, the image keeps its SQLite file here. The chart uses Redis and never writes to it.
RUN mkdir -p /var/lib/referee && chmod 1777 /var/lib/referee
WORKDIR /var/lib/referee
ENV PATH=/opt/referee/bin:$PATH PYTHONUNBUFFERED=1 REFEREE_HOST=0.0.0.0
# A number, because Kubernetes can't tell that a name isn't root.
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["referee"]
CMD ["serve"]
