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
RUN add-packages gcc libc6-dev
RUN add-packages g++ make
# The compiler above is the C runtime's layer. It builds native packages, such as sqlite3, that have no binary.
# Chromium asks for desktop tools that a headless one never calls. An empty package stands in for their 200 MB.
RUN mkdir -p /tmp/none/DEBIAN \
 && printf '%s\n' 'Package: no-desktop' 'Version: 1' 'Architecture: all' 'Maintainer: ZxDesk' \
      'Provides: x11-utils, xdg-utils' 'Description: nothing' >/tmp/none/DEBIAN/control \
 && dpkg-deb --build /tmp/none && dpkg --install /tmp/none.deb && rm -r /tmp/none* \
 && add-packages ca-certificates chromium-headless-shell fontconfig fonts-liberation procps python3-pip
# Debian's Node is too old for Vite, so it comes from conda-forge.
COPY fetch-node.py /tmp/
RUN pip install --quiet --no-cache-dir --no-compile --only-binary :all: --target /tmp/rattler 'py-rattler>=0.28,<1' \
 && HOME=/tmp/home PYTHONPATH=/tmp/rattler python3 /tmp/fetch-node.py \
 && rm -rf /tmp/* \
 && ln -s /opt/node/bin/node /opt/node/bin/npm /opt/node/bin/npx /usr/local/bin/ \
 && node --version \
 && install -d -o sandbox -g sandbox /web \
 && groupadd --gid 61001 tester \
 && useradd --uid 61001 --gid 61001 --no-log-init --home-dir /run/tester tester
# Without these, Chinese and symbols would be empty boxes in screenshots.
RUN add-packages fonts-wqy-microhei fonts-symbola
COPY online.c /opt/
RUN gcc -shared -fPIC -o /opt/online.so /opt/online.c
