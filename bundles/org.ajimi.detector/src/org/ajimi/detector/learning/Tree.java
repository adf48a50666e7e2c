package org.ajimi.detector.learning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.ajimi.tables.Json;

/**
 * A decision tree in pre-order: a split's lower side is the next node.
 *
 * @param input what each node tests, or {@link #LEAF}
 * @param upper where a value above the threshold goes
 * @param share of duplicates among the training rows that reached each node
 */
record Tree(int[] input, double[] threshold, int[] upper, double[] share) {
  static final int LEAF = -1;

  /** The vote of this tree as it would have been had it stopped growing at a depth. */
  double vote(double[] inputs, int depth) {
    int node = 0;
    for (int level = 0; level < depth && input[node] != LEAF; level++) {
      node = next(node, inputs);
    }
    return share[node];
  }

  int next(int node, double[] inputs) {
    return inputs[input[node]] > threshold[node] ? upper[node] : node + 1;
  }

  ObjectNode json() {
    ObjectNode json = Json.object();
    json.set("input", Numbers.json(input));
    json.set("threshold", Numbers.json(threshold));
    json.set("upper", Numbers.json(upper));
    return json.set("share", Numbers.json(share));
  }

  static Tree read(JsonNode json, int inputs) {
    int[] input = Numbers.whole(json.path("input"), LEAF, inputs);
    int size = input.length;
    int[] upper = Numbers.whole(json.path("upper"), 0, size);
    double[] share = Numbers.reals(json.path("share"), size);
    Numbers.require(size > 0 && upper.length == size);
    for (int node = 0; node < size; node++) {
      Numbers.require(input[node] == LEAF || upper[node] > node);
      Numbers.require(share[node] >= 0 && share[node] <= 1);
    }
    return new Tree(input, Numbers.reals(json.path("threshold"), size), upper, share);
  }
}
