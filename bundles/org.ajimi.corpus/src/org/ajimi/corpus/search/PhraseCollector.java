package org.ajimi.corpus.search;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.FixedBitSet;

/**
 * Collects the documents of one shard that have phrases. Each term is looked up once, a phrase is
 * led by its rarest part, and a document that is already found is passed over.
 */
final class PhraseCollector {
  private record Entry(BytesRef term, TermState state, int documents) {}

  /** A part of the phrase, with those of its terms that the shard has. */
  private record Part(int offset, List<Entry> entries, int documents, List<PostingsEnum> open) {}

  private static final BitSet NOWHERE = new BitSet();

  private final TermsEnum terms;
  private final FixedBitSet found;
  private final Map<BytesRef, Optional<Entry>> entries = new HashMap<>();

  /** Making a reader of postings costs more than reading a rare term's. */
  private final Deque<PostingsEnum> spare = new ArrayDeque<>();

  /** Where the phrase may start in the document at hand. */
  private final BitSet starts = new BitSet();

  private final BitSet partStarts = new BitSet();

  PhraseCollector(TermsEnum terms, FixedBitSet found) {
    this.terms = terms;
    this.found = found;
  }

  void collect(Phrase phrase) throws IOException {
    List<Part> parts = parts(phrase.parts());
    if (parts.isEmpty()) {
      return;
    }
    Map<Integer, BitSet> excepted = new HashMap<>();
    for (List<PhrasePart> exception : phrase.exceptions()) {
      intersect(
          parts(exception),
          document -> excepted.computeIfAbsent(document, any -> new BitSet()).or(starts));
    }
    if (parts.size() == 1 && excepted.isEmpty()) {
      for (Entry entry : parts.get(0).entries) {
        terms.seekExact(entry.term, entry.state);
        found.or(terms.postings(null, PostingsEnum.NONE));
      }
      return;
    }
    intersect(
        parts,
        document -> {
          starts.andNot(excepted.getOrDefault(document, NOWHERE));
          if (!starts.isEmpty()) {
            found.set(document);
          }
        });
  }

  /** Empty if the shard lacks one of them. */
  private List<Part> parts(List<PhrasePart> phrase) throws IOException {
    List<Part> parts = new ArrayList<>();
    for (PhrasePart part : phrase) {
      List<Entry> present = new ArrayList<>();
      int documents = 0;
      for (BytesRef term : part.terms()) {
        Optional<Entry> entry = entry(term);
        entry.ifPresent(present::add);
        documents += entry.map(Entry::documents).orElse(0);
      }
      if (present.isEmpty()) {
        return List.of();
      }
      parts.add(new Part(part.offset(), present, documents, new ArrayList<>()));
    }
    return parts;
  }

  /** Gives each document that has the parts and is not yet found, with {@link #starts} set. */
  private void intersect(List<Part> parts, IntConsumer match) throws IOException {
    if (parts.isEmpty()) {
      return;
    }
    parts.sort(Comparator.comparingInt(Part::documents));
    for (int document = advance(parts.get(0), 0); document != DocIdSetIterator.NO_MORE_DOCS; ) {
      int next = found.get(document) ? document + 1 : document;
      for (int i = 1; i < parts.size() && next == document; i++) {
        next = advance(parts.get(i), document);
      }
      if (next == document) {
        if (linesUp(parts, document)) {
          match.accept(document);
        }
        next++;
      }
      document = next == DocIdSetIterator.NO_MORE_DOCS ? next : advance(parts.get(0), next);
    }
    parts.forEach(part -> spare.addAll(part.open));
  }

  private Optional<Entry> entry(BytesRef term) throws IOException {
    if (!entries.containsKey(term)) {
      entries.put(
          term,
          terms.seekExact(term)
              ? Optional.of(new Entry(term, terms.termState(), terms.docFreq()))
              : Optional.empty());
    }
    return entries.getOrDefault(term, Optional.empty());
  }

  /** The first document from this one on that has a term of the part. */
  private int advance(Part part, int from) throws IOException {
    if (part.open.isEmpty()) {
      for (Entry entry : part.entries) {
        terms.seekExact(entry.term, entry.state);
        part.open.add(terms.postings(spare.poll(), PostingsEnum.POSITIONS));
      }
    }
    int first = DocIdSetIterator.NO_MORE_DOCS;
    for (PostingsEnum postings : part.open) {
      first = Math.min(first, postings.docID() < from ? postings.advance(from) : postings.docID());
    }
    return first;
  }

  private boolean linesUp(List<Part> parts, int document) throws IOException {
    read(parts.get(0), document, starts);
    for (int i = 1; i < parts.size() && !starts.isEmpty(); i++) {
      read(parts.get(i), document, partStarts);
      starts.and(partStarts);
    }
    return !starts.isEmpty();
  }

  private static void read(Part part, int document, BitSet into) throws IOException {
    into.clear();
    for (PostingsEnum postings : part.open) {
      for (int left = postings.docID() == document ? postings.freq() : 0; left > 0; left--) {
        int start = postings.nextPosition() - part.offset;
        if (start >= 0) {
          into.set(start);
        }
      }
    }
  }
}
