package org.ajimi.duplicates;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.setup.NewItem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** Candidates under their recipes' ids, as they leave for a file or a campaign. */
public final class CandidatePairRows {
  private static final String SIMILARITY = FeatureColumn.TEXT;
  private static final String SOURCE = "source";

  private final List<CandidatePair> candidates;
  private final List<RecipePosting> postings;
  private final Optional<Bursts> bursts;
  private final boolean namesSources;
  private final Map<String, BurstGroup> groups = new HashMap<>();

  /** With bursts, each pair also names the group of the later recipe's author. */
  CandidatePairRows(
      ScanRequest request,
      List<CandidatePair> candidates,
      List<RecipePosting> postings,
      Optional<Bursts> bursts) {
    namesSources = !request.isTextOnly();
    this.candidates = candidates;
    this.postings = postings;
    this.bursts = bursts;
    bursts.ifPresent(b -> b.posters().forEach(p -> groups.put(p.author(), p.group())));
  }

  public static CandidatePairRows of(ScanCorpus.Result result) {
    return new CandidatePairRows(
        result.scan().request(),
        result.scan().candidates(),
        result.postings(),
        result.scan().request().bursts().map(window -> Bursts.among(result.postings(), window)));
  }

  public static CandidatePairRows of(
      Corpus corpus,
      ScanRequest request,
      List<CandidatePair> candidates,
      Optional<Bursts> bursts,
      Progress progress) {
    return new CandidatePairRows(request, candidates, RecipePostings.of(corpus, progress), bursts);
  }

  public int size() {
    return candidates.size();
  }

  public Sheet table() {
    List<String> columns =
        new ArrayList<>(List.of("recipe", "original", SIMILARITY, "order_known"));
    if (namesSources) {
      columns.add(SOURCE);
    }
    bursts.ifPresent(known -> columns.add(ItemFacts.GROUP));
    return Sheet.of("pairs", columns, candidates, this::row);
  }

  private ObjectNode row(CandidatePair pair) {
    ObjectNode row =
        Json.object()
            .put("recipe", postings.get(pair.recipe()).id())
            .put("original", postings.get(pair.original()).id())
            .put(SIMILARITY, pair.similarity())
            .put("order_known", pair.orderKnown());
    if (namesSources) {
      row.put(SOURCE, String.join("+", pair.sources()));
    }
    if (bursts.isPresent()) {
      row.putNull(ItemFacts.GROUP);
      group(pair).ifPresent(group -> row.put(ItemFacts.GROUP, group.name()));
    }
    return row;
  }

  /** Named by their position, from 1. */
  public List<NewItem> items() {
    List<NewItem> items = new ArrayList<>();
    for (CandidatePair pair : candidates) {
      Map<String, String> hidden = new LinkedHashMap<>();
      hidden.put(SIMILARITY, String.valueOf(pair.similarity()));
      if (namesSources) {
        hidden.put(SOURCE, String.join("+", pair.sources()));
      }
      group(pair).ifPresent(group -> hidden.put(ItemFacts.GROUP, group.name()));
      items.add(
          NewItem.pair(
              String.valueOf(items.size() + 1),
              postings.get(pair.recipe()).id(),
              postings.get(pair.original()).id(),
              hidden));
    }
    return items;
  }

  private Optional<BurstGroup> group(CandidatePair pair) {
    return Optional.ofNullable(groups.get(postings.get(pair.recipe()).author()));
  }
}
