val salts = 4  // knob 1..8

// Three clicks in four are on the page "home".
val pages = Seq("home", "news", "shop", "help")
val clicks = sc.parallelize(
  (0 until 120).map(n => (if (n % 4 != 0) "home" else pages(n % 3 + 1), n)), 3)
val titles = sc.parallelize(pages.map(page => (page, page.capitalize)), 2)
println(clicks.join(titles, 4).count())

val salted = clicks.map { case (page, n) => (s"$page-${n % 11 % salts}", n) }
val copies = titles.flatMap { case (page, title) =>
  (0 until salts).map(salt => (s"$page-$salt", title))
}
println(salted.join(copies, 4).count())
