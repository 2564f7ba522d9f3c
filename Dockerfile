FROM node:22-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS build
# Building the wheel builds the web app and fits the matchers.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN python -m venv /opt/bokdeok && /opt/bokdeok/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install -y --no-install-recommends tesseract-ocr tesseract-ocr-kor \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home bokdeok \
    && install -d -o bokdeok -m 700 /data
COPY --from=build /opt/bokdeok /opt/bokdeok
# Only accounts mode may listen beyond loopback.
ENV PATH=/opt/bokdeok/bin:$PATH BOKDEOK_HOME=/data BOKDEOK_ACCOUNTS=true
USER bokdeok
WORKDIR /data
VOLUME /data
EXPOSE 8000
# A large library takes minutes to index.
HEALTHCHECK --start-period=5m \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health', timeout=5)"]
ENTRYPOINT ["bokdeok"]
CMD ["serve", "--host", "0.0.0.0"]
