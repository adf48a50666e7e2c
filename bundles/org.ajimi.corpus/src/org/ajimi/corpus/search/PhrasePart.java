package org.ajimi.corpus.search;

import java.util.List;
import org.apache.lucene.util.BytesRef;

/** A place in a phrase, and the index's terms of which one must stand there. */
record PhrasePart(int offset, List<BytesRef> terms) {}
