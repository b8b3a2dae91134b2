"""Times DAQP and SciPy, where installed, on the problem and demands given as JSON on stdin."""

import importlib.util
import json
import sys
import time

# Each peer solves the whole stream again and again for this long, and its best pass counts.
SECONDS = 0.5


def daqp_solver(np, A, lo, hi, ridge, demands, warm):
    import daqp

    hessian = A.T @ A + ridge * np.eye(len(lo))
    gradients = list(-demands @ A)
    no_rows = np.zeros((0, len(lo)))

    def solve_all():
        answers, inside, start = [], 0.0, {}
        for gradient in gradients:
            x, _, _, info = daqp.solve(hessian, gradient, no_rows, hi, lo, primal_tol=1e-10, **start)
            if warm:
                start = {"dual_start": info["lam"]}
            answers.append(x)
            inside += info["solve_time"]
        return answers, inside

    return solve_all


def kept_daqp_solver(np, A, lo, hi, ridge, demands, _warm):
    """One workspace for all demands, which keeps its factorisation and goes on from the last active set."""
    import daqp

    hessian = A.T @ A + ridge * np.eye(len(lo))
    gradients = list(-demands @ A)

    def solve_all():
        answers, inside, model = [], 0.0, daqp.Model()
        # As simple bounds, the limits are broken by the answers that DAQP 0.8.3 gives after an update.
        model.setup(hessian, gradients[0], np.eye(len(lo)), hi, lo)
        model.settings = {"primal_tol": 1e-10}
        for gradient in gradients:
            model.update(f=gradient)
            x, _, _, info = model.solve()
            answers.append(x)
            inside += info["solve_time"]
        return answers, inside

    return solve_all


def scipy_solver(np, A, lo, hi, ridge, demands, _warm):
    from scipy.optimize import lsq_linear

    stacked = np.vstack([A, np.sqrt(ridge) * np.eye(len(lo))])
    sides = list(np.hstack([demands, np.zeros((len(demands), len(lo)))]))
    return lambda: ([lsq_linear(stacked, b, (lo, hi), method="bvls", tol=1e-14).x for b in sides], None)


def measure(name, make, job):
    import numpy as np

    lo, hi = np.array(job["lo"], float), np.array(job["hi"], float)
    A = np.array(job["A"], float).reshape(-1, len(lo))
    demands = np.array(job["demands"], float).reshape(-1, len(A))
    solve_all = make(np, A, lo, hi, job["ridge"], demands, job["warm"])
    seconds, insides = [], []
    while sum(seconds) < SECONDS:
        start = time.thread_time()
        answers, inside = solve_all()
        seconds.append(time.thread_time() - start)
        insides.append(inside)
    each = 1e6 / len(demands)
    return {
        "name": name,
        "micros": min(seconds) * each,
        "inside": min(insides) * each if inside else None,
        "answers": np.ravel(answers).tolist(),
    }


job = json.load(sys.stdin)
kept = [("DAQP, workspace kept", "daqp", kept_daqp_solver)] if job["warm"] else []
peers = [("DAQP", "daqp", daqp_solver), *kept, ("SciPy", "scipy", scipy_solver)]
peers = [peer for peer in peers if job.get("only") in (None, peer[0])]
json.dump([measure(name, make, job) for name, module, make in peers if importlib.util.find_spec(module)], sys.stdout)
