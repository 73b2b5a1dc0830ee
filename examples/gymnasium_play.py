"""One random learner against two greedy bots, in a Gymnasium environment."""

from pentapolis.envs import gymnasium_env

env = gymnasium_env("rebuild", players=3, opponents="greedy")
observation, info = env.reset(seed=1)

terminated = False
while not terminated:
    action = env.action_space.sample(info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)

print(info["reason"], reward)
