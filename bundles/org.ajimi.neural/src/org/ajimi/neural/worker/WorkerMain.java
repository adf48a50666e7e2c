package org.ajimi.neural.worker;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Io;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.neural.TorchRuntime;
import org.ajimi.neural.worker.WorkerMessage.Kind;
import org.ajimi.tables.Json;

/** The worker's side: runs one job's requests in turn until the parent goes. */
final class WorkerMain implements Progress {
  private final DataOutputStream replies;
  private final BlockingQueue<JsonNode> requests = new LinkedBlockingQueue<>();
  private volatile boolean cancelled;

  private WorkerMain() throws IOException {
    replies = new DataOutputStream(new BufferedOutputStream(WorkerLaunch.replies()));
  }

  /** The arguments are the job's class, the device and the number of threads. */
  public static void main(String[] arguments) throws IOException {
    var worker = new WorkerMain();
    new Thread(worker::listen, "Parent").start();
    try {
      Class<? extends WorkerJob> type = Class.forName(arguments[0]).asSubclass(WorkerJob.class);
      TorchRuntime torch = start(Device.valueOf(arguments[1]), Integer.parseInt(arguments[2]));
      WorkerJob job = type.getConstructor(TorchRuntime.class).newInstance(torch);
      while (true) {
        worker.send(worker.answer(job, worker.requests.take()));
      }
    } catch (Throwable failure) {
      failure.printStackTrace();
      worker.send(new WorkerMessage(Kind.FAILED, WorkerFailure.describe(failure)));
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static TorchRuntime start(Device device, int threads) {
    try {
      return TorchRuntime.start(device == Device.CUDA, threads);
    } catch (Problem e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw WorkerFailure.toLoad(e);
    }
  }

  private WorkerMessage answer(WorkerJob job, JsonNode request) {
    try {
      return new WorkerMessage(
          Kind.ANSWER,
          job.answer(request, this, event -> send(new WorkerMessage(Kind.EVENT, event))));
    } catch (Cancelled e) {
      return new WorkerMessage(Kind.CANCELLED);
    } catch (Problem e) {
      return new WorkerMessage(Kind.PROBLEM, Problem.describe(e));
    }
  }

  /** The pipe closes however the parent ends, and then so does this process, in any native call. */
  private void listen() {
    var in = new DataInputStream(System.in);
    try {
      while (true) {
        WorkerMessage message = WorkerMessage.receive(in);
        cancelled = message.kind() == Kind.CANCEL;
        if (!cancelled) {
          requests.add(message.value());
        }
      }
    } catch (IOException e) {
      System.err.println("The parent has gone.");
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  @Override
  public void begin(String stage, long total) {
    send(new WorkerMessage(Kind.BEGIN, Json.array().add(stage).add(total)));
    advance(0);
  }

  @Override
  public void advance(long amount) {
    if (cancelled) {
      throw new Cancelled();
    }
    if (amount != 0) {
      send(new WorkerMessage(Kind.ADVANCE, JsonNodeFactory.instance.numberNode(amount)));
    }
  }

  private void send(WorkerMessage message) {
    Io.runUnchecked(() -> message.send(replies));
  }
}
