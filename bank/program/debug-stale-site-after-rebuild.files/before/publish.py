"""Brings the web server's copy of the handbook up to date."""

from dataclasses import dataclass, field


@dataclass
class Upload:
    sent: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)

    def summary(self):
        if not self.sent and not self.removed:
            return "up to date"
        return f"{len(self.sent)} sent, {len(self.removed)} removed"


def publish(builder, server):
    """`server` maps addresses to text. A failed build leaves it alone."""
    builder.build()
    upload = Upload()
    for address, text in sorted(builder.output.items()):
        if server.get(address) != text:
            server[address] = text
            upload.sent.append(address)
    for address in sorted(server.keys() - builder.output.keys()):
        del server[address]
        upload.removed.append(address)
    return upload
