"""pycma on the planar layouts of experiments/fewest/problems.ts. Arguments: thrusters, budget and seed. Prints JSON."""
import importlib.util
import json
import sys
import time
import warnings

if not importlib.util.find_spec("cma"):
    sys.exit(print("null"))
warnings.simplefilter("ignore")
import cma
import numpy as np

n, budget, seed = map(int, sys.argv[1:])
first, second = np.triu_indices(n, 1)


def least_margin(x):
    """Each face of the attainable set is parallel to two thrusters. All losses are taken in one array."""
    px, py, dx, dy = np.reshape(x, (n, 4)).T
    columns = np.stack([dx, dy, px * dy - py * dx], 1) / np.hypot(dx, dy)[:, None]
    normals = np.cross(columns[first], columns[second])
    heights = normals @ columns.T / np.maximum(np.linalg.norm(normals, axis=1), 1e-300)[:, None]
    reach = np.maximum(np.concatenate([heights, -heights]), 0)
    least = (reach.sum(1) - reach.max(1)).min()
    return least if least > 1e-12 else 0.0


def search(seed, budget):
    """IPOP restarts, each from a random point, until the budget is spent."""
    random, best, tried, size = np.random.default_rng(seed), 0.0, 0, 4 + int(3 * np.log(4 * n))
    start = time.process_time()
    while tried < budget:
        options = {"bounds": [-1, 1], "seed": seed * 1000 + size, "popsize": size, "verbose": -9, "tolflatfitness": 30}
        strategy = cma.CMAEvolutionStrategy(random.uniform(-1, 1, 4 * n), 0.5, options)
        while tried < budget and not strategy.stop():
            points = strategy.ask()
            margins = [least_margin(x) for x in points]
            best = max(best, *margins[: budget - tried])
            tried += len(points)
            strategy.tell(points, [-margin for margin in margins])
        size *= 2
    return {"margin": best, "seconds": time.process_time() - start}


# A short search first, so that the time leaves out what Python loads and sets up only once.
search(seed, 500)
json.dump(search(seed, budget), sys.stdout)
