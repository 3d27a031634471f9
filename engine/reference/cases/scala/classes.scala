package shapes

import scala.util.{Failure, Success, Try}

sealed trait Shape {
  def area: Double
  def describe: String = f"${getClass.getSimpleName} of $area%.1f"
}
case class Circle(radius: Double) extends Shape { def area = math.Pi * radius * radius }
case class Box(width: Int, height: Int = 1) extends Shape { val area: Double = width * height }
case object Dot extends Shape { def area = 0 }

abstract class Animal(val name: String) {
  println(s"making $name")
  def sound: String
  override def toString = s"$name says $sound"
}
trait Loud extends Animal { override def toString = super.toString.toUpperCase }
class Dog(name: String, var tricks: Int) extends Animal(name) {
  def this(name: String) = this(name, 0)
  def sound = "woof" * (tricks + 1)
}

class Version(val major: Int, val minor: Int) extends Ordered[Version] {
  def compare(that: Version) = if (major != that.major) major - that.major else minor - that.minor
  def +(n: Int) = new Version(major, minor + n)
  override def equals(other: Any) = other match {
    case v: Version => compare(v) == 0
    case _ => false
  }
  override def hashCode = major * 31 + minor
  override def toString = s"v$major.$minor"
}
object Version {
  private var made = 0
  def apply(text: String): Version = {
    made += 1
    val Array(major, minor) = text.split('.').map(_.toInt)
    new Version(major, minor)
  }
  def unapply(v: Version): Option[(Int, Int)] = Some((v.major, v.minor))
  def count = made
}

class TooSmall(n: Int) extends RuntimeException(s"$n is too small")
case class Tagged[T](tag: String, value: T)

object Main {
  implicit class Doubling(n: Int) { def doubled = n * 2 }
  lazy val answer = { println("computed once"); 42 }

  def kind(x: Any): String = x match {
    case 0 | "zero" => "nothing"
    case n: Int if n < 0 => "negative"
    case _: Long => "long"
    case (a, b) => s"pair of $a and $b"
    case Circle(r) => s"circle $r"
    case b @ Box(w, _) if w > 1 => s"wide $b"
    case Dot => "dot"
    case head :: second :: _ => s"starts $head $second"
    case Array(first, rest @ _*) => s"$first then ${rest.size}"
    case Some(inner) => "some " + kind(inner)
    case null => "null"
    case _ => "other"
  }

  def firstOver(limit: Int, xs: Seq[Int]): Int = {
    for (x <- xs) if (x > limit) return x
    -1
  }
  def largest[T](xs: List[T])(implicit order: Ordering[T]): T = xs.reduce((a, b) => if (order.gt(a, b)) a else b)
  def twice(body: => Unit): Unit = { body; body }
  def add(a: Int)(b: Int) = a + b
  def total(label: String, ns: Int*) = s"$label ${ns.sum}"
  @scala.annotation.tailrec
  def count(n: Int, sum: Long = 0): Long = if (n == 0) sum else count(n - 1, sum + n)

  def main(args: Array[String]): Unit = {
    println(List(Circle(1), Box(2), Box(height = 3, width = 2)).map(_.describe), Dot, Dot.area, Box(2).copy(height = 5), Box(1) == Box(1, 1))
    println(Box(2, 3).hashCode, Circle(1).hashCode, Dot.hashCode, Tagged("a", 1L).hashCode, List(1.0, 2.0).map(Circle), List((1, 2)).map(Box.tupled))
    val dog = new Dog("Rex")
    dog.tricks += 1
    println(dog, new Dog("Max", 0) with Loud, dog.isInstanceOf[Animal])
    val versions = List("1.10", "1.2", "0.9").map(Version(_))
    val Version(major, _) = versions.max + 1
    println(versions.sorted, versions(0) > versions(1), major, Version.count, Set(Version("1.0"), Version("1.0")).size)
    println(List[Any](0, -1, 2L, (1, 2), Circle(2), Box(2), Box(1), Dot, List(1, 2, 3), Array(1, 2, 3), Some("zero"), null).map(kind))
    twice(print(answer))
    val addTwo = add(2) _
    println(firstOver(2, 1 to 5), largest(List("a", "c")), addTwo(3), List(1).map(add(5)), total("none"), total("all", 1 to 4: _*), count(20000), 4.doubled)
    println((addTwo andThen addTwo)(0), Tagged("t", 2).value / 4, new Ordering[Int] { def compare(a: Int, b: Int) = b - a }.lt(1, 2))
    try {
      try throw new TooSmall(1) finally println("finally")
    } catch {
      case e: IllegalArgumentException => println("wrong")
      case e: RuntimeException => println(e.getMessage, e)
    }
    val attempts = List[() => Any](() => 1 / 0, () => "x".toInt, () => Array(1)(3), () => List(1)(3), () => Nil.head, () => None.get, () => Map(1 -> 2)(3), () => List[Int]().max,
      () => List[Int]().reduce(_ + _), () => (5: Any) match { case _: String => 1 }, () => require(false, "why"), () => "abc".substring(5), () => 7)
    attempts.map(f => Try(f())).foreach {
      case Success(v) => println(v)
      case Failure(e) => println(e)
    }
    val parsed: Either[String, Int] = Try("4".toInt).map(Right(_)).getOrElse(Left("no"))
    println(parsed, parsed.map(_ + 1).getOrElse(0), Try(1 / 0).toOption, Try(1 / 0).recover { case _: ArithmeticException => 0 })
    var i = 0
    do i += 2 while (i < 5)
    import scala.util.control.Breaks._
    breakable { while (true) { i += 1; if (i > 8) break() } }
    println(i)
  }
}
