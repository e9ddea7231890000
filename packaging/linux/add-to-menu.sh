#!/bin/sh
# Puts ZxDesk into your applications menu, and `zxdesk` into ~/.local/bin. Run it again after moving the folder.
# With --remove, takes both out again.
set -eu
here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/zxdesk.desktop
icon=$share/icons/hicolor/scalable/apps/zxdesk.svg
link=$HOME/.local/bin/zxdesk

if [ "${1:-}" = --remove ]; then
  rm -f "$entry" "$icon"
  if [ "$(readlink "$link")" = "$here/zxdesk" ]; then rm "$link"; fi
  exit
fi

mkdir -p "${entry%/*}" "${icon%/*}" "${link%/*}"
cp "$here/zxdesk.svg" "$icon"
# A desktop entry is unescaped twice: as a string, and then as a command.
quoted=$(printf %s "$here/zxdesk" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{ grep -v '^Exec=' "$here/zxdesk.desktop"; printf 'Exec="%s"\n' "$quoted"; } >"$entry"
if [ -L "$link" ] || [ ! -e "$link" ]; then
  ln -sf "$here/zxdesk" "$link"
else
  echo "$link is another program, so it was left as it is." >&2
fi
echo "ZxDesk is in the applications menu."
