import psutil


def children_running(word):
    """Those with the word in their command. An earlier test's child may end as we look."""
    parent = psutil.Process().pid
    return [
        process
        for process in psutil.process_iter(["ppid", "cmdline"])
        if process.info["ppid"] == parent and word in " ".join(process.info["cmdline"] or ())
    ]
