# The first stage has the C compiler that the engine is built with. The image itself needs none.
FROM python:3.12 AS build
COPY pyproject.toml setup.py README.md LICENSE /source/
COPY src /source/src
RUN python -m venv /opt/pentapolis \
    && PENTAPOLIS_MUST_COMPILE=1 /opt/pentapolis/bin/pip install --no-cache-dir '/source[postgres]'

FROM python:3.12-slim
COPY --from=build /opt/pentapolis /opt/pentapolis
RUN useradd --system --uid 10001 pentapolis && install -d -o pentapolis -m 700 /data
USER pentapolis
ENV PATH=/opt/pentapolis/bin:$PATH PENTAPOLIS_DATA=/data
VOLUME /data
EXPOSE 8525
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8525/health')"]
ENTRYPOINT ["pentapolis", "serve", "--host", "0.0.0.0", "--no-browser"]
