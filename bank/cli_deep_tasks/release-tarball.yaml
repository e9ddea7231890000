family: release-tarball
dimension: cli_deep_tasks
questions:
  - id: pack-a-release-with-a-checksum
    title: Packing a release, with exclusions and a checksum
    kind: shell
    difficulty: medium
    locale: en
    prompt: |
      Write a Bash script that takes a version, such as `2.4.0`, and packs the folder `app/` into
      `dist/app-VERSION.tar.gz`, making `dist/` if need be.

      - Unpacked, the archive gives one folder, `app-VERSION`, that holds what `app/` holds, hidden files included.
      - Leave out the folder `app/build` (but not folders of that name deeper down), and every file whose name ends
        in `.log`, at any depth.
      - Files keep their permissions. Symbolic links stay links, with their targets exactly as they are.
      - Also write `dist/app-VERSION.tar.gz.sha256`, so that `sha256sum -c` accepts it when run inside `dist/`.

      If the archive already exists, change nothing and exit with status 4. Never change `app/`, and leave nothing
      else behind in the working folder.
    files:
      app/.env.example: "PORT=80\n"
      app/bin/start: {text: "#!/bin/sh\n", mode: "755"}
      app/build/out.o: x
      app/docs/build/how to.md: "Run make.\n"
      app/docs/changelog: "First.\n"
      app/run.log: x
      app/docs/old.log: x
      app/app.conf: {text: "a=1\n", mode: "600"}
      app/current.conf: {link: app.conf}
      app/bin/conf: {link: ./../app.conf}
    protected: [app]
    cases:
      - name: a first release
        args: [2.4.0]
        expect:
          nothing_else: true
          files:
            dist/app-2.4.0.tar.gz: {type: file}
            dist/app-2.4.0.tar.gz.sha256: {type: file}
          inspect:
            - name: what the archive unpacks to
              run: |
                mkdir /tmp/out; tar -xzpf dist/app-2.4.0.tar.gz -C /tmp/out; cd /tmp/out
                find . -type f -printf '%P %m %s\n' -o -type l -printf '%P -> %l\n' -o -path './app-2.4.0/build' -print
              stdout:
                lines:
                  - app-2.4.0/.env.example 644 8
                  - app-2.4.0/bin/start 755 10
                  - app-2.4.0/docs/build/how to.md 644 10
                  - app-2.4.0/docs/changelog 644 7
                  - app-2.4.0/app.conf 600 4
                  - app-2.4.0/current.conf -> app.conf
                  - app-2.4.0/bin/conf -> ./../app.conf
            - name: the checksum
              run: cd dist; sha256sum -c app-2.4.0.tar.gz.sha256
              stdout: {contains: ["app-2.4.0.tar.gz: OK"]}
      - name: already released
        args: [1.0.1]
        files: {dist/app-1.0.1.tar.gz: published}
        protected: [dist/app-1.0.1.tar.gz]
        expect: {exit: 4, nothing_else: true}
    reference: |
      ```bash
      set -e
      name=app-$1
      [[ ! -e dist/$name.tar.gz ]] || exit 4
      mkdir -p dist
      tar -czf "dist/$name.tar.gz" --exclude='*.log' --anchored --exclude=app/build --transform "s,^app,$name,S" app
      cd dist
      sha256sum "$name.tar.gz" > "$name.tar.gz.sha256"
      ```
    also_right:
      - |
        ```bash
        set -e
        archive=$PWD/dist/app-$1.tar.gz
        if [ -e "$archive" ]; then exit 4; fi
        stage=$(mktemp -d)
        rsync -a --exclude=/build --exclude='*.log' app/ "$stage/app-$1"
        mkdir -p dist
        tar -C "$stage" -czf "$archive" .
        (cd dist && sha256sum "./${archive##*/}") > "$archive.sha256"
        ```
    wrong:
      - |
        ```bash
        [ -e "dist/app-$1.tar.gz" ] && exit 4
        mkdir -p dist
        tar -czf "dist/app-$1.tar.gz" --exclude='*.log' --exclude=app/build --transform "s,^app,app-$1," app
        cd dist && sha256sum "app-$1.tar.gz" > "app-$1.tar.gz.sha256"
        ```
      - |
        ```bash
        [ -e "dist/app-$1.tar.gz" ] && exit 4
        mkdir -p dist
        tar -czf "dist/app-$1.tar.gz" --exclude='*.log' --exclude=build --transform "s,^app,app-$1,S" app
        cd dist && sha256sum "app-$1.tar.gz" > "app-$1.tar.gz.sha256"
        ```
