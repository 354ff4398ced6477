package io.github.recognitron.grammars;

import io.github.recognitron.core.Job;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * ALERGIA. States are either kept or still part of the prefix tree. The busiest tree state below a
 * kept one joins the first kept state that Hoeffding's test cannot tell from it, or is kept itself.
 */
final class StateMerging {
  private static final class State {
    final Map<String, Move> moves = new TreeMap<>();
    long visits;
    long endings;
    int number = -1;

    double share(long count) {
      return (double) count / visits;
    }

    long count(String symbol) {
      Move move = moves.get(symbol);
      return move == null ? 0 : move.count;
    }
  }

  private static final class Move {
    final String symbol;
    State target = new State();
    long count;

    /** The number of the state that it leaves, once that is kept. */
    int source = -1;

    Move(String symbol) {
      this.symbol = symbol;
    }
  }

  private record Pair(State kept, State other) {}

  private final List<State> kept = new ArrayList<>();

  /** The moves from kept states into the tree, the busiest first. */
  private final NavigableSet<Move> frontier =
      new TreeSet<>(
          Comparator.<Move>comparingLong(move -> -move.count)
              .thenComparingInt(move -> move.source)
              .thenComparing(move -> move.symbol));

  private final double margin;

  StateMerging(List<Symbols> sentences, double significance) {
    margin = Math.sqrt(Math.log(2 / significance) / 2);
    State root = new State();
    for (Symbols sentence : sentences) {
      State state = root;
      for (String symbol : sentence.list()) {
        Move move = state.moves.computeIfAbsent(symbol, Move::new);
        state.visits++;
        move.count++;
        state = move.target;
      }
      state.visits++;
      state.endings++;
    }
    keep(root);
  }

  Grammar learn(Job job) {
    for (Move move = frontier.pollFirst(); move != null; move = frontier.pollFirst()) {
      job.checkCancelled();

      State candidate = move.target;
      Optional<State> twin = kept.stream().filter(state -> areAlike(state, candidate)).findFirst();
      if (twin.isPresent()) {
        move.target = twin.get();
        fold(twin.get(), candidate);
      } else {
        keep(candidate);
      }
    }
    Grammar.Builder grammar = Grammar.builder(name(kept.get(0)));
    for (State state : kept) {
      state.moves.forEach(
          (symbol, move) ->
              grammar.rule(
                  name(state),
                  (double) move.count,
                  List.of(Symbol.terminal(symbol), Symbol.nonterminal(name(move.target)))));
      if (state.endings > 0) {
        grammar.rule(name(state), (double) state.endings, List.of());
      }
    }
    return grammar.build();
  }

  private static String name(State state) {
    return "Q" + state.number;
  }

  private void keep(State state) {
    state.number = kept.size();
    kept.add(state);
    state.moves.values().forEach(move -> enlist(state, move));
  }

  private void enlist(State source, Move move) {
    if (source.number >= 0 && move.target.number < 0) {
      move.source = source.number;
      frontier.add(move);
    }
  }

  private boolean areAlike(State state, State candidate) {
    Deque<Pair> pairs = new ArrayDeque<>(List.of(new Pair(state, candidate)));
    while (!pairs.isEmpty()) {
      State first = pairs.element().kept();
      State second = pairs.pop().other();
      double limit =
          margin * (1 / Math.sqrt((double) first.visits) + 1 / Math.sqrt((double) second.visits));
      if (limit < 1 && differ(first, second, limit)) {
        return false;
      }
      // Counts only fall on the way down a tree, and no gap is above 1.
      if (margin < Math.sqrt((double) second.visits)) {
        second.moves.forEach(
            (symbol, move) -> {
              Move same = first.moves.get(symbol);
              if (same != null) {
                pairs.push(new Pair(same.target, move.target));
              }
            });
      }
    }
    return true;
  }

  /** Returns whether the frequency of anything that may come next differs by over the limit. */
  private static boolean differ(State first, State second, double limit) {
    return Math.abs(first.share(first.endings) - second.share(second.endings)) > limit
        || exceeds(second, first, limit)
        || exceeds(first, second, limit);
  }

  private static boolean exceeds(State state, State other, double limit) {
    for (Move move : state.moves.values()) {
      double share = state.share(move.count);
      if (share > limit && share - other.share(other.count(move.symbol)) > limit) {
        return true;
      }
    }
    return false;
  }

  private void fold(State state, State tree) {
    Deque<Pair> pairs = new ArrayDeque<>(List.of(new Pair(state, tree)));
    while (!pairs.isEmpty()) {
      Pair pair = pairs.pop();
      pair.kept().visits += pair.other().visits;
      pair.kept().endings += pair.other().endings;
      for (Move move : pair.other().moves.values()) {
        Move same = pair.kept().moves.putIfAbsent(move.symbol, move);
        if (same != null) {
          frontier.remove(same);
          same.count += move.count;
          pairs.push(new Pair(same.target, move.target));
        }
        enlist(pair.kept(), same == null ? move : same);
      }
    }
  }
}
