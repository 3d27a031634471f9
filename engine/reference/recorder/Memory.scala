package org.apache.spark.reference

import scala.collection.immutable.ListMap
import scala.collection.mutable

import org.apache.spark.SparkContext
import org.apache.spark.executor.TaskMetrics
import org.apache.spark.scheduler._
import org.apache.spark.storage.BlockUpdatedInfo

/** Remembers what tasks spilled, and where each cached block was last. */
class MemoryLog extends SparkListener {
  private val tasks = mutable.Buffer[TaskMetrics]()
  private val blocks = mutable.TreeMap[(Int, Int, String), BlockUpdatedInfo]()

  override def onTaskEnd(end: SparkListenerTaskEnd): Unit =
    if (end.taskInfo.successful) tasks += end.taskMetrics

  override def onBlockUpdated(update: SparkListenerBlockUpdated): Unit = {
    val info = update.blockUpdatedInfo
    for (id <- info.blockId.asRDDId) blocks((id.rddId, id.splitIndex, info.blockManagerId.executorId)) = info
  }

  def report(sc: SparkContext): String = {
    sc.listenerBus.waitUntilEmpty()
    val kept = blocks.toSeq.filter(_._2.storageLevel.isValid).map { case ((_, partition, _), info) =>
      ListMap("partition" -> partition, "inMemory" -> info.storageLevel.useMemory,
        "bytes" -> (if (info.storageLevel.useMemory) info.memSize else info.diskSize))
    }
    Bridge.json.writeValueAsString(ListMap(
      "spillingTasks" -> tasks.count(task => task.memoryBytesSpilled + task.diskBytesSpilled > 0),
      "spilledBytes" -> tasks.map(_.memoryBytesSpilled).sum,
      "peakBytes" -> tasks.map(_.peakOnHeapExecutionMemory).maxOption.getOrElse(0L),
      "resultBytes" -> tasks.map(_.resultSize).sum,
      "blocks" -> kept))
  }
}
