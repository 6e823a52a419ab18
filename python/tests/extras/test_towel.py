import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from cloth.towel import ScriptedFold


@pytest.fixture
def env():
    return gymnasium.make("cloth/FoldTowel-v0")


def test_passes_gymnasiums_checker(env):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


@pytest.mark.parametrize("seed", range(3))
def test_the_scripted_policy_folds(env, seed):
    observation, _ = env.reset(seed=seed)
    policy = ScriptedFold(observation)
    done = cut_short = False
    while not (done or cut_short):
        observation, _, done, cut_short, _ = env.step(policy(observation))
    assert done
    upper, lower = observation["towel"][:10], observation["towel"][:-11:-1]
    assert np.linalg.norm(upper - lower, axis=2).max() < 0.04
    assert (upper[..., 1] > lower[..., 1]).all()
    assert np.linalg.norm(lower[0, 0] - lower[0, -1]) == pytest.approx(0.5, abs=0.01)


def test_gripping_the_air_earns_nothing(env):
    env.reset(seed=0)
    for _ in range(10):
        observation, reward, done, _, _ = env.step(np.float32([[1, 0, 0, 1]] * 2))
        assert (done, reward) == (False, pytest.approx(0, abs=1e-3))
    assert not observation["holding"].any()


def test_the_manuals_code_runs(manual_code):
    """This environment has another NumPy than the other tests', too."""
    assert "gymnasium" in manual_code[-1]
    exec("\n".join(manual_code), {})
