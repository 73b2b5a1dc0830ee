"""Four random agents in a PettingZoo environment."""

from pentapolis.envs import pettingzoo_env

env = pettingzoo_env("micro-architects", players=4)
env.reset(seed=1)

for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated:
        print(agent, reward)
        env.step(None)
    else:
        env.step(env.action_space(agent).sample(observation["action_mask"]))
