package org.apache.spark.reference

import java.io.{ByteArrayOutputStream, InputStream, PrintStream}
import java.lang.reflect.InvocationTargetException
import java.nio.charset.StandardCharsets.UTF_8

import scala.jdk.CollectionConverters._
import scala.reflect.internal.util.{AbstractFileClassLoader, BatchSourceFile}
import scala.reflect.io.VirtualDirectory
import scala.tools.nsc.{Global, Settings}
import scala.tools.nsc.reporters.StoreReporter

import org.apache.spark.SparkContext

/** A JobLog that Spark makes itself, through spark.extraListeners. */
class ProgramJobLog extends JobLog { ScalaRun.log = this }

/** Compiles a Scala program and runs its main, in this JVM, which stays warm for the next. */
object ScalaRun {
  var log: JobLog = _

  /** Returns what the program printed. A new SparkConf reads its settings from the system's properties. */
  def run(file: String, text: String, main: String, settings: java.util.Map[String, String]): String = {
    val loader = compile(file, text)
    val printed = new ByteArrayOutputStream
    val (out, properties, thread) = (System.out, System.getProperties, Thread.currentThread)
    log = new JobLog
    System.setProperties(properties.clone.asInstanceOf[java.util.Properties])
    sys.props ++= settings.asScala
    sys.props("spark.extraListeners") = classOf[ProgramJobLog].getName
    System.setIn(InputStream.nullInputStream)
    System.setOut(new PrintStream(printed, true, UTF_8))
    thread.setContextClassLoader(loader)
    try Console.withOut(System.out) {
      loader.loadClass(main).getMethod("main", classOf[Array[String]]).invoke(null, Array[String]())
    } catch {
      case thrown: InvocationTargetException => throw thrown.getCause
    } finally {
      SparkContext.getActive.foreach(_.stop()) // which lets the log hear the last events
      thread.setContextClassLoader(loader.getParent)
      System.setOut(out)
      System.setProperties(properties)
    }
    printed.toString(UTF_8)
  }

  private def compile(file: String, text: String): ClassLoader = {
    val (settings, classes) = (new Settings, new VirtualDirectory("classes", None))
    settings.usejavacp.value = true
    settings.outputDirs.setSingleOutput(classes)
    val reporter = new StoreReporter(settings)
    val compiler = new Global(settings, reporter)
    new compiler.Run().compileSources(List(new BatchSourceFile(file, text)))
    compiler.close()
    for (error <- reporter.infos.find(_.severity == reporter.ERROR))
      throw new IllegalArgumentException(s"${error.msg}, in: ${error.pos.lineContent.trim}")
    new AbstractFileClassLoader(classes, getClass.getClassLoader)
  }
}
