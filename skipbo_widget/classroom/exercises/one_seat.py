"""One seat against a bot, as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

from ...bots import Bot, greedy
from ...bots.actions import ACTION_COUNT, actions
from ...bots.asking import NoMoveError, ask
from ...bots.policies import NEEDS_THE_EXTRA, mask_of, move_for, observation_of
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.rules import Rules
from ...engine.state import State
from ...engine.typed import quoted
from ...engine.view import View
from ..playing import MAX_MOVES, failure
from .environment import checked_reward, game_of, observation_space

try:
    from gymnasium import Env, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded
except ImportError as error:
    raise ImportError(NEEDS_THE_EXTRA) from error

PLAYERS = ("Agent", "Opponent")
AGENT = 0
Info = dict[str, Any]


def gymnasium_env(opponent: Bot = greedy, rules: Rules | None = None, stock_reward: float = 0) -> OneSeatEnv:
    """Return one round against a bot as a Gymnasium environment. An illegal action loses, and `info` says why."""
    return OneSeatEnv(opponent, rules, stock_reward)


class OneSeatEnv(Env[Any, Any]):
    """The agent moves first. A step is one of its moves, with the opponent's turn if that follows."""

    def __init__(self, opponent: Bot, rules: Rules | None, stock_reward: float) -> None:
        if not callable(opponent):
            raise TypeError(f"opponent must be a bot, such as sb.bots.greedy, not {quoted(repr(opponent))}.")
        self._opponent = opponent
        self._rules = rules
        self._stock_reward = checked_reward(stock_reward)
        self._dealt = self._state = State.deal(PLAYERS, seed=0, rules=rules)
        self._moves: list[Move] = []
        self._is_running = False
        self.action_space = spaces.Discrete(ACTION_COUNT)
        self.observation_space = observation_space(self.view())
        arguments = {"opponent": opponent, "rules": rules, "stock_reward": stock_reward}
        self.spec = EnvSpec("SkipBo-v0", entry_point=f"{__name__}:gymnasium_env", kwargs=arguments)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Deal a round. A seed deals what `State.deal` does, and fixes the deals of later resets too."""
        super().reset(seed=seed)
        deal = int(self.np_random.integers(10**9)) if seed is None else seed
        self._dealt = self._state = State.deal(PLAYERS, seed=deal, rules=self._rules)
        self._moves = []
        self._is_running = True
        return self._seen()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        if not self._is_running:
            raise ResetNeeded("No round is being played. Call reset() to deal one.")
        if self.action_space.contains(action) and action >= len(actions()):
            return self._forfeit("That action plays a partner's card, and there are no partners at this table.")
        view = self.view()
        move = move_for(view, action)
        if move not in view.legal_moves():
            return self._forfeit(self._state.explain(move).text)

        self._state = self._state.play(move)
        self._moves.append(move)
        self._let_the_opponent_move()
        result = self._state.result
        reward = self._stock_reward if move.source and move.source.kind == "stock" else 0.0
        if result and result.winners:
            reward += 1 if AGENT in result.winners else -1
        is_cut_off = result is None and len(self._moves) >= MAX_MOVES
        self._is_running = result is None and not is_cut_off
        observation, info = self._seen()
        return observation, float(reward), result is not None, is_cut_off, info

    def action_masks(self) -> Any:
        """Return an array that is true for each legal action."""
        return mask_of(self.view())

    def view(self) -> View:
        return self._state.view(AGENT)

    def game(self) -> Game:
        """Return the round so far, to step through with `Table`."""
        return game_of(self._dealt, self._moves)

    def _seen(self) -> tuple[Any, Info]:
        view = self.view()
        return observation_of(view), {"action_mask": mask_of(view).astype("int8")}

    def _forfeit(self, why: str) -> tuple[Any, float, bool, bool, Info]:
        self._is_running = False
        observation, info = self._seen()
        return observation, -1.0, True, False, info | {"illegal": why}

    def _let_the_opponent_move(self) -> None:
        while self._state.turn != AGENT and self._state.result is None:
            try:
                move, self._state = ask(self._opponent, self._state)
            except NoMoveError as error:
                self._is_running = False
                raise failure(self.game(), error) from error.__cause__
            self._moves.append(move)
