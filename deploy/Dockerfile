# This image has not been built or run by the project. See docs/run/operating.md.
FROM python:3.12-slim
COPY README.md pyproject.toml requirements.txt bot.py /src/
COPY cli /src/cli
COPY cogs /src/cogs
COPY messaging /src/messaging
COPY screens /src/screens
COPY service /src/service
COPY data /src/data
COPY engine /src/engine
RUN pip install --no-cache-dir '/src[postgres]' \
    && useradd --system bigzebra && install -d -o bigzebra /data \
    && ln -s /data /var/lib/bigzebra
USER bigzebra
WORKDIR /data
VOLUME /data
# The user has no home, so its data folder is the volume too.
ENV DATABASE=/data/bigzebra.sqlite3 XDG_DATA_HOME=/var/lib
ENTRYPOINT ["bigzebra"]
