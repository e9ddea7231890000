ARG BASE=debian:bookworm-slim
FROM $BASE
# Every recipe starts with these lines, so the images share a layer. The supervisor needs Python.
RUN printf '%s\n' '#!/bin/sh -e' 'export DEBIAN_FRONTEND=noninteractive' 'mkdir -p /usr/share/man/man1' \
      'apt-get -o Acquire::Retries=3 -o Acquire::Languages=none -o APT::Update::Error-Mode=any update' \
      'apt-get -o Acquire::Retries=3 -o Dpkg::Options::=--force-unsafe-io install --yes --no-install-recommends "$@"' \
      'apt-get clean' 'rm -rf /var/lib/apt/lists/*' >/usr/local/sbin/add-packages \
 && chmod 755 /usr/local/sbin/add-packages \
 && add-packages python3 tzdata \
 && groupadd --gid 61000 sandbox \
 && useradd --uid 61000 --gid 61000 --no-log-init --home-dir /tmp --shell /bin/bash sandbox
RUN add-packages openjdk-17-jdk-headless
