package io.github.recognitron.grammars;

import io.github.recognitron.core.Job;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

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

    long count(String symbol) {
      Move move = moves.get(symbol);
      return move == null ? 0 : move.count;
    }
  }

  private static final class Move {
    State target = new State();
    long count;
  }

  private record Pair(State kept, State other) {}

  private final List<State> kept = new ArrayList<>();
  private final double margin;

  StateMerging(List<Symbols> sentences, double significance) {
    margin = Math.sqrt(Math.log(2 / significance) / 2);
    State root = new State();
    for (Symbols sentence : sentences) {
      State state = root;
      for (String symbol : sentence.list()) {
        Move move = state.moves.computeIfAbsent(symbol, unused -> new Move());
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
    for (Optional<Move> next = busiest(); next.isPresent(); next = busiest()) {
      job.checkCancelled();
      Move move = next.get();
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
  }

  private Optional<Move> busiest() {
    return kept.stream()
        .flatMap(state -> state.moves.values().stream())
        .filter(move -> move.target.number < 0)
        .max(Comparator.comparingLong(move -> move.count));
  }

  private boolean areAlike(State state, State candidate) {
    Deque<Pair> pairs = new ArrayDeque<>(List.of(new Pair(state, candidate)));
    while (!pairs.isEmpty()) {
      State first = pairs.element().kept();
      State second = pairs.pop().other();
      double limit =
          margin * (1 / Math.sqrt((double) first.visits) + 1 / Math.sqrt((double) second.visits));
      if (gap(first, second) > limit) {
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

  /** Returns the largest difference between two states in the frequency of what comes next. */
  private static double gap(State first, State second) {
    double a = (double) first.visits;
    double b = (double) second.visits;
    return Stream.concat(first.moves.keySet().stream(), second.moves.keySet().stream())
        .mapToDouble(symbol -> Math.abs(first.count(symbol) / a - second.count(symbol) / b))
        .reduce(Math.abs(first.endings / a - second.endings / b), Math::max);
  }

  private static void fold(State state, State tree) {
    Deque<Pair> pairs = new ArrayDeque<>(List.of(new Pair(state, tree)));
    while (!pairs.isEmpty()) {
      Pair pair = pairs.pop();
      pair.kept().visits += pair.other().visits;
      pair.kept().endings += pair.other().endings;
      for (Map.Entry<String, Move> entry : pair.other().moves.entrySet()) {
        Move same = pair.kept().moves.putIfAbsent(entry.getKey(), entry.getValue());
        if (same != null) {
          same.count += entry.getValue().count;
          pairs.push(new Pair(same.target, entry.getValue().target));
        }
      }
    }
  }
}
