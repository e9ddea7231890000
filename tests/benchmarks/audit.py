"""What auditing a run of your data folder costs. Run it with `python -m tests.benchmarks.audit RUN`."""

import sys
import tempfile
import time
from pathlib import Path

from zxdesk.core.paths import data_folder
from zxdesk.workbench.audit.auditing import audit_runs
from zxdesk.workbench.bundles.writing import write_bundle

if __name__ == "__main__":
    began = time.process_time()
    (audit,) = audit_runs(data_folder(), sys.argv[1:2])
    print(f"{audit.recomputed} verdicts and {audit.rows} rows in {time.process_time() - began:.1f} s of CPU")
    with tempfile.TemporaryDirectory() as folder:
        write_bundle(data_folder(), [audit.run], bundle := Path(folder, "bundle"))
        print(f"{len(audit.differences)} differences; its bundle has {bundle.stat().st_size / 1e6:.1f} MB")
