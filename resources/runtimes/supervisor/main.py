"""Process 1 of a sandbox container. It takes jobs and gives results, one JSON object a line.

It ends, and with it the container, when ZxDesk's connection closes or it can't vouch for being clean.
"""

import base64
import json
import os
import select
import sys

import guards
import steps
import workspace

# ZxDesk lets go of an idle container sooner. This is for a connection that died without closing.
IDLE_S = 600


def say(**message):
    sys.stdout.buffer.write(json.dumps(message, default=_as_text).encode() + b"\n")
    sys.stdout.buffer.flush()


def _as_text(data):
    return base64.b64encode(data).decode()


def do(job, memory):
    workspace.lay(job.pop("files"))
    for step in job["steps"]:
        result = steps.run(step, job["output_bytes"], job["longest_wait_s"], memory, say)
        say(step=result)
        if step["required"] and result["exit_code"] != 0:
            break
    files, cut = workspace.collect(job["collect"], job["collected_bytes"])
    say(files=files, cut=cut)


def serve():
    # Anywhere else, ending a step would kill all of the user's processes.
    if os.getpid() != 1:
        sys.exit("The supervisor runs only as process 1 of a container.")
    memory = guards.Memory()
    shielded = guards.shield()
    steps.prepare()
    while True:
        say(ready=True)
        line = select.select([0], [], [], IDLE_S)[0] and sys.stdin.buffer.readline()
        if not line:
            return
        do(json.loads(line), memory)
        if not shielded or memory.kills() or not workspace.reset():
            return
