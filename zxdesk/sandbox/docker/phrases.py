"""What can go wrong with Docker and its images."""

from zxdesk.core.messages import Phrase

NOT_INSTALLED = Phrase(
    "docker.not_installed",
    "Docker isn't installed.",
    "Install Docker Desktop, Colima or Docker Engine, and start it.",
)
NOT_RUNNING = Phrase(
    "docker.not_running",
    "Docker isn't running, or can't be reached.",
    "Start Docker. If it is on another machine, check DOCKER_HOST or the Docker context.",
)
NOT_ANSWERING = Phrase("docker.not_answering", "Docker doesn't answer.", "Restart Docker.")
NO_PERMISSION = Phrase(
    "docker.no_permission",
    "You don't have permission to use Docker.",
    "Join the group “docker” (on Windows, “docker-users”), then sign out and in again.",
)
WINDOWS_CONTAINERS = Phrase(
    "docker.windows_containers",
    "Docker is set to run Windows containers.",
    "Choose “Switch to Linux containers” in Docker Desktop's menu.",
)
NO_LIMITS = Phrase(
    "docker.no_limits",
    "This Docker engine can't limit a container's memory and processes.",
    "Turn on the memory and pids cgroup controllers. Rootless Docker needs cgroups version 2.",
)
FAILED = Phrase(
    "docker.failed",
    "Docker failed: {reason}",
    "Check that “docker info” works, and that Docker has disk space.",
)
LOST = Phrase(
    "docker.lost",
    "The sandbox's container ended before its work was done. {detail}",
    "Check that Docker is running and has enough memory, then resume the run.",
)
NO_IMAGE = Phrase(
    "docker.no_image",
    "The {runtime} runtime isn't built yet.",
    "Build it in Settings › Runtimes, or with “zxdesk runtimes build {runtime}”.",
)
BUILD_FAILED = Phrase(
    "docker.build_failed",
    "The {runtime} runtime couldn't be built: {reason}",
    "Building downloads a base image and Debian packages. Check Docker's network and disk space, "
    "or import an archive made on another machine.",
)
NOTHING_TO_EXPORT = Phrase("docker.nothing_to_export", "There is no runtime to export.", "Build one first.")
UNREADABLE_ARCHIVE = Phrase("docker.unreadable_archive", "{path} can't be read: {reason}")
UNWRITABLE_ARCHIVE = Phrase(
    "docker.unwritable_archive", "{path} can't be written: {reason}", "Choose a folder with enough space."
)
FOREIGN_ARCHIVE = Phrase(
    "docker.foreign_archive",
    "{path} is not an archive of ZxDesk's runtimes, or is incomplete.",
    "Make one in Settings › Runtimes, or with “zxdesk runtimes export”, and copy all of it.",
)
DAMAGED_ARCHIVE = Phrase(
    "docker.damaged_archive",
    "{path} is damaged: its contents don't match their checksums.",
    "Copy or export it again.",
)
OTHER_RELEASE = Phrase(
    "docker.other_release",
    "{path} holds a {runtime} runtime made from another release's recipe.",
    "Export it with the same release of ZxDesk as this one.",
)
OTHER_PROCESSOR = Phrase(
    "docker.other_processor",
    "{path} was made for {theirs} processors, and this Docker engine runs on {ours}.",
    "Export it on a machine with the same kind of processor.",
)
