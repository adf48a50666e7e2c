package org.ajimi.neural.tokens;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.ajimi.core.Problem;

/**
 * Turns text into a base's token ids and back. It never truncates, pads or adds special tokens. Any
 * thread may call until it is closed.
 */
public final class Tokenizer implements AutoCloseable {
  /**
   * A tokenizer fitted to a corpus, which the caller closes.
   *
   * @param baseRows for each new id its id in the base, or -1 for an added piece
   */
  public record Fitted(Tokenizer tokenizer, int[] baseRows) {}

  private final TokenizerDefinition definition;
  private final SubwordVocabulary vocabulary;
  private final TokenizerPipeline pipeline;
  private final int[] roles;
  private final boolean foldsWidth;

  private Tokenizer(TokenizerDefinition definition) {
    this.definition = definition;
    vocabulary = definition.vocabulary();
    pipeline = definition.pipeline();
    roles = Arrays.stream(SpecialToken.values()).mapToInt(definition::id).toArray();
    int[] narrow = encode("!");
    foldsWidth =
        Arrays.equals(narrow, encode("！")) && Arrays.stream(narrow).noneMatch(this::isSpecial);
  }

  /** The tokenizer in a model's folder. */
  public static Tokenizer of(Path folder) {
    TokenizerDefinition definition = TokenizerFiles.read(folder);
    return Problem.about(folder, () -> new Tokenizer(definition));
  }

  /**
   * A vocabulary for a model trained from scratch: the words that occur at least {@code minCount}
   * times, in their own case. A rarer word is a known beginning and then single characters.
   * Japanese is folded by NFKC and cut by kuromoji.
   */
  public static Tokenizer ofWords(List<String> texts, int minCount) {
    return new Tokenizer(VocabularyFitting.learnt(texts, minCount));
  }

  /** A "[SEP]" or "&lt;/s&gt;" in the text is text like any other. */
  public int[] encode(String text) {
    return pipeline.ids(definition.segmenter().spaced(text));
  }

  /**
   * The text as a person writes it. Special tokens, the unknown one included, are left out.
   * WordPiece forgets the writer's spaces, so they are set by rule; the other kinds give them back.
   */
  public String decode(int[] ids) {
    var bytes = new ByteArrayOutputStream();
    Arrays.stream(ids).filter(id -> !isSpecial(id)).forEach(id -> bytes.writeBytes(written(id)));
    String text = bytes.toString(StandardCharsets.UTF_8).strip();
    String spaced = vocabulary instanceof WordPieces ? WordSpacing.closed(text) : text;
    return foldsWidth ? WordSpacing.widened(spaced) : spaced;
  }

  public int size() {
    return vocabulary.pieces().size();
  }

  /** [CLS] or &lt;s&gt;. */
  public int start() {
    return roles[SpecialToken.START.ordinal()];
  }

  /** [SEP] or &lt;/s&gt;. */
  public int end() {
    return roles[SpecialToken.END.ordinal()];
  }

  public int pad() {
    return roles[SpecialToken.PAD.ordinal()];
  }

  public int unknown() {
    return roles[SpecialToken.UNKNOWN.ordinal()];
  }

  public boolean isSpecial(int id) {
    return definition.isSpecial(vocabulary.pieces().get(id));
  }

  /** A token's letters, without ## or ▁. Part of a character, in byte-level BPE, is U+FFFD. */
  public String piece(int id) {
    return new String(written(id), StandardCharsets.UTF_8).stripLeading();
  }

  /** Whether the token has no ##, or has ▁. In byte-level BPE a text's first token has no mark. */
  public boolean beginsWord(int id) {
    byte[] written = written(id);
    return written.length > 0 && written[0] == ' ';
  }

  /**
   * Adds each character of the texts that could become unknown. With {@code trim}, keeps only the
   * pieces that the texts use, special tokens, and common characters for text not yet seen. Words
   * that the base knew are cut as before.
   */
  public Fitted fit(List<String> texts, boolean trim) {
    List<String> pieces = VocabularyFitting.fitted(definition, pipeline, texts, trim);
    JsonNode rows = SubwordVocabulary.ids(vocabulary.pieces());
    return new Fitted(
        new Tokenizer(definition.with(pieces)),
        pieces.stream().mapToInt(piece -> rows.path(piece).asInt(-1)).toArray());
  }

  /** Writes files that {@link #of} and transformers' AutoTokenizer both load. */
  public void save(Path folder) {
    TokenizerFiles.write(definition, folder);
  }

  @Override
  public void close() {
    pipeline.close();
  }

  private byte[] written(int id) {
    return vocabulary.written(vocabulary.pieces().get(id));
  }
}
