import threading

from zxdesk.core import courtesy


def test_a_thread_waits_for_the_end_of_the_frame(monkeypatch):
    monkeypatch.setattr(courtesy, "_LONGEST_FRAME_S", 100)
    window = courtesy.Courtesy()
    assert window.frame_begins() and not window.frame_begins()
    worker = threading.Thread(target=window.give_way, args=(100,), daemon=True)
    worker.start()
    worker.join(0.05)
    assert worker.is_alive()
    window.frame_ends()
    worker.join(30)
    assert not worker.is_alive()


def test_a_frame_that_never_ends_holds_nobody_up():
    window = courtesy.Courtesy()
    window.frame_begins()
    worker = threading.Thread(target=lambda: [window.give_way() for _ in range(10_000)], daemon=True)
    worker.start()
    worker.join(30)
    assert not worker.is_alive()
