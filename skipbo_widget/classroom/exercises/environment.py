"""Skip-Bo as a PettingZoo AEC environment."""

from __future__ import annotations

import math
import operator
import random
from functools import reduce
from typing import Any, ClassVar

from ...bots.actions import ACTION_COUNT, action_numbers
from ...bots.policies import NEEDS_THE_EXTRA, mask_of, move_for, observation_of, partner_of
from ...engine.cards import DECK, random_stream
from ...engine.game import Game, Node, Scene, Tree
from ...engine.judge import canonical
from ...engine.moves import Move
from ...engine.reach import side_of
from ...engine.rules import Rules, is_number, is_whole
from ...engine.state import State, as_move, position_of
from ...engine.view import View
from ...pictures.positions import describe

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(NEEDS_THE_EXTRA) from error


def pettingzoo_env(
    players: int = 2,
    *,
    rules: Rules | None = None,
    max_moves: int = 5000,
    render_mode: str | None = None,
    stock_reward: float = 0,
) -> Any:
    """One round as an AEC environment. An illegal action raises IllegalMoveError, which says why."""
    return OrderEnforcingWrapper(SkipBoEnv(players, rules, max_moves, render_mode, stock_reward))


def observation_space(view: View) -> Any:
    """Return the space of that table's observations."""
    return spaces.Box(0, len(DECK), observation_of(view).shape, np.int16)


def checked_reward(stock_reward: float) -> float:
    if not (is_number(stock_reward) and math.isfinite(stock_reward)):
        raise ValueError(f"stock_reward must be a number, such as 0.1, not {stock_reward!r}.")
    return stock_reward


def game_of(dealt: State, moves: list[Move]) -> Game:
    """Return a round to step through, with every hand open."""
    root = Node(dealt)
    reduce(Node.add, moves, root)
    return Game(Tree([Scene(root)], open_hands=True))


class SkipBoEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "skipbo_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int, rules: Rules | None, max_moves: int, render_mode: str | None, stock_reward: float
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}.')
        if not (is_whole(players) and is_whole(max_moves) and max_moves >= 1):
            raise ValueError(f"players and max_moves must be whole numbers, not {players!r} and {max_moves!r}.")
        self._stock_reward = checked_reward(stock_reward)
        sample = State.deal(players, seed=0, rules=rules)
        self.render_mode, self._rules, self._max_moves = render_mode, rules, max_moves
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seeds = random.Random()
        self.action_spaces = {agent: spaces.Discrete(ACTION_COUNT) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(sample.view()),
                action_mask=spaces.Box(0, 1, (ACTION_COUNT,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals what `State.deal` does, and fixes the deals of later resets too."""
        if seed is None:
            seed = int(self._seeds.random() * 10**9)
        else:
            self._seeds = random_stream(seed := operator.index(seed), "environment")
        # A plain list, because copying a tree would recurse once for every move.
        self._moves: list[Move] = []
        self._dealt = self._state = State.deal(self.possible_agents, seed=seed, rules=self._rules)
        self.agents = list(self.possible_agents)
        self.rewards: dict[str, float] = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]

    def view(self, agent: str | None = None) -> View:
        return self._state.view(agent)

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {"observation": observation_of(view), "action_mask": mask_of(view).astype(np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = self.move_of(action)
        side = side_of(self.view(), self._state.turn) if move.source and move.source.kind == "stock" else ()
        self._state = self._state.play(move)
        self._moves.append(move)
        self._cumulative_rewards[self.agent_selection] = 0
        result = self._state.result
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = (1 if seat in result.winners else -1) if result and result.winners else 0
            self.rewards[agent] += self._stock_reward * (seat in side)
            self.terminations[agent] = result is not None
            self.truncations[agent] = result is None and len(self._moves) >= self._max_moves
        self.agent_selection = self.possible_agents[self._state.turn]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def move_of(self, action: Any) -> Move:
        """What an action means for the player to move."""
        return move_for(self.view(), action)

    def action_of(self, move: Move | str) -> int:
        """The action for a legal move, such as a bot's."""
        state = self._state
        state.play(move)
        return action_numbers(partner_of(self.view()))[canonical(position_of(state), as_move(move))]

    def game(self) -> Game:
        """The round so far, to step through with `Table`."""
        return game_of(self._dealt, self._moves)

    def render(self) -> str | None:
        text = f"{self.agent_selection} to move. {describe(self.view())}"
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""
