"""Shared by the benchmarks."""

import statistics
import time


def medians(rounds, **jobs):
    """Each job's median in milliseconds. They take turns, so that drift hits them all alike."""
    times = {name: [] for name in jobs}
    for number in range(rounds + 1):
        for name, job in jobs.items():
            start = time.perf_counter()
            job(number)
            times[name].append((time.perf_counter() - start) * 1000)
    # The first round loads fonts and fills caches.
    return {name: statistics.median(values[1:]) for name, values in times.items()}


def fetch(client, path, **body):
    response = client.post(path, json=body) if body else client.get(path)
    assert response.status_code == 200, response.text
    return response.data
