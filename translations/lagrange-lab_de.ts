<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AnalysisDialog</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Add an analysis</source>
        <translation>Analyse hinzufügen</translation>
    </message>
</context>
<context>
    <name>Answers</name>
    <message>
        <source>Answers as Text</source>
        <translation>Lösungen als Text</translation>
    </message>
    <message>
        <source>Answers as LaTeX</source>
        <translation>Lösungen als LaTeX</translation>
    </message>
    <message>
        <source>Answers as Python</source>
        <translation>Lösungen als Python</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>A project file.</source>
        <translation>Eine Projektdatei.</translation>
    </message>
    <message>
        <source>The language of messages and reports: %1.</source>
        <translation>Die Sprache der Meldungen und Berichte: %1.</translation>
    </message>
    <message>
        <source>Apply one of the file&apos;s presets first.</source>
        <translation>Zuerst eine Voreinstellung der Datei anwenden.</translation>
    </message>
    <message>
        <source>Change a parameter, a start (x) or a start rate (x&apos;). May be repeated.</source>
        <translation>Einen Parameter, Startwert (x) oder eine Startgeschwindigkeit (x&apos;) ändern. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>Write the table here, in place of standard output.</source>
        <translation>Die Tabelle hierhin statt auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>Write semicolons between cells, and decimal commas.</source>
        <translation>Semikolons zwischen den Zellen und Dezimalkommas schreiben.</translation>
    </message>
    <message>
        <source>lagrange-lab %1: %2
See lagrange-lab %1 --help.</source>
        <translation>lagrange-lab %1: %2
Siehe lagrange-lab %1 --help.</translation>
    </message>
    <message>
        <source>A table of measurements. Without it, those in the project are used.</source>
        <translation>Eine Tabelle mit Messwerten. Ohne sie gelten die im Projekt.</translation>
    </message>
    <message>
        <source>The language “%1” is not known. Choose one of: %2.</source>
        <translation>Die Sprache „%1“ ist unbekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Name a project file, and then a file of measurements.</source>
        <translation>Nennen Sie eine Projektdatei und danach eine Datei mit Messwerten.</translation>
    </message>
    <message>
        <source>Name one project file.</source>
        <translation>Nennen Sie genau eine Projektdatei.</translation>
    </message>
    <message>
        <source>--set takes NAME=FORMULA, not “%1”.</source>
        <translation>--set erwartet NAME=FORMEL, nicht „%1“.</translation>
    </message>
    <message>
        <source>The method “%1” is not known. Choose one of: %2.</source>
        <translation>Das Verfahren „%1“ ist unbekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>--%1 would overwrite the project file.</source>
        <translation>--%1 würde die Projektdatei überschreiben.</translation>
    </message>
    <message>
        <source>--%1 would overwrite the measurements.</source>
        <translation>--%1 würde die Messwerte überschreiben.</translation>
    </message>
    <message>
        <source>This has no effect on ramps.</source>
        <translation>Auf Rampen hat das keine Wirkung.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Still running: %1% done.</source>
        <translation>Läuft noch: %1 % erledigt.</translation>
    </message>
    <message>
        <source>Print LaTeX, in place of the formula syntax.</source>
        <translation>LaTeX statt der Formelsyntax ausgeben.</translation>
    </message>
    <message>
        <source>Name the file to write, with --to.</source>
        <translation>Nennen Sie die Zieldatei mit --to.</translation>
    </message>
    <message>
        <source>--size takes a width and a height in pixels, as 800x600.</source>
        <translation>--size erwartet Breite und Höhe in Pixeln, etwa 800x600.</translation>
    </message>
    <message>
        <source>--frames takes a whole number.</source>
        <translation>--frames erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>The file to write. Its ending gives the format: %1.</source>
        <translation>Die Zieldatei. Ihre Endung bestimmt das Format: %1.</translation>
    </message>
    <message>
        <source>scene (the default), the name of a chart or an analysis, equations or report. Several stand side by side.</source>
        <translation>scene (Vorgabe), der Name eines Diagramms oder einer Analyse, equations oder report. Mehrere stehen nebeneinander.</translation>
    </message>
    <message>
        <source>The instant of a picture, or FROM:TO for an animation.</source>
        <translation>Der Zeitpunkt eines Bildes, oder VON:BIS für eine Animation.</translation>
    </message>
    <message>
        <source>The number of frames of an animation.</source>
        <translation>Die Zahl der Bilder einer Animation.</translation>
    </message>
    <message>
        <source>The size in pixels.</source>
        <translation>Die Größe in Pixeln.</translation>
    </message>
    <message>
        <source>Write a project&apos;s scene, charts, equations or report to a file.</source>
        <translation>Szene, Diagramme, Gleichungen oder Bericht eines Projekts in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>A measured column, and the formula that should give it. May be repeated.</source>
        <translation>Eine gemessene Spalte und die Formel, die sie ergeben soll. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The parameters, starts and start rates to fit.</source>
        <translation>Die anzupassenden Parameter, Startwerte und Startgeschwindigkeiten.</translation>
    </message>
    <message>
        <source>Fit a project to measurements, and print each value with its standard error as CSV.</source>
        <translation>Ein Projekt an Messwerte anpassen und jeden Wert mit seinem Standardfehler als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Give --free NAME,… and, with a file of measurements, --match COLUMN=FORMULA.</source>
        <translation>Geben Sie --free NAME,… an, und bei einer Datei mit Messwerten auch --match SPALTE=FORMEL.</translation>
    </message>
    <message>
        <source>The project holds no measurements. Name a file of them, and give --match COLUMN=FORMULA.</source>
        <translation>Das Projekt enthält keine Messwerte. Nennen Sie eine Datei mit Messwerten und --match SPALTE=FORMEL.</translation>
    </message>
    <message>
        <source>The column is in %1, and is not converted. If the model is in other units, scale the formula, as in theta/deg or 100 x.</source>
        <translation>Die Spalte ist in %1 angegeben und wird nicht umgerechnet. Hat das Modell andere Einheiten, skalieren Sie die Formel, etwa theta/deg oder 100 x.</translation>
    </message>
    <message>
        <source>The residual&apos;s root mean square is %1.</source>
        <translation>Das quadratische Mittel der Residuen ist %1.</translation>
    </message>
    <message>
        <source>lagrange-lab: “%1” is not a command.</source>
        <translation>lagrange-lab: „%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>Print the answer to each of a project&apos;s questions as CSV, and mark those that are given.</source>
        <translation>Die Lösung jeder Frage eines Projekts als CSV ausgeben und gegebene Antworten prüfen.</translation>
    </message>
    <message>
        <source>Race a project&apos;s ramps, and print each path&apos;s length, time and final speed as CSV.</source>
        <translation>Die Rampen eines Projekts vergleichen und Länge, Zeit und Endgeschwindigkeit jeder Bahn als CSV ausgeben.</translation>
    </message>
    <message>
        <source>This file has no [ramps]. The command “run” simulates it.</source>
        <translation>Diese Datei hat kein [ramps]. Der Befehl „run“ simuliert sie.</translation>
    </message>
    <message>
        <source>Simulate a project and print its results as CSV.</source>
        <translation>Ein Projekt simulieren und seine Ergebnisse als CSV ausgeben.</translation>
    </message>
    <message>
        <source>This file has no [results], such as range = &quot;final(x)&quot;.</source>
        <translation>Diese Datei hat kein [results], etwa range = &quot;final(x)&quot;.</translation>
    </message>
    <message>
        <source>An equation in results and parameters.</source>
        <translation>Eine Gleichung in Ergebnissen und Parametern.</translation>
    </message>
    <message>
        <source>A result, or a formula of results, to make highest.</source>
        <translation>Ein Ergebnis oder eine Formel aus Ergebnissen, die maximal werden soll.</translation>
    </message>
    <message>
        <source>The same, to make lowest.</source>
        <translation>Dasselbe, aber minimal.</translation>
    </message>
    <message>
        <source>Find the value that meets a goal, and print it with the results there.</source>
        <translation>Den Wert finden, der ein Ziel erfüllt, und ihn mit den dortigen Ergebnissen ausgeben.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Spalten sind: %2.</translation>
    </message>
    <message>
        <source>Write the impacts, rests, releases and triggers here.</source>
        <translation>Stöße, Ruhelagen, Ablösungen und Auslöser hierhin schreiben.</translation>
    </message>
    <message>
        <source>Write only these columns, in this order.</source>
        <translation>Nur diese Spalten schreiben, in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Simulate a project and print its samples as CSV.</source>
        <translation>Ein Projekt simulieren und seine Werte als CSV ausgeben.</translation>
    </message>
    <message>
        <source>--csv and --events need different files.</source>
        <translation>--csv und --events brauchen verschiedene Dateien.</translation>
    </message>
    <message>
        <source>A parameter, start or start rate, and its values. May be repeated.</source>
        <translation>Ein Parameter, Startwert oder eine Startgeschwindigkeit, mit Werten. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Read nothing before this time.</source>
        <translation>Vor dieser Zeit nichts ablesen.</translation>
    </message>
    <message>
        <source>How many to use. The default is one for each core.</source>
        <translation>Wie viele benutzt werden. Vorgabe ist einer je Kern.</translation>
    </message>
    <message>
        <source>--threads takes a whole number from 1 to %1.</source>
        <translation>--threads erwartet eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>%1 of %2 runs reach their duration before until turns true.</source>
        <translation>%1 von %2 Läufen erreichen ihre Dauer, bevor until wahr wird.</translation>
    </message>
    <message>
        <source>%1 of %2 runs fail, and each has a row of empty cells. The first: %3</source>
        <translation>%1 von %2 Läufen scheitern und haben je eine Zeile leerer Zellen. Der erste: %3</translation>
    </message>
    <message>
        <source>Give a row at each multiple of this time.</source>
        <translation>Bei jedem Vielfachen dieser Zeit eine Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Give a row where this rises through 0.</source>
        <translation>Eine Zeile ausgeben, wo dies steigend durch 0 geht.</translation>
    </message>
    <message>
        <source>Run a project for many values, and print the end of each run, or its section, as CSV.</source>
        <translation>Ein Projekt für viele Werte rechnen und das Ende oder den Schnitt jedes Laufs als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Give --every or --when, not both.</source>
        <translation>Geben Sie --every oder --when an, nicht beides.</translation>
    </message>
    <message>
        <source>Print a project&apos;s Lyapunov exponents as CSV.</source>
        <translation>Die Ljapunow-Exponenten eines Projekts als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Print the normal modes about the equilibrium nearest the start, as CSV.</source>
        <translation>Die Eigenschwingungen um das dem Start nächste Gleichgewicht als CSV ausgeben.</translation>
    </message>
    <message>
        <source>--frames and a span of time are for an animation, whose file ends in .gif, .mp4 or .webm.</source>
        <translation>--frames und eine Zeitspanne gelten für eine Animation, deren Datei auf .gif, .mp4 oder .webm endet.</translation>
    </message>
    <message>
        <source>Solve them for the accelerations, and for the forces of what holds at the start.</source>
        <translation>Sie nach den Beschleunigungen auflösen und nach den Kräften dessen, was am Start hält.</translation>
    </message>
    <message>
        <source>Print the Hamiltonian and Hamilton&apos;s equations.</source>
        <translation>Die Hamilton-Funktion und die Hamiltonschen Gleichungen ausgeben.</translation>
    </message>
    <message>
        <source>Print the equilibrium, and the matrices and frequencies of small oscillations.</source>
        <translation>Das Gleichgewicht sowie die Matrizen und Frequenzen kleiner Schwingungen ausgeben.</translation>
    </message>
    <message>
        <source>Print the effective potential.</source>
        <translation>Das effektive Potential ausgeben.</translation>
    </message>
    <message>
        <source>Print each coordinate as a formula of t, and the results that follow.</source>
        <translation>Jede Koordinate als Formel von t ausgeben, dazu die Ergebnisse, die daraus folgen.</translation>
    </message>
    <message>
        <source>Print what is conserved.</source>
        <translation>Ausgeben, was erhalten bleibt.</translation>
    </message>
    <message>
        <source>Print a frame&apos;s inertia tensor and its principal axes.</source>
        <translation>Den Trägheitstensor eines Bezugssystems und seine Hauptachsen ausgeben.</translation>
    </message>
    <message>
        <source>The point in that frame, as [a, 0, 0].</source>
        <translation>Der Punkt in diesem Bezugssystem, als [a, 0, 0].</translation>
    </message>
    <message>
        <source>Print the steps and the conditions too.</source>
        <translation>Auch die Schritte und die Bedingungen ausgeben.</translation>
    </message>
    <message>
        <source>Print Python. Alone, it prints a script that integrates the equations with SciPy.</source>
        <translation>Python ausgeben. Allein gibt es ein Skript aus, das die Gleichungen mit SciPy integriert.</translation>
    </message>
    <message>
        <source>Print a project&apos;s equations of motion, one for each coordinate, or the answers that follow from them.</source>
        <translation>Die Bewegungsgleichungen eines Projekts ausgeben, eine je Koordinate, oder die Lösungen, die daraus folgen.</translation>
    </message>
    <message>
        <source>Homework is assigned and marked as the file has it, so --set and --preset do not apply.</source>
        <translation>Hausaufgaben werden so verteilt und bewertet, wie sie in der Datei stehen; --set und --preset gelten daher nicht.</translation>
    </message>
    <message>
        <source>--csv would overwrite “%1”.</source>
        <translation>--csv würde „%1“ überschreiben.</translation>
    </message>
    <message>
        <source>A table with the columns id and name.</source>
        <translation>Eine Tabelle mit den Spalten id und name.</translation>
    </message>
    <message>
        <source>The folder for the students&apos; files.</source>
        <translation>Der Ordner für die Dateien der Studierenden.</translation>
    </message>
    <message>
        <source>Write a file for each student, with values of their own and no answers, and print those values.</source>
        <translation>Für jede Person eine Datei mit eigenen Werten und ohne Lösungen schreiben und diese Werte ausgeben.</translation>
    </message>
    <message>
        <source>Give --roster CSV and --to FOLDER.</source>
        <translation>Geben Sie --roster CSV und --to ORDNER an.</translation>
    </message>
    <message>
        <source>Mark hand-ins by the project and the recorded values, and print the marks as CSV.</source>
        <translation>Abgaben nach dem Projekt und den verzeichneten Werten bewerten und die Punkte als CSV ausgeben.</translation>
    </message>
    <message>
        <source>A student&apos;s file, a folder of them, or a ZIP.</source>
        <translation>Eine abgegebene Datei, ein Ordner mit solchen oder ein ZIP.</translation>
    </message>
    <message>
        <source>A parameter, and its values.</source>
        <translation>Ein Parameter und seine Werte.</translation>
    </message>
    <message>
        <source>Print each equilibrium within the coordinates&apos; ranges, and whether it is stable, as CSV.</source>
        <translation>Jede Gleichgewichtslage in den Bereichen der Koordinaten und ihre Stabilität als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Give --vary only once.</source>
        <translation>Geben Sie --vary nur einmal an.</translation>
    </message>
    <message>
        <source>%1 is searched from %2 to %3. Its keys min and max change that.</source>
        <translation>%1 wird von %2 bis %3 durchsucht. Die Schlüssel min und max ändern das.</translation>
    </message>
    <message>
        <source>Some equilibria form a line or a surface. One row, which counts as not stable, stands for them.</source>
        <translation>Manche Gleichgewichtslagen bilden eine Linie oder Fläche. Eine Zeile, die als nicht stabil gilt, steht für sie.</translation>
    </message>
    <message>
        <source>Friction is left out. With it, the system can rest at other places too.</source>
        <translation>Die Reibung bleibt unberücksichtigt. Mit ihr kann das System auch an anderen Stellen ruhen.</translation>
    </message>
    <message>
        <source>With the dissipation and all forces that are free of t: print each growth rate and frequency.</source>
        <translation>Mit der Dissipation und allen Kräften ohne t: jede Wachstumsrate und Frequenz ausgeben.</translation>
    </message>
    <message>
        <source>Choose one of its tables with --table: %1.</source>
        <translation>Wählen Sie mit --table eine der Tabellen: %1.</translation>
    </message>
    <message>
        <source>The column has no unit. If it is in degrees, scale the formula, as in theta/deg.</source>
        <translation>Die Spalte hat keine Einheit. Falls sie in Grad ist, skalieren Sie die Formel, etwa theta/deg.</translation>
    </message>
    <message>
        <source>The column of the times, where that is in doubt.</source>
        <translation>Die Spalte der Zeiten, wo das unklar ist.</translation>
    </message>
    <message>
        <source>Their unit, in place of the header&apos;s: s, ms, us, ns, min or h.</source>
        <translation>Ihre Einheit, statt der aus der Kopfzeile: s, ms, us, ns, min oder h.</translation>
    </message>
    <message>
        <source>A sheet of the workbook, or a file in the archive.</source>
        <translation>Ein Blatt der Arbeitsmappe oder eine Datei im Archiv.</translation>
    </message>
    <message>
        <source>Lagrange Lab: a laboratory for classical mechanics.

  lagrange-lab [FILE]                  open the window
  lagrange-lab run FILE                simulate, and print the samples as CSV
  lagrange-lab results FILE            simulate, and print the results
  lagrange-lab questions FILE          print the answers, and mark those given
  lagrange-lab assign FILE --roster …  write each student&apos;s homework
  lagrange-lab grade FILE HANDIN…      mark the hand-ins
  lagrange-lab solve FILE --free …     find the value that meets a goal
  lagrange-lab ramps FILE              race the ramps, and print their times
  lagrange-lab sweep FILE --vary …     run for many values, or take a section
  lagrange-lab lyapunov FILE           print the Lyapunov exponents
  lagrange-lab modes FILE              print the normal modes
  lagrange-lab equilibria FILE         print the equilibria, and which are stable
  lagrange-lab fit FILE DATA …         fit values to measurements
  lagrange-lab equations FILE          print the equations of motion
  lagrange-lab export FILE --to OUT    write a picture, an animation or the report

Each command takes --help.</source>
        <translation>Lagrange Lab: ein Labor für klassische Mechanik.

  lagrange-lab [DATEI]                 das Fenster öffnen
  lagrange-lab run DATEI               simulieren und die Werte als CSV ausgeben
  lagrange-lab results DATEI           simulieren und die Ergebnisse ausgeben
  lagrange-lab questions DATEI         die Lösungen ausgeben und Antworten prüfen
  lagrange-lab assign DATEI --roster … die Hausaufgaben verteilen
  lagrange-lab grade DATEI ABGABE…     die Abgaben bewerten
  lagrange-lab solve DATEI --free …    den Wert finden, der ein Ziel erfüllt
  lagrange-lab ramps DATEI             die Zeiten der Rampen ausgeben
  lagrange-lab sweep DATEI --vary …    für viele Werte rechnen, oder einen Schnitt
  lagrange-lab lyapunov DATEI          die Ljapunow-Exponenten ausgeben
  lagrange-lab modes DATEI             die Eigenschwingungen ausgeben
  lagrange-lab equilibria DATEI        Gleichgewichtslagen und Stabilität ausgeben
  lagrange-lab fit DATEI DATEN …       Werte an Messwerte anpassen
  lagrange-lab equations DATEI         die Bewegungsgleichungen ausgeben
  lagrange-lab export DATEI --to ZIEL  Bild, Animation oder Bericht schreiben

Jeder Befehl kennt --help.</translation>
    </message>
    <message>
        <source>The parameter, start or start rate to find, and its range. May be repeated, with as many goals.</source>
        <translation>Der gesuchte Parameter, Startwert oder die Startrate, mit Bereich. Wiederholbar, mit ebenso vielen Zielen.</translation>
    </message>
    <message>
        <source>A condition in results, which changes between false and true.</source>
        <translation>Eine Bedingung an Ergebnisse, die zwischen falsch und wahr wechselt.</translation>
    </message>
    <message>
        <source>Give a --goal for each --free, or one --free and one of --maximise, --minimise and --border.</source>
        <translation>Geben Sie zu jedem --free ein --goal an, oder ein --free und eines von --maximise, --minimise und --border.</translation>
    </message>
    <message>
        <source>The goal is also met at %1.</source>
        <translation>Das Ziel ist auch bei %1 erfüllt.</translation>
    </message>
    <message>
        <source>Print the elements of an orbit under a force that goes as 1/r^2.</source>
        <translation>Die Elemente einer Bahn unter einer Kraft wie 1/r^2 ausgeben.</translation>
    </message>
    <message>
        <source>Print the Euler-Lagrange equation of a stationary curve.</source>
        <translation>Die Euler-Lagrange-Gleichung einer stationären Kurve ausgeben.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>“%1” cannot be written: %2.</source>
        <translation>„%1“ lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>The answer holds %1&apos;&apos; itself. Solve for it first.</source>
        <translation>Die Antwort enthält %1&apos;&apos; selbst. Lösen Sie zuerst danach auf.</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>Ordnung %1</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>keine Ordnung</translation>
    </message>
    <message>
        <source>%1 runs fail, and are marked ×.</source>
        <translation>%1 Läufe scheitern und sind mit × markiert.</translation>
    </message>
    <message>
        <source>%1 of %2 runs over the range gave no value. %3</source>
        <translation>%1 von %2 Läufen im Bereich ergaben keinen Wert. %3</translation>
    </message>
    <message>
        <source>There the run reaches its duration before until turns true, so its results are not the ones asked for.</source>
        <translation>Dort erreicht der Lauf seine Dauer, bevor until wahr wird; seine Ergebnisse sind also nicht die gefragten.</translation>
    </message>
    <message>
        <source>The goal has no finite value.</source>
        <translation>Das Ziel hat keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>With %1 = %2: %3</source>
        <translation>Mit %1 = %2: %3</translation>
    </message>
    <message>
        <source>The goal “%1” has no solution for %2 from %3 to %4. The nearest miss is at %2 = %5, where its left side is off by %6.</source>
        <translation>Das Ziel „%1“ hat für %2 von %3 bis %4 keine Lösung. Am nächsten kommt %2 = %5, wo die linke Seite um %6 abweicht.</translation>
    </message>
    <message>
        <source>It jumps past the goal at %1 = %2.</source>
        <translation>Bei %1 = %2 springt der Wert über das Ziel hinweg.</translation>
    </message>
    <message>
        <source>The best value is at an end of the range, so there may be a better one beyond it.</source>
        <translation>Der beste Wert liegt am Rand des Bereichs; jenseits davon kann es einen besseren geben.</translation>
    </message>
    <message>
        <source>A race has no results to solve for.</source>
        <translation>Ein Rennen hat keine Ergebnisse, nach denen sich lösen ließe.</translation>
    </message>
    <message>
        <source>The range must rise, but it goes from %1 to %2.</source>
        <translation>Der Bereich muss steigen, geht aber von %1 bis %2.</translation>
    </message>
    <message>
        <source>No equilibrium was found near the start: the forces that are free of t and of rates do not balance there.</source>
        <translation>Nahe dem Start wurde kein Gleichgewicht gefunden: Die Kräfte, die weder von t noch von Geschwindigkeiten abhängen, heben sich dort nicht auf.</translation>
    </message>
    <message>
        <source>At the equilibrium some motion has no inertia, so it has no frequency. Choose coordinates that are not singular there.</source>
        <translation>Im Gleichgewicht hat eine Bewegung keine Trägheit und daher keine Frequenz. Wählen Sie Koordinaten, die dort nicht singulär sind.</translation>
    </message>
    <message>
        <source>This needs a project with coordinates, and this one has ramps.</source>
        <translation>Dafür ist ein Projekt mit Koordinaten nötig; dieses hat Rampen.</translation>
    </message>
    <message>
        <source>Orbits can be added only where x and y are coordinates or rates.</source>
        <translation>Orbits lassen sich nur hinzufügen, wenn x und y Koordinaten oder Geschwindigkeiten sind.</translation>
    </message>
    <message>
        <source>Orbits at the same energy need energies, and a rate that is not drawn.</source>
        <translation>Orbits gleicher Energie brauchen Energien und eine Geschwindigkeit, die nicht gezeichnet wird.</translation>
    </message>
    <message>
        <source>The energy does not reach %1 of the orbits&apos; places, marked ×.</source>
        <translation>Die Energie reicht für %1 der Orbit-Startpunkte nicht aus; sie sind mit × markiert.</translation>
    </message>
    <message>
        <source>No run meets the section between the time to skip and the duration.</source>
        <translation>Zwischen der Vorlaufzeit und der Dauer trifft kein Lauf den Schnitt.</translation>
    </message>
    <message>
        <source>A spectrum needs at least 16 samples, each with a value.</source>
        <translation>Ein Spektrum braucht mindestens 16 Abtastpunkte, jeden mit einem Wert.</translation>
    </message>
    <message>
        <source>“%1” is constant, so it has no spectrum.</source>
        <translation>„%1“ ist konstant und hat daher kein Spektrum.</translation>
    </message>
    <message>
        <source>The measured period is %1 s.</source>
        <translation>Die gemessene Periode beträgt %1 s.</translation>
    </message>
    <message>
        <source>No period is found: the crossings of the mean do not repeat.</source>
        <translation>Keine Periode gefunden: Die Durchgänge durch den Mittelwert wiederholen sich nicht.</translation>
    </message>
    <message>
        <source>The resolution is %1 Hz.</source>
        <translation>Die Auflösung beträgt %1 Hz.</translation>
    </message>
    <message>
        <source>The sum is %1 1/s. Over the second half of the run, the estimates stay within %2 of their last values.</source>
        <translation>Die Summe ist %1 1/s. In der zweiten Hälfte des Laufs weichen die Schätzungen höchstens um %2 von ihren Endwerten ab.</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>The equilibrium is at %1.</source>
        <translation>Das Gleichgewicht liegt bei %1.</translation>
    </message>
    <message>
        <source>It rests on %1.</source>
        <translation>Es ruht auf %1.</translation>
    </message>
    <message>
        <source>A range runs from the lower value to the higher.</source>
        <translation>Ein Bereich geht vom kleineren zum größeren Wert.</translation>
    </message>
    <message>
        <source>This must be a whole number from 2 to %1.</source>
        <translation>Dies muss eine ganze Zahl von 2 bis %1 sein.</translation>
    </message>
    <message>
        <source>The time to skip is %1, but must lie from 0 to the duration, %2.</source>
        <translation>Die Vorlaufzeit ist %1, muss aber zwischen 0 und der Dauer %2 liegen.</translation>
    </message>
    <message>
        <source>%1 of %2 runs fail, and are marked ×. The first: %3</source>
        <translation>%1 von %2 Läufen scheitern und sind mit × markiert. Der erste: %3</translation>
    </message>
    <message>
        <source>%1 of %2 runs have less than two periods after the time to skip, and are marked ×.</source>
        <translation>%1 von %2 Läufen haben nach der Vorlaufzeit weniger als zwei Perioden und sind mit × markiert.</translation>
    </message>
    <message>
        <source>%1 of %2 runs have not settled: their last two periods differ by more than 0.1%. A longer duration may help.</source>
        <translation>%1 von %2 Läufen sind nicht eingeschwungen: Ihre letzten beiden Perioden unterscheiden sich um mehr als 0,1 %. Eine längere Dauer kann helfen.</translation>
    </message>
    <message>
        <source>This must be greater than 0, but it is %1.</source>
        <translation>Dies muss größer als 0 sein, ist aber %1.</translation>
    </message>
    <message>
        <source>Each run would give %1 rows, and the limit is %2.</source>
        <translation>Jeder Lauf ergäbe %1 Zeilen; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>There would be %1 runs, and the limit is %2.</source>
        <translation>Es wären %1 Läufe; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>“%1” is set twice.</source>
        <translation>„%1“ wird zweimal gesetzt.</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>The period is %1 here, which gives no rows or too many.</source>
        <translation>Die Periode ist hier %1; das ergibt keine oder zu viele Zeilen.</translation>
    </message>
    <message>
        <source>The run gives more rows than the limit of %1.</source>
        <translation>Der Lauf ergibt mehr Zeilen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>At t = %1 neighbouring motions part or merge at a stroke, as at a grazing or plastic impact, so the exponents are not defined.</source>
        <translation>Bei t = %1 trennen oder vereinen sich benachbarte Bewegungen schlagartig, wie bei einem streifenden oder plastischen Stoß; die Exponenten sind daher nicht definiert.</translation>
    </message>
    <message>
        <source>By t = %1 something rests or sticks. Neighbouring motions merge there, so the exponents are not defined.</source>
        <translation>Bis t = %1 ruht oder haftet etwas. Benachbarte Bewegungen vereinen sich dort; die Exponenten sind daher nicht definiert.</translation>
    </message>
    <message>
        <source>A trigger changes the system or its state at a stroke, so the exponents are not defined. Remove the triggers.</source>
        <translation>Ein Auslöser ändert das System oder seinen Zustand schlagartig; die Exponenten sind daher nicht definiert. Entfernen Sie die Auslöser.</translation>
    </message>
    <message>
        <source>The constraint “%1” holds rates, so the state does not have two dimensions for each degree of freedom. If it can be integrated, write it in the coordinates.</source>
        <translation>Die Zwangsbedingung „%1“ enthält Geschwindigkeiten; der Zustand hat also nicht zwei Dimensionen je Freiheitsgrad. Ist sie integrierbar, schreiben Sie sie in den Koordinaten.</translation>
    </message>
    <message>
        <source>The constraints leave no degree of freedom.</source>
        <translation>Die Zwangsbedingungen lassen keinen Freiheitsgrad übrig.</translation>
    </message>
    <message>
        <source>Nothing is left of the run after the time to skip.</source>
        <translation>Nach der Vorlaufzeit bleibt vom Lauf nichts übrig.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>The equations need more than %1 operations, which is the limit.</source>
        <translation>Die Gleichungen brauchen mehr als die erlaubten %1 Rechenschritte.</translation>
    </message>
    <message>
        <source>The sign “%1” has no meaning in a formula.</source>
        <translation>Das Zeichen „%1“ hat in einer Formel keine Bedeutung.</translation>
    </message>
    <message>
        <source>The number %1 is too large or too small to compute with.</source>
        <translation>Die Zahl %1 ist zum Rechnen zu groß oder zu klein.</translation>
    </message>
    <message>
        <source>Write a rate with a prime, as x&apos;, in place of a dot above the letter.</source>
        <translation>Schreiben Sie eine Zeitableitung mit Strich, als x&apos;, statt mit einem Punkt über dem Buchstaben.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>Die Formel ist leer.</translation>
    </message>
    <message>
        <source>The formula is nested more than %1 levels deep. Name its parts under [definitions].</source>
        <translation>Die Formel ist tiefer als %1 Ebenen verschachtelt. Benennen Sie ihre Teile unter [definitions].</translation>
    </message>
    <message>
        <source>A comma is not a decimal point in a formula. Write %1 in place of %2.</source>
        <translation>In einer Formel ist das Komma kein Dezimalzeichen. Schreiben Sie %1 statt %2.</translation>
    </message>
    <message>
        <source>The formula ends too soon: something must follow “%1”.</source>
        <translation>Die Formel endet zu früh: Auf „%1“ muss etwas folgen.</translation>
    </message>
    <message>
        <source>The bracket “)” has no “(” before it, or nothing inside it.</source>
        <translation>Zur Klammer „)“ fehlt die „(“, oder es steht nichts darin.</translation>
    </message>
    <message>
        <source>A comparison stands only in a condition, such as when or until. In a formula, step(a - b) is 1 where a &gt;= b.</source>
        <translation>Ein Vergleich steht nur in einer Bedingung wie when oder until. In einer Formel ist step(a - b) gleich 1, wo a &gt;= b gilt.</translation>
    </message>
    <message>
        <source>This is a formula, not an equation. Write only what stands on the right of “=”.</source>
        <translation>Dies ist eine Formel, keine Gleichung. Schreiben Sie nur, was rechts von „=“ steht.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>„%1“ kann hier nicht stehen.</translation>
    </message>
    <message>
        <source>A condition compares two formulas with &lt; or &gt;, as in y &lt; 0. It acts at the instant when it turns true.</source>
        <translation>Eine Bedingung vergleicht zwei Formeln mit &lt; oder &gt;, wie in y &lt; 0. Sie wirkt in dem Augenblick, in dem sie wahr wird.</translation>
    </message>
    <message>
        <source>“/%1%2” is ambiguous. Write /(%1 %2) to divide by both, or /%1 %2 to multiply by the second.</source>
        <translation>„/%1%2“ ist mehrdeutig. Schreiben Sie /(%1 %2), um durch beides zu teilen, oder /%1 %2, um mit dem Zweiten zu multiplizieren.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write it as one plain number, or put * between the two.</source>
        <translation>„%1“ ist mehrdeutig. Schreiben Sie es als eine einzige Zahl, oder setzen Sie * dazwischen.</translation>
    </message>
    <message>
        <source>“^%1%2” is ambiguous. Write ^(%1 %2) if both are in the exponent, or ^%1 %2 if only the first is.</source>
        <translation>„^%1%2“ ist mehrdeutig. Schreiben Sie ^(%1 %2), wenn beides im Exponenten steht, oder ^%1 %2, wenn nur das Erste.</translation>
    </message>
    <message>
        <source>A prime follows a name or a bracket. Write x&apos;^2 or (x^2)&apos;.</source>
        <translation>Ein Strich folgt auf einen Namen oder eine Klammer. Schreiben Sie x&apos;^2 oder (x^2)&apos;.</translation>
    </message>
    <message>
        <source>The bracket “(” is never closed.</source>
        <translation>Die Klammer „(“ wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The name of one frame belongs in the square brackets, as in tip.x[box].</source>
        <translation>In die eckigen Klammern gehört der Name eines Bezugssystems, wie in tip.x[box].</translation>
    </message>
    <message>
        <source>Write the power after the brackets, as %1(x)^n.</source>
        <translation>Schreiben Sie die Potenz hinter die Klammern, als %1(x)^n.</translation>
    </message>
    <message>
        <source>“%1^-1” is ambiguous. Write 1/%1(x) for the reciprocal, or name the inverse function, such as asin.</source>
        <translation>„%1^-1“ ist mehrdeutig. Schreiben Sie 1/%1(x) für den Kehrwert, oder nennen Sie die Umkehrfunktion, etwa asin.</translation>
    </message>
    <message>
        <source>The function %1 needs brackets, as in %1(x).</source>
        <translation>Die Funktion %1 braucht Klammern, wie in %1(x).</translation>
    </message>
    <message>
        <source>min and max compare two values. For the extreme over the run, write lowest(…) or highest(…).</source>
        <translation>min und max vergleichen zwei Werte. Für das Extrem über den Lauf schreiben Sie lowest(…) oder highest(…).</translation>
    </message>
    <message>
        <source>The function %1 takes one value.</source>
        <translation>Die Funktion %1 erwartet einen Wert.</translation>
    </message>
    <message>
        <source>The function %1 takes two values, with a comma between them.</source>
        <translation>Die Funktion %1 erwartet zwei Werte, durch ein Komma getrennt.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write %2 or %3.</source>
        <translation>„%1“ ist mehrdeutig. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>The measurements do not depend on %1, so its value means nothing.</source>
        <translation>Die Messwerte hängen nicht von %1 ab; sein Wert sagt also nichts aus.</translation>
    </message>
    <message>
        <source>%1 cannot be told apart: the measurements fix only a combination of them. Free one fewer.</source>
        <translation>%1 lassen sich nicht unterscheiden: Die Messwerte legen nur eine Kombination davon fest. Geben Sie einen Wert weniger frei.</translation>
    </message>
    <message>
        <source>The motion is chaotic or unstable here, so the values may be far off. Fit a shorter span of time.</source>
        <translation>Die Bewegung ist hier chaotisch oder instabil; die Werte können daher weit daneben liegen. Passen Sie eine kürzere Zeitspanne an.</translation>
    </message>
    <message>
        <source>The fit fails: it leaves a residual of %1, where the measurements vary by %2. Check the model, the units and the first guesses.</source>
        <translation>Die Anpassung scheitert: Es bleibt ein Residuum von %1, während die Messwerte um %2 schwanken. Prüfen Sie Modell, Einheiten und Schätzwerte.</translation>
    </message>
    <message>
        <source>There must be more measured points than free values, but there are %1.</source>
        <translation>Es muss mehr Messpunkte als freie Werte geben, es sind aber %1.</translation>
    </message>
    <message>
        <source>Line %1 has more numbers than the header on line %2 has names. Where commas are decimal signs, separate the cells with semicolons or tabs.</source>
        <translation>Zeile %1 hat mehr Zahlen, als die Kopfzeile in Zeile %2 Namen hat. Sind Kommas Dezimalzeichen, trennen Sie die Zellen mit Semikolons oder Tabulatoren.</translation>
    </message>
    <message>
        <source>The words of the header on line %1 do not match the columns. Separate the cells with tabs.</source>
        <translation>Die Wörter der Kopfzeile in Zeile %1 passen nicht zu den Spalten. Trennen Sie die Zellen mit Tabulatoren.</translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation>Es gibt mehr Spalten als die erlaubten %1.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation>Es gibt mehr Zellen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the others. Is one of its commas a decimal sign?</source>
        <translation>Zeile %1 hat mehr Zellen als die anderen. Ist eines ihrer Kommas ein Dezimalzeichen?</translation>
    </message>
    <message>
        <source>The formula has no value at t = %1.</source>
        <translation>Die Formel hat bei t = %1 keinen Wert.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”: %2. Give one&apos;s run label or its number.</source>
        <translation>Mehrere Spalten heißen „%1“: %2. Nennen Sie die Messreihe oder die Nummer der Spalte.</translation>
    </message>
    <message>
        <source>No column is called “%1”. Those with numbers are: %2.</source>
        <translation>Keine Spalte heißt „%1“. Zahlen enthalten: %2.</translation>
    </message>
    <message>
        <source>The column “%1” has a point on line %2 and a comma on line %3, so its decimal sign is not clear.</source>
        <translation>Die Spalte „%1“ hat in Zeile %2 einen Punkt und in Zeile %3 ein Komma; ihr Dezimalzeichen ist daher unklar.</translation>
    </message>
    <message>
        <source>“%1” is the column of the times. Name the times&apos; column t or Time, or put it first.</source>
        <translation>„%1“ ist die Spalte der Zeiten. Nennen Sie die Zeitspalte t oder Time, oder stellen Sie sie an den Anfang.</translation>
    </message>
    <message>
        <source>The time goes back on line %1. If the file has several runs below one another, keep one of them.</source>
        <translation>In Zeile %1 läuft die Zeit zurück. Stehen in der Datei mehrere Messreihen untereinander, behalten Sie nur eine.</translation>
    </message>
    <message>
        <source>The column “%1” has no numbers at times from 0 on.</source>
        <translation>Die Spalte „%1“ hat für Zeiten ab 0 keine Zahlen.</translation>
    </message>
    <message>
        <source>%1 of %2 rows are skipped, since they have no number for “%3” or no time from 0 on. The first is line %4.</source>
        <translation>%1 von %2 Zeilen werden übersprungen, weil ihnen eine Zahl für „%3“ oder eine Zeit ab 0 fehlt. Die erste ist Zeile %4.</translation>
    </message>
    <message>
        <source>“%1” has text in place of a number on line %2.</source>
        <translation>„%1“ hat in Zeile %2 Text statt einer Zahl.</translation>
    </message>
    <message>
        <source>The times are in %1, and are turned into seconds.</source>
        <translation>Die Zeiten sind in %1 angegeben und werden in Sekunden umgerechnet.</translation>
    </message>
    <message>
        <source>An impact at %1</source>
        <translation>Ein Stoß bei %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bezugssysteme</translation>
    </message>
    <message>
        <source>Each transform takes a point from a frame to its parent. Their products place each frame in the world.</source>
        <translation>Jede Transformation bringt einen Punkt von einem Bezugssystem in das übergeordnete. Ihre Produkte legen jedes System in der Welt fest.</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energien</translation>
    </message>
    <message>
        <source>Lagrange&apos;s equation for %1</source>
        <translation>Lagrange-Gleichung für %1</translation>
    </message>
    <message>
        <source>The forces of constraints and contacts are still to be added on the right.</source>
        <translation>Rechts kommen noch die Zwangs- und Kontaktkräfte hinzu.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Zwangsbedingungen</translation>
    </message>
    <message>
        <source>Each acts on a coordinate with its multiplier λ times one of these derivatives.</source>
        <translation>Jede wirkt auf eine Koordinate mit ihrem Multiplikator λ mal einer dieser Ableitungen.</translation>
    </message>
    <message>
        <source>Equation of motion</source>
        <translation>Bewegungsgleichung</translation>
    </message>
    <message>
        <source>Equations of motion</source>
        <translation>Bewegungsgleichungen</translation>
    </message>
    <message>
        <source>Each contact&apos;s friction F adds F ∂s/∂q′, where s is its slip.</source>
        <translation>Die Reibung F jedes Kontakts trägt F ∂s/∂q′ bei; s ist seine Gleitgeschwindigkeit.</translation>
    </message>
    <message>
        <source>A contact&apos;s force λ is 0 unless the contact is at rest, and is never negative.</source>
        <translation>Die Kraft λ eines Kontakts ist 0, außer wenn er aufliegt, und nie negativ.</translation>
    </message>
    <message>
        <source>Mass-matrix form</source>
        <translation>Form mit Massenmatrix</translation>
    </message>
    <message>
        <source>The forces of constraints and contacts add to the right side.</source>
        <translation>Die Zwangs- und Kontaktkräfte kommen zur rechten Seite hinzu.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>At an impact the coordinates stay, and an impulse P makes each momentum jump:</source>
        <translation>Bei einem Stoß bleiben die Koordinaten, und ein Kraftstoß P lässt jeden Impuls springen:</translation>
    </message>
    <message>
        <source>Its size follows from the restitution e, by which the gap opens again:</source>
        <translation>Seine Größe folgt aus der Stoßzahl e, mit der sich der Abstand wieder öffnet:</translation>
    </message>
    <message>
        <source>For e = 1 that is the energy condition: the Hamiltonian changes only by the work of a wall that moves.</source>
        <translation>Für e = 1 ist das die Energiebedingung: Die Hamilton-Funktion ändert sich nur um die Arbeit einer bewegten Wand.</translation>
    </message>
    <message>
        <source>The constraints add impulses of their own, which keep them true.</source>
        <translation>Die Zwangsbedingungen steuern eigene Kraftstöße bei, durch die sie erfüllt bleiben.</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Bei %1:</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>While a slip s is not 0, friction acts against it, in proportion to the normal force λ:</source>
        <translation>Solange die Gleitgeschwindigkeit s nicht 0 ist, wirkt ihr die Reibung entgegen, proportional zur Normalkraft λ:</translation>
    </message>
    <message>
        <source>It sticks, with whatever force keeps s at 0, as long as that force is within its limit:</source>
        <translation>Der Körper haftet mit der Kraft, die s bei 0 hält, solange sie ihre Grenze nicht überschreitet:</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>%1 acts when this turns true:</source>
        <translation>%1 wirkt, wenn dies wahr wird:</translation>
    </message>
    <message>
        <source>It releases %1, whose force is 0 from then on.</source>
        <translation>Er löst %1; deren Kraft ist von da an 0.</translation>
    </message>
    <message>
        <source>It engages %1, by a plastic impact. Until then its force is 0.</source>
        <translation>Er schaltet %1 durch einen plastischen Stoß ein. Bis dahin ist deren Kraft 0.</translation>
    </message>
    <message>
        <source>Momenta and Hamiltonian</source>
        <translation>Impulse und Hamilton-Funktion</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because the Lagrangian depends on time.</source>
        <translation>Die Hamilton-Funktion ist nicht erhalten, weil die Lagrange-Funktion von der Zeit abhängt.</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because dissipation or applied forces do work.</source>
        <translation>Die Hamilton-Funktion ist nicht erhalten, weil Dissipation oder eingeprägte Kräfte Arbeit verrichten.</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved while something slides against friction.</source>
        <translation>Die Hamilton-Funktion ist nicht erhalten, solange etwas gegen Reibung gleitet.</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because a constraint or wall moves, and so does work.</source>
        <translation>Die Hamilton-Funktion ist nicht erhalten, weil sich eine Zwangsbedingung oder Wand bewegt und so Arbeit verrichtet.</translation>
    </message>
    <message>
        <source>What is conserved</source>
        <translation>Was erhalten bleibt</translation>
    </message>
    <message>
        <source>This holds between triggers, which may change any of it.</source>
        <translation>Das gilt zwischen den Auslösern, die alles davon ändern können.</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>The coordinate %1 is cyclic: the Lagrangian does not hold it, and no force acts on it.</source>
        <translation>Die Koordinate %1 ist zyklisch: Die Lagrange-Funktion enthält sie nicht, und keine Kraft wirkt auf sie.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is conserved between impacts, and through elastic ones.</source>
        <translation>Nichts hängt von der Zeit ab oder dissipiert; die Hamilton-Funktion bleibt also zwischen Stößen und bei elastischen Stößen erhalten.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is conserved.</source>
        <translation>Nichts hängt von der Zeit ab oder dissipiert; die Hamilton-Funktion bleibt also erhalten.</translation>
    </message>
    <message>
        <source>The derivation is shown for up to %1 coordinates. The command “lagrange-lab equations” prints the equations of larger systems.</source>
        <translation>Die Herleitung wird für bis zu %1 Koordinaten gezeigt. Der Befehl „lagrange-lab equations“ gibt die Gleichungen größerer Systeme aus.</translation>
    </message>
    <message>
        <source>“%1” changes during the run, but this value must be a number or a formula of parameters.</source>
        <translation>„%1“ ändert sich während des Laufs, doch dieser Wert muss eine Zahl oder eine Formel aus Parametern sein.</translation>
    </message>
    <message>
        <source>“%1” changes during the run, and a result is one number. Write final(%1), highest(%1), lowest(%1) or integral(%1).</source>
        <translation>„%1“ ändert sich während des Laufs, und ein Ergebnis ist eine einzige Zahl. Schreiben Sie final(%1), highest(%1), lowest(%1) oder integral(%1).</translation>
    </message>
    <message>
        <source>“%1” cannot stand here: this formula may depend on the coordinates and t, but not on rates or forces.</source>
        <translation>„%1“ kann hier nicht stehen: Diese Formel darf von den Koordinaten und t abhängen, aber nicht von Geschwindigkeiten oder Kräften.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here: accelerations and constraint forces are results, which only outputs, charts and the scene can use.</source>
        <translation>„%1“ kann hier nicht stehen: Beschleunigungen und Zwangskräfte sind Ergebnisse, die nur Ausgaben, Diagramme und die Szene nutzen können.</translation>
    </message>
    <message>
        <source>Definitions and frames are nested here more deeply than the limit of %1 levels.</source>
        <translation>Definitionen und Bezugssysteme sind hier tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1(…) cannot stand inside another of its kind.</source>
        <translation>%1(…) kann nicht in einem anderen seiner Art stehen.</translation>
    </message>
    <message>
        <source>The rate of an acceleration or of a force is not available.</source>
        <translation>Die Zeitableitung einer Beschleunigung oder Kraft ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Hier wird durch null geteilt.</translation>
    </message>
    <message>
        <source>“%1” belongs to a twin. Only outputs, charts and the scene can use it.</source>
        <translation>„%1“ gehört zu einem Zwilling. Nur Ausgaben, Diagramme und die Szene können es nutzen.</translation>
    </message>
    <message>
        <source>result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>These depend on one another in a circle: %1.</source>
        <translation>Diese hängen im Kreis voneinander ab: %1.</translation>
    </message>
    <message>
        <source>There is no frame called “%1”.</source>
        <translation>Es gibt kein Bezugssystem namens „%1“.</translation>
    </message>
    <message>
        <source>There is no frame called “%1”. Did you mean “%2”?</source>
        <translation>Es gibt kein Bezugssystem namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>Bezugssystem %1</translation>
    </message>
    <message>
        <source>“%1” is not available here. Outputs and charts can use the energies that [dynamics] gives.</source>
        <translation>„%1“ ist hier nicht verfügbar. Ausgaben und Diagramme können die Energien nutzen, die [dynamics] angibt.</translation>
    </message>
    <message>
        <source>“%1” is not defined. Did you mean “%2”? A space separates names that are multiplied.</source>
        <translation>„%1“ ist nicht definiert. Meinten Sie „%2“? Ein Leerzeichen trennt Namen, die multipliziert werden.</translation>
    </message>
    <message>
        <source>The result “%1” is known only after the run, so it cannot stand here.</source>
        <translation>Das Ergebnis „%1“ ist erst nach dem Lauf bekannt und kann daher hier nicht stehen.</translation>
    </message>
    <message>
        <source>“e” is not defined. For the exponential function, write exp(x).</source>
        <translation>„e“ ist nicht definiert. Für die Exponentialfunktion schreiben Sie exp(x).</translation>
    </message>
    <message>
        <source>“%1” is not defined. Did you mean “%2”?</source>
        <translation>„%1“ ist nicht definiert. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is not a parameter, a coordinate or a coordinate&apos;s rate.</source>
        <translation>„%1“ ist weder ein Parameter noch eine Koordinate oder deren Geschwindigkeit.</translation>
    </message>
    <message>
        <source>“%1” is not a parameter, a coordinate or a coordinate&apos;s rate. Did you mean “%2”?</source>
        <translation>„%1“ ist weder ein Parameter noch eine Koordinate oder deren Geschwindigkeit. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” does not depend on any coordinate, so no force can make it hold.</source>
        <translation>„%1“ hängt von keiner Koordinate ab; keine Kraft kann es also erzwingen.</translation>
    </message>
    <message>
        <source>The constraint “%1” must be linear in the rates, as x&apos; = R phi&apos; is.</source>
        <translation>Die Zwangsbedingung „%1“ muss in den Geschwindigkeiten linear sein, wie x&apos; = R phi&apos;.</translation>
    </message>
    <message>
        <source>The slip of “%1” must hold rates and be linear in them, as x&apos; - R phi&apos; is.</source>
        <translation>Die Gleitgeschwindigkeit von „%1“ muss Geschwindigkeiten enthalten und in ihnen linear sein, wie x&apos; - R phi&apos;.</translation>
    </message>
    <message>
        <source>The coordinate %1 has no inertia: the kinetic energy needs a term such as 1/2 m %1&apos;^2.</source>
        <translation>Die Koordinate %1 hat keine Trägheit: Die kinetische Energie braucht einen Term wie 1/2 m %1&apos;^2.</translation>
    </message>
    <message>
        <source>a pure number</source>
        <translation>eine reine Zahl</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 ist</translation>
    </message>
    <message>
        <source>The unit “%1” is only a label, and is not converted: angles are in radians. Write 30 deg as the value, and rad as the unit.</source>
        <translation>Die Einheit „%1“ ist nur eine Beschriftung und wird nicht umgerechnet: Winkel sind im Bogenmaß. Schreiben Sie 30 deg als Wert und rad als Einheit.</translation>
    </message>
    <message>
        <source>The unit “%1” is only a label, and is not converted: %2 is used just as it stands. Give it in SI units, or all else in units that match.</source>
        <translation>Die Einheit „%1“ ist nur eine Beschriftung und wird nicht umgerechnet: %2 wird so verwendet, wie es dasteht. Geben Sie es in SI-Einheiten an, oder alles andere in passenden Einheiten.</translation>
    </message>
    <message>
        <source>The units do not fit: “%1” is %2, but “%3” is %4.</source>
        <translation>Die Einheiten passen nicht: „%1“ ist %2, aber „%3“ ist %4.</translation>
    </message>
    <message>
        <source>The units do not fit: %1 takes a pure number, but “%2” is %3.</source>
        <translation>Die Einheiten passen nicht: %1 erwartet eine reine Zahl, aber „%2“ ist %3.</translation>
    </message>
    <message>
        <source>an exponent</source>
        <translation>ein Exponent</translation>
    </message>
    <message>
        <source>The units do not fit: “%1” is %2, but %3 %4.</source>
        <translation>Die Einheiten passen nicht: „%1“ ist %2, aber %3 %4.</translation>
    </message>
    <message>
        <source>an energy is</source>
        <translation>eine Energie ist</translation>
    </message>
    <message>
        <source>the dissipation is</source>
        <translation>die Dissipation ist</translation>
    </message>
    <message>
        <source>gravity is</source>
        <translation>die Fallbeschleunigung ist</translation>
    </message>
    <message>
        <source>a force on %1 is</source>
        <translation>eine Kraft auf %1 ist</translation>
    </message>
    <message>
        <source>a place is</source>
        <translation>ein Ort ist</translation>
    </message>
    <message>
        <source>an angle is</source>
        <translation>ein Winkel ist</translation>
    </message>
    <message>
        <source>a mass is</source>
        <translation>eine Masse ist</translation>
    </message>
    <message>
        <source>a moment of inertia is</source>
        <translation>ein Trägheitsmoment ist</translation>
    </message>
    <message>
        <source>Written out, an equation would have more than %1 symbols, which is the limit. The system can still be run.</source>
        <translation>Ausgeschrieben hätte eine Gleichung mehr als die erlaubten %1 Symbole. Das System lässt sich trotzdem rechnen.</translation>
    </message>
    <message>
        <source>An analysis&apos;s name has from 1 to 60 characters.</source>
        <translation>Der Name einer Analyse hat 1 bis 60 Zeichen.</translation>
    </message>
    <message>
        <source>Give either “every”, a period, or “when”, a formula that rises through 0.</source>
        <translation>Geben Sie entweder „every“ an, eine Periode, oder „when“, eine Formel, die steigend durch 0 geht.</translation>
    </message>
    <message>
        <source>There are more analyses than the limit of %1.</source>
        <translation>Es gibt mehr Analysen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>Another chart or analysis is already called “%1”.</source>
        <translation>Ein anderes Diagramm oder eine Analyse heißt schon „%1“.</translation>
    </message>
    <message>
        <source>There are %1 entries here, and the limit is %2.</source>
        <translation>Hier stehen %1 Einträge; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>A name has from 1 to 60 characters.</source>
        <translation>Ein Name hat 1 bis 60 Zeichen.</translation>
    </message>
    <message>
        <source>The name “%1” is already used on line %2.</source>
        <translation>Der Name „%1“ wird schon in Zeile %2 verwendet.</translation>
    </message>
    <message>
        <source>The entry to be changed is no longer in the file.</source>
        <translation>Der zu ändernde Eintrag steht nicht mehr in der Datei.</translation>
    </message>
    <message>
        <source>Each coordinate has one already. Add a coordinate first.</source>
        <translation>Jede Koordinate hat schon eine. Fügen Sie zuerst eine Koordinate hinzu.</translation>
    </message>
    <message>
        <source>The key “%1” is not known. Did you mean “%2”?</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The key “%1” belongs at the top of the file, above the first [heading].</source>
        <translation>Der Schlüssel „%1“ gehört an den Anfang der Datei, vor die erste [Überschrift].</translation>
    </message>
    <message>
        <source>The key “%1” is not known. The keys here are: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Hier gibt es: %2.</translation>
    </message>
    <message>
        <source>A table is expected here, written under a [heading] or as { key = value }.</source>
        <translation>Hier wird eine Tabelle erwartet, unter einer [Überschrift] oder als { Schlüssel = Wert }.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Each of these needs a heading in double brackets: [[%1]].</source>
        <translation>Jeder dieser Einträge braucht eine Überschrift in doppelten Klammern: [[%1]].</translation>
    </message>
    <message>
        <source>A list in square brackets is expected here.</source>
        <translation>Hier wird eine Liste in eckigen Klammern erwartet.</translation>
    </message>
    <message>
        <source>Text in quotation marks is expected here.</source>
        <translation>Hier wird Text in Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>Either true or false is expected here, without quotation marks.</source>
        <translation>Hier wird true oder false erwartet, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>A finite number, or a formula in quotation marks, is expected here.</source>
        <translation>Hier wird eine endliche Zahl oder eine Formel in Anführungszeichen erwartet.</translation>
    </message>
    <message>
        <source>Two values are expected here, in square brackets.</source>
        <translation>Hier werden zwei Werte in eckigen Klammern erwartet.</translation>
    </message>
    <message>
        <source>Two or three values are expected here: [x, y] or [x, y, z].</source>
        <translation>Hier werden zwei oder drei Werte erwartet: [x, y] oder [x, y, z].</translation>
    </message>
    <message>
        <source>A key with a dot in it needs quotation marks, as &quot;B.x&quot;.</source>
        <translation>Ein Schlüssel mit einem Punkt braucht Anführungszeichen, wie &quot;B.x&quot;.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation>Die Datei ist kein UTF-8-Text. Speichern Sie sie erneut mit der Kodierung UTF-8.</translation>
    </message>
    <message>
        <source>A preset sets what has a slider, and “%1” has none.</source>
        <translation>Eine Voreinstellung setzt, was einen Regler hat, und „%1“ hat keinen.</translation>
    </message>
    <message>
        <source>A preset sets what has a slider, and “%1” has none. Did you mean “%2”?</source>
        <translation>Eine Voreinstellung setzt, was einen Regler hat, und „%1“ hat keinen. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>There is no preset “%1”, and this file has none.</source>
        <translation>Es gibt keine Voreinstellung „%1“; diese Datei hat gar keine.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: “%2”.</source>
        <translation>Es gibt keine Voreinstellung „%1“. Die Voreinstellungen sind: „%2“.</translation>
    </message>
    <message>
        <source>A path&apos;s name has from 1 to 60 characters.</source>
        <translation>Der Name einer Bahn hat 1 bis 60 Zeichen.</translation>
    </message>
    <message>
        <source>A spline has at most %1 points.</source>
        <translation>Ein Spline hat höchstens %1 Punkte.</translation>
    </message>
    <message>
        <source>A file has either [coordinates] or [ramps], and “%1” belongs with coordinates.</source>
        <translation>Eine Datei hat entweder [coordinates] oder [ramps], und „%1“ gehört zu Koordinaten.</translation>
    </message>
    <message>
        <source>There are more paths than the limit of %1.</source>
        <translation>Es gibt mehr Bahnen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>There is nothing to race: add a path under [[ramps.paths]].</source>
        <translation>Nichts nimmt am Rennen teil: Fügen Sie unter [[ramps.paths]] eine Bahn hinzu.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Use letters, digits and _, starting with a letter.</source>
        <translation>„%1“ kann kein Name sein. Verwenden Sie Buchstaben, Ziffern und _, am Anfang einen Buchstaben.</translation>
    </message>
    <message>
        <source>The name “%1” is taken: t, pi, deg and the functions keep their meanings. Choose another.</source>
        <translation>Der Name „%1“ ist vergeben: t, pi, deg und die Funktionen behalten ihre Bedeutung. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The format is a whole number, from 1.</source>
        <translation>Das Format ist eine ganze Zahl ab 1.</translation>
    </message>
    <message>
        <source>This file has format %1, from a later release. This program reads up to format %2.</source>
        <translation>Diese Datei hat das Format %1 aus einer späteren Version. Dieses Programm liest bis Format %2.</translation>
    </message>
    <message>
        <source>“%1” is not a coordinate. The coordinates are: %2.</source>
        <translation>„%1“ ist keine Koordinate. Die Koordinaten sind: %2.</translation>
    </message>
    <message>
        <source>Give either a lagrangian, or kinetic and potential, not both.</source>
        <translation>Geben Sie entweder lagrangian oder kinetic und potential an, nicht beides.</translation>
    </message>
    <message>
        <source>[accelerations] replaces [dynamics] and [forces]. Give one or the other.</source>
        <translation>[accelerations] ersetzt [dynamics] und [forces]. Geben Sie das eine oder das andere an.</translation>
    </message>
    <message>
        <source>The acceleration of %1 is missing.</source>
        <translation>Die Beschleunigung von %1 fehlt.</translation>
    </message>
    <message>
        <source>A frame&apos;s mass or inertia has no effect beside [accelerations]. Remove it, or use [dynamics].</source>
        <translation>Masse und Trägheitsmoment eines Bezugssystems wirken neben [accelerations] nicht. Entfernen Sie sie, oder verwenden Sie [dynamics].</translation>
    </message>
    <message>
        <source>Friction needs a slip: the speed at which “%1” slides, such as slip = &quot;x&apos;&quot;.</source>
        <translation>Reibung braucht die Geschwindigkeit, mit der „%1“ gleitet, etwa slip = &quot;x&apos;&quot;.</translation>
    </message>
    <message>
        <source>“%1” is not a constraint, and this file has none.</source>
        <translation>„%1“ ist keine Zwangsbedingung; diese Datei hat gar keine.</translation>
    </message>
    <message>
        <source>“%1” is not a constraint. The constraints are: %2.</source>
        <translation>„%1“ ist keine Zwangsbedingung. Die Zwangsbedingungen sind: %2.</translation>
    </message>
    <message>
        <source>There are more coordinates than the limit of %1.</source>
        <translation>Es gibt mehr Koordinaten als die erlaubten %1.</translation>
    </message>
    <message>
        <source>There are more twins than the limit of %1.</source>
        <translation>Es gibt mehr Zwillinge als die erlaubten %1.</translation>
    </message>
    <message>
        <source>A frame is already called “%1”. Give the twin another name.</source>
        <translation>Ein Bezugssystem heißt schon „%1“. Geben Sie dem Zwilling einen anderen Namen.</translation>
    </message>
    <message>
        <source>A rope takes either from and to, or at least two points.</source>
        <translation>Ein Seil braucht entweder from und to oder mindestens zwei Punkte.</translation>
    </message>
    <message>
        <source>A chart draws from 1 to %1 formulas.</source>
        <translation>Ein Diagramm zeichnet 1 bis %1 Formeln.</translation>
    </message>
    <message>
        <source>There are more charts than the limit of %1.</source>
        <translation>Es gibt mehr Diagramme als die erlaubten %1.</translation>
    </message>
    <message>
        <source>The version of the file format.</source>
        <translation>Die Version des Dateiformats.</translation>
    </message>
    <message>
        <source>The name of the experiment.</source>
        <translation>Der Name des Versuchs.</translation>
    </message>
    <message>
        <source>Markdown, shown beside the experiment.</source>
        <translation>Markdown, das neben dem Versuch steht.</translation>
    </message>
    <message>
        <source>Constants, each with a slider.</source>
        <translation>Konstanten, jede mit einem Regler.</translation>
    </message>
    <message>
        <source>What moves, and where it starts.</source>
        <translation>Was sich bewegt und wo es startet.</translation>
    </message>
    <message>
        <source>The energies.</source>
        <translation>Die Energien.</translation>
    </message>
    <message>
        <source>Generalised forces on coordinates.</source>
        <translation>Generalisierte Kräfte auf Koordinaten.</translation>
    </message>
    <message>
        <source>Each coordinate&apos;s acceleration, in place of energies.</source>
        <translation>Die Beschleunigung jeder Koordinate, anstelle von Energien.</translation>
    </message>
    <message>
        <source>Equations that always hold.</source>
        <translation>Gleichungen, die immer gelten.</translation>
    </message>
    <message>
        <source>Gaps that are never negative.</source>
        <translation>Abstände, die nie negativ sind.</translation>
    </message>
    <message>
        <source>What happens at the instant when a condition turns true.</source>
        <translation>Was in dem Augenblick geschieht, in dem eine Bedingung wahr wird.</translation>
    </message>
    <message>
        <source>Extra columns.</source>
        <translation>Zusätzliche Spalten.</translation>
    </message>
    <message>
        <source>One number each, from the whole run.</source>
        <translation>Je eine Zahl aus dem ganzen Lauf.</translation>
    </message>
    <message>
        <source>The same system again, with changes.</source>
        <translation>Dasselbe System noch einmal, mit Änderungen.</translation>
    </message>
    <message>
        <source>A race down paths between two ends, in place of coordinates.</source>
        <translation>Ein Rennen auf Bahnen zwischen zwei Enden, anstelle von Koordinaten.</translation>
    </message>
    <message>
        <source>How long to run, and by which method.</source>
        <translation>Wie lange und mit welchem Verfahren gerechnet wird.</translation>
    </message>
    <message>
        <source>How the scene is seen.</source>
        <translation>Wie die Szene gesehen wird.</translation>
    </message>
    <message>
        <source>What the scene shows.</source>
        <translation>Was die Szene zeigt.</translation>
    </message>
    <message>
        <source>Sections, diagrams, maps, exponents, spectra and modes.</source>
        <translation>Schnitte, Diagramme, Karten, Exponenten, Spektren und Eigenschwingungen.</translation>
    </message>
    <message>
        <source>The chart panes.</source>
        <translation>Die Diagrammbereiche.</translation>
    </message>
    <message>
        <source>Named sets of values, applied from the Presets menu or by a link in the notes.</source>
        <translation>Benannte Wertesätze, anwendbar über das Menü Voreinstellungen oder einen Link in den Notizen.</translation>
    </message>
    <message>
        <source>Questions with a number for an answer, which follows the sliders.</source>
        <translation>Fragen mit einer Zahl als Lösung, die den Reglern folgt.</translation>
    </message>
    <message>
        <source>Measured values, which the charts draw over the model.</source>
        <translation>Gemessene Werte, die die Diagramme über das Modell zeichnen.</translation>
    </message>
    <message>
        <source>What the last fit to the measurements found.</source>
        <translation>Was die letzte Anpassung an die Messwerte ergab.</translation>
    </message>
    <message>
        <source>The student&apos;s part of the report.</source>
        <translation>Der Teil des Berichts, den die Lernenden schreiben.</translation>
    </message>
    <message>
        <source>A number, or a formula of other parameters.</source>
        <translation>Eine Zahl oder eine Formel aus anderen Parametern.</translation>
    </message>
    <message>
        <source>A label; nothing is converted.</source>
        <translation>Eine Beschriftung; nichts wird umgerechnet.</translation>
    </message>
    <message>
        <source>The left end of the slider.</source>
        <translation>Das linke Ende des Reglers.</translation>
    </message>
    <message>
        <source>The right end of the slider.</source>
        <translation>Das rechte Ende des Reglers.</translation>
    </message>
    <message>
        <source>A few words on what it is.</source>
        <translation>Ein paar Worte dazu, was es ist.</translation>
    </message>
    <message>
        <source>The value at t = 0, or &quot;auto&quot; to solve it from the constraints.</source>
        <translation>Der Wert bei t = 0, oder &quot;auto&quot;, um ihn aus den Zwangsbedingungen zu bestimmen.</translation>
    </message>
    <message>
        <source>The rate at t = 0, or &quot;auto&quot; to solve it from the constraints.</source>
        <translation>Die Geschwindigkeit bei t = 0, oder &quot;auto&quot;, um sie aus den Zwangsbedingungen zu bestimmen.</translation>
    </message>
    <message>
        <source>A formula, for which the name then stands.</source>
        <translation>Eine Formel, für die dann der Name steht.</translation>
    </message>
    <message>
        <source>The generalised force on this coordinate.</source>
        <translation>Die generalisierte Kraft auf diese Koordinate.</translation>
    </message>
    <message>
        <source>The acceleration of this coordinate.</source>
        <translation>Die Beschleunigung dieser Koordinate.</translation>
    </message>
    <message>
        <source>The kinetic energy, such as 1/2 m x&apos;^2.</source>
        <translation>Die kinetische Energie, etwa 1/2 m x&apos;^2.</translation>
    </message>
    <message>
        <source>The potential energy, such as 1/2 k x^2.</source>
        <translation>Die potentielle Energie, etwa 1/2 k x^2.</translation>
    </message>
    <message>
        <source>The Lagrangian, in place of the two energies.</source>
        <translation>Anstelle der beiden Energien.</translation>
    </message>
    <message>
        <source>Rayleigh&apos;s dissipation function.</source>
        <translation>Die Rayleighsche Dissipationsfunktion.</translation>
    </message>
    <message>
        <source>The frame that this one is placed in.</source>
        <translation>Das Bezugssystem, in dem dieses liegt.</translation>
    </message>
    <message>
        <source>The origin&apos;s x in the parent.</source>
        <translation>Das x des Ursprungs im übergeordneten System.</translation>
    </message>
    <message>
        <source>The origin&apos;s y in the parent.</source>
        <translation>Das y des Ursprungs im übergeordneten System.</translation>
    </message>
    <message>
        <source>A mass at the origin.</source>
        <translation>Eine Masse im Ursprung.</translation>
    </message>
    <message>
        <source>Its force is the column NAME.force.</source>
        <translation>Die Kraft steht in der Spalte NAME.force.</translation>
    </message>
    <message>
        <source>An equation in the coordinates, or one that is linear in the rates.</source>
        <translation>Eine Gleichung in den Koordinaten, oder eine, die in den Geschwindigkeiten linear ist.</translation>
    </message>
    <message>
        <source>μ: a force of μ times its force acts against the slip. That is the column NAME.friction.</source>
        <translation>μ: Das μ-Fache der Kraft wirkt dem Gleiten entgegen. Das ist die Spalte NAME.friction.</translation>
    </message>
    <message>
        <source>The μ up to which it sticks. Left out, it is the same as friction.</source>
        <translation>Das μ, bis zu dem es haftet. Fehlt es, gilt das der Gleitreibung.</translation>
    </message>
    <message>
        <source>Whether it holds from the start. If not, a trigger can engage it.</source>
        <translation>Ob sie von Anfang an gilt. Wenn nicht, kann ein Auslöser sie einschalten.</translation>
    </message>
    <message>
        <source>The unit of its force.</source>
        <translation>Die Einheit der Kraft.</translation>
    </message>
    <message>
        <source>The point of the body on which the scene draws its force.</source>
        <translation>Der Punkt des Körpers, an dem die Szene die Kraft zeichnet.</translation>
    </message>
    <message>
        <source>A formula of the coordinates that is never negative.</source>
        <translation>Eine Formel der Koordinaten, die nie negativ ist.</translation>
    </message>
    <message>
        <source>The share of the approach speed that an impact gives back, from 0 to 1.</source>
        <translation>Der Anteil der Aufprallgeschwindigkeit, den ein Stoß zurückgibt, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The point of the body on which the scene draws its force and impacts.</source>
        <translation>Der Punkt des Körpers, an dem die Szene Kraft und Stöße zeichnet.</translation>
    </message>
    <message>
        <source>What the list of events calls it.</source>
        <translation>Wie er in der Liste der Ereignisse heißt.</translation>
    </message>
    <message>
        <source>A condition, such as t &gt; 2. It acts each time that it turns true.</source>
        <translation>Eine Bedingung wie t &gt; 2. Sie wirkt jedes Mal, wenn sie wahr wird.</translation>
    </message>
    <message>
        <source>New values of coordinates, rates or parameters.</source>
        <translation>Neue Werte von Koordinaten, Geschwindigkeiten oder Parametern.</translation>
    </message>
    <message>
        <source>A constraint that it switches off.</source>
        <translation>Eine Zwangsbedingung, die er ausschaltet.</translation>
    </message>
    <message>
        <source>A constraint that it switches on, by a plastic impact.</source>
        <translation>Eine Zwangsbedingung, die er durch einen plastischen Stoß einschaltet.</translation>
    </message>
    <message>
        <source>A formula of any columns.</source>
        <translation>Eine Formel aus beliebigen Spalten.</translation>
    </message>
    <message>
        <source>Its columns are called NAME.column.</source>
        <translation>Seine Spalten heißen NAME.Spalte.</translation>
    </message>
    <message>
        <source>Parameters, starts and start rates that differ. Names in the formulas mean the original&apos;s values.</source>
        <translation>Abweichende Parameter, Startwerte und Startgeschwindigkeiten. Namen in den Formeln meinen die Werte des Originals.</translation>
    </message>
    <message>
        <source>Its own method, in place of the run&apos;s.</source>
        <translation>Ein eigenes Verfahren statt dem des Laufs.</translation>
    </message>
    <message>
        <source>Its own step, in place of the run&apos;s.</source>
        <translation>Eine eigene Schrittweite statt der des Laufs.</translation>
    </message>
    <message>
        <source>The end A, as [x, y] in metres.</source>
        <translation>Das Ende A, als [x, y] in Metern.</translation>
    </message>
    <message>
        <source>The end B, as [x, y] in metres.</source>
        <translation>Das Ende B, als [x, y] in Metern.</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>Die Fallbeschleunigung.</translation>
    </message>
    <message>
        <source>μ: a force of μ times the normal force acts against the motion.</source>
        <translation>μ: Das μ-Fache der Normalkraft wirkt der Bewegung entgegen.</translation>
    </message>
    <message>
        <source>I/(m r²) of a body that rolls without slipping: 2/5 for a ball.</source>
        <translation>I/(m r²) eines Körpers, der ohne Gleiten rollt: 2/5 für eine Kugel.</translation>
    </message>
    <message>
        <source>A first guess for the cycloid&apos;s radius and final parameter. No result depends on it.</source>
        <translation>Ein Schätzwert für Radius und Endparameter der Zykloide. Kein Ergebnis hängt davon ab.</translation>
    </message>
    <message>
        <source>Draw the wheel that rolls out the cycloid.</source>
        <translation>Das Rad zeichnen, das die Zykloide abrollt.</translation>
    </message>
    <message>
        <source>The paths that race.</source>
        <translation>Die Bahnen im Rennen.</translation>
    </message>
    <message>
        <source>What the table and the legends call it.</source>
        <translation>Wie sie in Tabelle und Legenden heißt.</translation>
    </message>
    <message>
        <source>Which path it is.</source>
        <translation>Welche Bahn es ist.</translation>
    </message>
    <message>
        <source>Where the body starts from rest, as a share of the length.</source>
        <translation>Wo der Körper aus der Ruhe startet, als Anteil der Länge.</translation>
    </message>
    <message>
        <source>A formula of u, from 0 to 1. Leave it out if y is a formula of x.</source>
        <translation>Eine Formel in u, von 0 bis 1. Entfällt, wenn y eine Formel in x ist.</translation>
    </message>
    <message>
        <source>A formula of x, or of u. The ends are x_A, y_A, x_B and y_B.</source>
        <translation>Eine Formel in x oder in u. Die Enden sind x_A, y_A, x_B und y_B.</translation>
    </message>
    <message>
        <source>The points between the ends that a spline runs through.</source>
        <translation>Die Punkte zwischen den Enden, durch die ein Spline läuft.</translation>
    </message>
    <message>
        <source>The length of the run.</source>
        <translation>Die Länge des Laufs.</translation>
    </message>
    <message>
        <source>A condition, such as y &lt; 0. The run ends when it turns true.</source>
        <translation>Eine Bedingung wie y &lt; 0. Der Lauf endet, wenn sie wahr wird.</translation>
    </message>
    <message>
        <source>The time between two rows of the table.</source>
        <translation>Die Zeit zwischen zwei Zeilen der Tabelle.</translation>
    </message>
    <message>
        <source>auto is adaptive and accurate; the others take a fixed step and show their true error.</source>
        <translation>auto ist adaptiv und genau; die anderen haben eine feste Schrittweite und zeigen ihren wahren Fehler.</translation>
    </message>
    <message>
        <source>The step of the fixed-step methods.</source>
        <translation>Die Schrittweite der Verfahren mit festem Schritt.</translation>
    </message>
    <message>
        <source>The error that auto allows in a step, relative to each quantity&apos;s own size.</source>
        <translation>Der Fehler, den auto je Schritt zulässt, bezogen auf den Betrag jeder Größe.</translation>
    </message>
    <message>
        <source>Simulated time for each second of playback.</source>
        <translation>Simulierte Zeit je Sekunde Wiedergabe.</translation>
    </message>
    <message>
        <source>Where the camera starts.</source>
        <translation>Wo die Kamera anfangs steht.</translation>
    </message>
    <message>
        <source>A frame that the camera follows.</source>
        <translation>Ein Bezugssystem, dem die Kamera folgt.</translation>
    </message>
    <message>
        <source>How far each twin is drawn from the one before.</source>
        <translation>Wie weit jeder Zwilling vom vorigen entfernt gezeichnet wird.</translation>
    </message>
    <message>
        <source>Draw each frame&apos;s axes and name.</source>
        <translation>Achsen und Namen jedes Bezugssystems zeichnen.</translation>
    </message>
    <message>
        <source>Draw constraint and contact forces as arrows.</source>
        <translation>Zwangs- und Kontaktkräfte als Pfeile zeichnen.</translation>
    </message>
    <message>
        <source>Which shape it is.</source>
        <translation>Welche Form es ist.</translation>
    </message>
    <message>
        <source>The frame in which it is placed.</source>
        <translation>Das Bezugssystem, in dem sie liegt.</translation>
    </message>
    <message>
        <source>A colour&apos;s name, or #rrggbb.</source>
        <translation>Der Name einer Farbe, oder #rrggbb.</translation>
    </message>
    <message>
        <source>Its place, as [x, y] or [x, y, z].</source>
        <translation>Der Ort, als [x, y] oder [x, y, z].</translation>
    </message>
    <message>
        <source>One end.</source>
        <translation>Das eine Ende.</translation>
    </message>
    <message>
        <source>The other end.</source>
        <translation>Das andere Ende.</translation>
    </message>
    <message>
        <source>The points that a rope runs through.</source>
        <translation>Die Punkte, durch die ein Seil läuft.</translation>
    </message>
    <message>
        <source>Width, height and depth.</source>
        <translation>Breite, Höhe und Tiefe.</translation>
    </message>
    <message>
        <source>Its radius.</source>
        <translation>Der Radius.</translation>
    </message>
    <message>
        <source>Its turn, anticlockwise.</source>
        <translation>Die Drehung, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The direction of a pulley&apos;s axle.</source>
        <translation>Die Richtung der Achse einer Rolle.</translation>
    </message>
    <message>
        <source>From an arrow&apos;s tail to its tip.</source>
        <translation>Vom Fuß eines Pfeils bis zur Spitze.</translation>
    </message>
    <message>
        <source>The number of turns in a spring.</source>
        <translation>Die Zahl der Windungen einer Feder.</translation>
    </message>
    <message>
        <source>How far back in time a trail reaches.</source>
        <translation>Wie weit eine Spur zeitlich zurückreicht.</translation>
    </message>
    <message>
        <source>What a label says.</source>
        <translation>Was eine Beschriftung sagt.</translation>
    </message>
    <message>
        <source>A number that a label shows after its text.</source>
        <translation>Eine Zahl, die eine Beschriftung nach ihrem Text zeigt.</translation>
    </message>
    <message>
        <source>The title of the pane.</source>
        <translation>Der Titel des Bereichs.</translation>
    </message>
    <message>
        <source>The column or formula along the horizontal axis.</source>
        <translation>Die Spalte oder Formel auf der waagerechten Achse.</translation>
    </message>
    <message>
        <source>The columns or formulas to draw.</source>
        <translation>Die zu zeichnenden Spalten oder Formeln.</translation>
    </message>
    <message>
        <source>The unit of the vertical axis, if it shows formulas.</source>
        <translation>Die Einheit der senkrechten Achse, wenn sie Formeln zeigt.</translation>
    </message>
    <message>
        <source>A logarithmic horizontal axis.</source>
        <translation>Eine logarithmische waagerechte Achse.</translation>
    </message>
    <message>
        <source>A logarithmic vertical axis.</source>
        <translation>Eine logarithmische senkrechte Achse.</translation>
    </message>
    <message>
        <source>Wrap the horizontal values into -pi to pi.</source>
        <translation>Die waagerechten Werte auf -pi bis pi falten.</translation>
    </message>
    <message>
        <source>Wrap the vertical values into -pi to pi.</source>
        <translation>Die senkrechten Werte auf -pi bis pi falten.</translation>
    </message>
    <message>
        <source>The same scale on both axes, so that a circle is round.</source>
        <translation>Gleicher Maßstab auf beiden Achsen, damit ein Kreis rund ist.</translation>
    </message>
    <message>
        <source>Draw each curve for every twin.</source>
        <translation>Jede Kurve für jeden Zwilling zeichnen.</translation>
    </message>
    <message>
        <source>Which analysis it is.</source>
        <translation>Welche Analyse es ist.</translation>
    </message>
    <message>
        <source>From and to, along the vertical axis.</source>
        <translation>Von und bis, auf der senkrechten Achse.</translation>
    </message>
    <message>
        <source>How many values are tried along an axis.</source>
        <translation>Wie viele Werte je Achse probiert werden.</translation>
    </message>
    <message>
        <source>The period at which the runs are read, such as the drive&apos;s.</source>
        <translation>Die Periode, mit der die Läufe abgelesen werden, etwa die des Antriebs.</translation>
    </message>
    <message>
        <source>In place of a period: the runs are read where this rises through 0.</source>
        <translation>Statt einer Periode: ablesen, wo dies steigend durch 0 geht.</translation>
    </message>
    <message>
        <source>Nothing is read before this time, so that the start can die away.</source>
        <translation>Vor dieser Zeit wird nichts abgelesen, damit der Start abklingen kann.</translation>
    </message>
    <message>
        <source>The length of each run, in place of the project&apos;s.</source>
        <translation>Die Länge jedes Laufs, statt der des Projekts.</translation>
    </message>
    <message>
        <source>A condition that ends each run, in place of the project&apos;s.</source>
        <translation>Eine Bedingung, die jeden Lauf beendet, statt der des Projekts.</translation>
    </message>
    <message>
        <source>In place of the project&apos;s. A larger one is faster.</source>
        <translation>Statt der des Projekts. Eine größere ist schneller.</translation>
    </message>
    <message>
        <source>How far from the equilibrium a mode starts when it is played.</source>
        <translation>Wie weit vom Gleichgewicht eine Eigenschwingung beim Abspielen startet.</translation>
    </message>
    <message>
        <source>The places [x, y] at which further orbits start.</source>
        <translation>Die Orte [x, y], an denen weitere Orbits starten.</translation>
    </message>
    <message>
        <source>Give each orbit the original&apos;s energy, through the first rate that is not drawn.</source>
        <translation>Jedem Orbit die Energie des Originals geben, über die erste nicht gezeichnete Geschwindigkeit.</translation>
    </message>
    <message>
        <source>What the menu calls it. In the notes, [text](preset:NAME) applies it.</source>
        <translation>Wie sie im Menü heißt. In den Notizen wendet [Text](preset:NAME) sie an.</translation>
    </message>
    <message>
        <source>The formulas that it gives to parameters, starts and whatever else has a slider.</source>
        <translation>Die Formeln, die sie Parametern, Startwerten und allem anderen mit Regler gibt.</translation>
    </message>
    <message>
        <source>Its heading.</source>
        <translation>Die Überschrift.</translation>
    </message>
    <message>
        <source>The question, in Markdown.</source>
        <translation>Die Frage, in Markdown.</translation>
    </message>
    <message>
        <source>A formula of parameters, starts and results.</source>
        <translation>Eine Formel aus Parametern, Startwerten und Ergebnissen.</translation>
    </message>
    <message>
        <source>The unit in which the answer is wanted.</source>
        <translation>Die Einheit, in der die Antwort verlangt ist.</translation>
    </message>
    <message>
        <source>How far off an answer may be, as a share of the right one.</source>
        <translation>Wie weit eine Antwort abweichen darf, als Anteil der richtigen.</translation>
    </message>
    <message>
        <source>How far off it may be in any case. An answer of 0 needs this.</source>
        <translation>Wie weit sie in jedem Fall abweichen darf. Eine Lösung von 0 braucht das.</translation>
    </message>
    <message>
        <source>The student&apos;s answer.</source>
        <translation>Die gegebene Antwort.</translation>
    </message>
    <message>
        <source>What the legends call it.</source>
        <translation>Wie sie in den Legenden heißt.</translation>
    </message>
    <message>
        <source>The formula that should give it. Each chart of this formula shows the points.</source>
        <translation>Die Formel, die sie ergeben soll. Jedes Diagramm dieser Formel zeigt die Punkte.</translation>
    </message>
    <message>
        <source>Where it comes from, for the report.</source>
        <translation>Woher sie stammt, für den Bericht.</translation>
    </message>
    <message>
        <source>A time and a value on each line.</source>
        <translation>In jeder Zeile eine Zeit und ein Wert.</translation>
    </message>
    <message>
        <source>The values that were found.</source>
        <translation>Die gefundenen Werte.</translation>
    </message>
    <message>
        <source>The standard error of each.</source>
        <translation>Der Standardfehler jedes Werts.</translation>
    </message>
    <message>
        <source>The root mean square of what the fit left.</source>
        <translation>Das quadratische Mittel dessen, was die Anpassung übrig ließ.</translation>
    </message>
    <message>
        <source>What the fit warned of.</source>
        <translation>Wovor die Anpassung gewarnt hat.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>ID numbers</source>
        <translation>Matrikelnummern</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Teachers</source>
        <translation>Lehrende</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Diskussion</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation>Koordinate</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation>Beschleunigungen</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bezugssystem</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Zwangsbedingung</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Analysen</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Voreinstellungen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose one of: %2.</source>
        <translation>„%1“ ist hier unbekannt. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation>„%1“ ist hier unbekannt. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Row %1 should be a time and a value, with decimal points and a blank between them, but it is “%2”.</source>
        <translation>Zeile %1 sollte eine Zeit und ein Wert sein, mit Dezimalpunkten und einem Leerzeichen dazwischen, ist aber „%2“.</translation>
    </message>
    <message>
        <source>The times must rise from 0, but they go back in row %1.</source>
        <translation>Die Zeiten müssen ab 0 steigen, laufen aber in Zeile %1 zurück.</translation>
    </message>
    <message>
        <source>There are more rows than the limit of %1.</source>
        <translation>Es gibt mehr Zeilen als die erlaubten %1.</translation>
    </message>
    <message>
        <source>There are no rows.</source>
        <translation>Es gibt keine Zeilen.</translation>
    </message>
    <message>
        <source>These rows are not in this file. In the Text pane, “stored …” only stands for them: undo a change to it, or import the measurements again.</source>
        <translation>Diese Zeilen stehen nicht in dieser Datei. Im Bereich Text ist „stored …“ nur ihr Platzhalter: Machen Sie eine Änderung daran rückgängig, oder importieren Sie die Messwerte erneut.</translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone. Save the file again with Unix or Windows line ends.</source>
        <translation>Die Zeilen enden nur mit einem Wagenrücklauf. Speichern Sie die Datei erneut mit Unix- oder Windows-Zeilenenden.</translation>
    </message>
    <message>
        <source>Curly quotation marks do not enclose text here. Use straight ones: &quot;.</source>
        <translation>Typografische Anführungszeichen umschließen hier keinen Text. Verwenden Sie gerade: &quot;.</translation>
    </message>
    <message>
        <source>A comma is not a decimal point here. Write %1.%2.</source>
        <translation>Das Komma ist hier kein Dezimalzeichen. Schreiben Sie %1.%2.</translation>
    </message>
    <message>
        <source>A key with a prime needs quotation marks, as &quot;x&apos;&quot;. A start rate is written x = { rate = 1 }.</source>
        <translation>Ein Schlüssel mit Strich braucht Anführungszeichen, wie &quot;x&apos;&quot;. Eine Startgeschwindigkeit schreibt man x = { rate = 1 }.</translation>
    </message>
    <message>
        <source>A backslash has a meaning of its own between double quotation marks. Write it twice, or use single ones.</source>
        <translation>Zwischen doppelten Anführungszeichen hat der Rückstrich eine eigene Bedeutung. Schreiben Sie ihn doppelt, oder nehmen Sie einfache.</translation>
    </message>
    <message>
        <source>A formula or a word needs quotation marks: %1 = &quot;%2&quot;.</source>
        <translation>Eine Formel oder ein Wort braucht Anführungszeichen: %1 = &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Between the braces, a formula or a word needs quotation marks.</source>
        <translation>Zwischen den geschweiften Klammern braucht eine Formel oder ein Wort Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is given twice; keep one. (%1)</source>
        <translation>Dies steht zweimal da; behalten Sie eines. (%1)</translation>
    </message>
    <message>
        <source>This line cannot be read as TOML. (%1)</source>
        <translation>Diese Zeile lässt sich nicht als TOML lesen. (%1)</translation>
    </message>
    <message>
        <source>Its measurements aside, the file is larger than the limit of %1 MB.</source>
        <translation>Auch ohne ihre Messwerte ist die Datei größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>This line holds more than %1 dots, which is the limit.</source>
        <translation>Diese Zeile enthält mehr als die erlaubten %1 Punkte.</translation>
    </message>
    <message>
        <source>it winds too much, or is infinite somewhere</source>
        <translation>sie windet sich zu stark oder ist irgendwo unendlich</translation>
    </message>
    <message>
        <source>it has no value or no slope near x = %1</source>
        <translation>sie hat nahe x = %1 keinen Wert oder keine Steigung</translation>
    </message>
    <message>
        <source>It finds another root, a = %1 and t_f = %2: a smaller wheel that rolls out more than one arch. That curve meets the end too, but the body would stop at each cusp on the way.</source>
        <translation>Es findet eine andere Lösung, a = %1 und t_f = %2: ein kleineres Rad, das mehr als einen Bogen abrollt. Auch diese Kurve trifft das Ende, doch der Körper bliebe unterwegs an jeder Spitze stehen.</translation>
    </message>
    <message>
        <source>It ends at a = %1 and t_f = %2, which is no ramp: both must be positive.</source>
        <translation>Es endet bei a = %1 und t_f = %2; das ist keine Rampe, denn beide müssen positiv sein.</translation>
    </message>
    <message>
        <source>Newton&apos;s method finds the root. Steps taken: %1.</source>
        <translation>Das Newton-Verfahren findet die Lösung. Schritte: %1.</translation>
    </message>
    <message>
        <source>The Jacobian is singular at a = %1 and t_f = %2, so Newton&apos;s method has no direction to go in. That happens where a is 0, and at a cusp.</source>
        <translation>Die Jacobi-Matrix ist bei a = %1 und t_f = %2 singulär; dem Newton-Verfahren fehlt also eine Richtung. Das geschieht bei a = 0 und an einer Spitze.</translation>
    </message>
    <message>
        <source>Newton&apos;s method does not settle. Far from the root the equations are nothing like straight lines, and each step overshoots.</source>
        <translation>Das Newton-Verfahren konvergiert nicht. Fern der Lösung ähneln die Gleichungen keinen Geraden, und jeder Schritt schießt über das Ziel hinaus.</translation>
    </message>
    <message>
        <source>Guess t_f between 0 and 2π, and a near %1. The table does not depend on the guess.</source>
        <translation>Schätzen Sie t_f zwischen 0 und 2π und a nahe %1. Die Tabelle hängt nicht vom Schätzwert ab.</translation>
    </message>
    <message>
        <source>The path is level where the body starts, so it stays at rest.</source>
        <translation>Wo der Körper startet, ist die Bahn waagerecht; er bleibt also in Ruhe.</translation>
    </message>
    <message>
        <source>The path climbs where the body starts, so it cannot set off towards the end.</source>
        <translation>Wo der Körper startet, steigt die Bahn; er kann also nicht zum Ende aufbrechen.</translation>
    </message>
    <message>
        <source>Friction holds the body at its start: the slope there is no greater than μ.</source>
        <translation>Die Reibung hält den Körper am Start: Das Gefälle ist dort nicht größer als μ.</translation>
    </message>
    <message>
        <source>The path climbs too high: the body comes to rest at (%1, %2) and gets no further.</source>
        <translation>Die Bahn steigt zu hoch: Der Körper kommt bei (%1, %2) zur Ruhe und nicht weiter.</translation>
    </message>
    <message>
        <source>Friction stops the body at (%1, %2).</source>
        <translation>Die Reibung stoppt den Körper bei (%1, %2).</translation>
    </message>
    <message>
        <source>Give friction or rolling, not both: a body that rolls without slipping loses nothing to friction.</source>
        <translation>Geben Sie Reibung oder Rollen an, nicht beides: Ein Körper, der ohne Gleiten rollt, verliert nichts durch Reibung.</translation>
    </message>
    <message>
        <source>“%1” has no value, or one beyond 1e100.</source>
        <translation>„%1“ hat keinen Wert oder einen jenseits von 1e100.</translation>
    </message>
    <message>
        <source>This cannot be negative, but it is %1.</source>
        <translation>Dies darf nicht negativ sein, ist aber %1.</translation>
    </message>
    <message>
        <source>The start and the end coincide, so there is no ramp between them. Move the end.</source>
        <translation>Start und Ende fallen zusammen; dazwischen gibt es keine Rampe. Verschieben Sie das Ende.</translation>
    </message>
    <message>
        <source>No path takes a body from rest to an end that is higher than its start.</source>
        <translation>Keine Bahn bringt einen Körper aus der Ruhe zu einem Ende, das höher liegt als sein Start.</translation>
    </message>
    <message>
        <source>On any path friction stops the body: the drop is no more than μ times the run.</source>
        <translation>Auf jeder Bahn stoppt die Reibung den Körper: Der Höhenunterschied ist nicht größer als μ mal die waagerechte Strecke.</translation>
    </message>
    <message>
        <source>A cycloid never rises above its cusp, so none reaches an end above the start.</source>
        <translation>Eine Zykloide steigt nie über ihre Spitze; keine erreicht also ein Ende oberhalb des Starts.</translation>
    </message>
    <message>
        <source>The release is a share of the length, from 0 to below 1, but it is %1.</source>
        <translation>Der Startpunkt ist ein Anteil der Länge, von 0 bis unter 1, ist aber %1.</translation>
    </message>
    <message>
        <source>The path “%1” cannot be followed: %2.</source>
        <translation>Der Bahn „%1“ lässt sich nicht folgen: %2.</translation>
    </message>
    <message>
        <source>A path is y as a formula of x, or x and y as formulas of u. It can use parameters, but not the time or the body&apos;s motion.</source>
        <translation>Eine Bahn ist y als Formel in x, oder x und y als Formeln in u. Sie kann Parameter nutzen, aber nicht die Zeit oder die Bewegung des Körpers.</translation>
    </message>
    <message>
        <source>The ends are one above the other, so “%1” cannot be y as a formula of x. Give x and y as formulas of u.</source>
        <translation>Die Enden liegen übereinander; „%1“ kann also nicht y als Formel in x sein. Geben Sie x und y als Formeln in u an.</translation>
    </message>
    <message>
        <source>The path “%1” has no value at x = %2. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation>Die Bahn „%1“ hat bei x = %2 keinen Wert. Suchen Sie nach einer Division durch null oder nach Wurzel oder Logarithmus einer negativen Zahl.</translation>
    </message>
    <message>
        <source>The path “%1” misses the start: it begins at %2, not at %3.</source>
        <translation>Die Bahn „%1“ verfehlt den Start: Sie beginnt bei %2, nicht bei %3.</translation>
    </message>
    <message>
        <source>The path “%1” is broken: it jumps from %3 to %2.</source>
        <translation>Die Bahn „%1“ ist unterbrochen: Sie springt von %3 nach %2.</translation>
    </message>
    <message>
        <source>The path “%1” misses the end: it stops at %2, not at %3.</source>
        <translation>Die Bahn „%1“ verfehlt das Ende: Sie endet bei %2, nicht bei %3.</translation>
    </message>
    <message>
        <source>The ends are one above the other, so this path is the straight line.</source>
        <translation>Die Enden liegen übereinander; diese Bahn ist also die Gerade.</translation>
    </message>
    <message>
        <source>The straight line:</source>
        <translation>Die Gerade:</translation>
    </message>
    <message>
        <source>The circle leaves A vertically, so its centre is level with A:</source>
        <translation>Der Kreis verlässt A senkrecht; sein Mittelpunkt liegt also auf der Höhe von A:</translation>
    </message>
    <message>
        <source>A point on the rim of a wheel of radius a, which rolls through the angle t:</source>
        <translation>Ein Punkt auf dem Rand eines Rades vom Radius a, das um den Winkel t rollt:</translation>
    </message>
    <message>
        <source>It must end at B, which gives two equations for a and the final angle:</source>
        <translation>Sie muss in B enden; das ergibt zwei Gleichungen für a und den Endwinkel:</translation>
    </message>
    <message>
        <source>As typed:</source>
        <translation>Wie eingegeben:</translation>
    </message>
    <message>
        <source>A cubic spline through A, %1 points and B. Its parameter u goes from 0 to 1, in step with the distances between the points.</source>
        <translation>Ein kubischer Spline durch A, %1 Punkte und B. Sein Parameter u läuft von 0 bis 1, im Verhältnis der Abstände zwischen den Punkten.</translation>
    </message>
    <message>
        <source>Found by numerical optimisation. The path&apos;s direction and the body&apos;s pace are polynomials in u, from 0 to 1, whose coefficients are varied until the time is least.</source>
        <translation>Durch numerische Optimierung gefunden. Die Richtung der Bahn und das Tempo des Körpers sind Polynome in u, von 0 bis 1, deren Koeffizienten variiert werden, bis die Zeit am kleinsten ist.</translation>
    </message>
    <message>
        <source>Its length:</source>
        <translation>Die Länge:</translation>
    </message>
    <message>
        <source>The body is released at %1 of the length, at the height</source>
        <translation>Der Körper wird bei %1 der Länge losgelassen, in der Höhe</translation>
    </message>
    <message>
        <source>The time:</source>
        <translation>Die Zeit:</translation>
    </message>
    <message>
        <source>The final speed, from the energy that friction leaves:</source>
        <translation>Die Endgeschwindigkeit, aus der Energie, die die Reibung übrig lässt:</translation>
    </message>
    <message>
        <source>The final speed, from the energy:</source>
        <translation>Die Endgeschwindigkeit, aus der Energie:</translation>
    </message>
    <message>
        <source>Speed and time</source>
        <translation>Geschwindigkeit und Zeit</translation>
    </message>
    <message>
        <source>Friction takes energy in proportion to the normal force n on each kilogram. That depends on the slope φ, and on the speed through the curvature κ:</source>
        <translation>Die Reibung entzieht Energie proportional zur Normalkraft n je Kilogramm. Diese hängt von der Neigung φ ab, und über die Krümmung κ von der Geschwindigkeit:</translation>
    </message>
    <message>
        <source>Energy is conserved, and a share of it is in the spin:</source>
        <translation>Die Energie bleibt erhalten, und ein Teil davon steckt in der Drehung:</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed depends only on the height:</source>
        <translation>Die Energie bleibt erhalten; die Geschwindigkeit hängt also nur von der Höhe ab:</translation>
    </message>
    <message>
        <source>Each piece ds of a path takes the time ds/v:</source>
        <translation>Jedes Stück ds einer Bahn braucht die Zeit ds/v:</translation>
    </message>
    <message>
        <source>It slides without friction.</source>
        <translation>Er gleitet ohne Reibung.</translation>
    </message>
    <message>
        <source>It slides against a friction of %1 times the normal force.</source>
        <translation>Er gleitet gegen eine Reibung vom %1-Fachen der Normalkraft.</translation>
    </message>
    <message>
        <source>It rolls without slipping, with I/(m r²) = %1.</source>
        <translation>Er rollt ohne Gleiten, mit I/(m r²) = %1.</translation>
    </message>
    <message>
        <source>A body goes from A = (%1, %2) to B = (%3, %4), in metres, under a uniform gravity of %5 m/s². Which path takes the least time? The body starts from rest, is small against the path&apos;s bends, and stays on the path like a bead on a wire. %6 The air is neglected, and the mass drops out.</source>
        <translation>Ein Körper bewegt sich von A = (%1, %2) nach B = (%3, %4), in Metern, in einem homogenen Schwerefeld von %5 m/s². Welche Bahn braucht die kürzeste Zeit? Der Körper startet aus der Ruhe, ist klein gegen die Krümmungen der Bahn und bleibt auf ihr wie eine Perle auf einem Draht. %6 Die Luft wird vernachlässigt, und die Masse kürzt sich heraus.</translation>
    </message>
    <message>
        <source>%1 has no finite value at t = %2. Such cells are left empty.</source>
        <translation>%1 hat bei t = %2 keinen endlichen Wert. Solche Zellen bleiben leer.</translation>
    </message>
    <message>
        <source>The table cannot be written: %1.</source>
        <translation>Die Tabelle lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>The run would have %1 samples, and the limit is %2. Choose a longer sample or a shorter duration.</source>
        <translation>Der Lauf hätte %1 Abtastpunkte; die Grenze ist %2. Wählen Sie ein längeres Abtastintervall oder eine kürzere Dauer.</translation>
    </message>
    <message>
        <source>The tolerance is a relative error, and must be at most 0.1.</source>
        <translation>Die Toleranz ist ein relativer Fehler und darf höchstens 0.1 sein.</translation>
    </message>
    <message>
        <source>The run would take %1 steps, and the limit is %2. Choose a longer step.</source>
        <translation>Der Lauf bräuchte %1 Schritte; die Grenze ist %2. Wählen Sie eine größere Schrittweite.</translation>
    </message>
    <message>
        <source>The starts that use “auto” values do not settle. Make them “auto” too, or give them numbers.</source>
        <translation>Die Startwerte, die „auto“-Werte nutzen, konvergieren nicht. Setzen Sie auch sie auf „auto“, oder geben Sie Zahlen an.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The output “%1” takes the place of the energy column of that name.</source>
        <translation>Die Ausgabe „%1“ ersetzt die gleichnamige Energiespalte.</translation>
    </message>
    <message>
        <source>A preset&apos;s formula takes the place of the old one, so it cannot use “%1” itself.</source>
        <translation>Die Formel einer Voreinstellung ersetzt die alte und kann daher „%1“ selbst nicht verwenden.</translation>
    </message>
    <message>
        <source>With these values the run gives no answer.</source>
        <translation>Mit diesen Werten liefert der Lauf keine Lösung.</translation>
    </message>
    <message>
        <source>It can be marked once the run has reached its end.</source>
        <translation>Sie lässt sich prüfen, sobald der Lauf zu Ende ist.</translation>
    </message>
    <message>
        <source>Check the sign.</source>
        <translation>Prüfen Sie das Vorzeichen.</translation>
    </message>
    <message>
        <source>It is close.</source>
        <translation>Es fehlt nicht viel.</translation>
    </message>
    <message>
        <source>The body on “%1” never arrives. %2</source>
        <translation>Der Körper auf „%1“ kommt nie an. %2</translation>
    </message>
    <message>
        <source>The result %1 has no finite value.</source>
        <translation>Das Ergebnis %1 hat keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>A formula in the results changes too fast to be followed, so they are rough.</source>
        <translation>Eine Formel in den Ergebnissen ändert sich zu schnell, um ihr zu folgen; sie sind daher ungenau.</translation>
    </message>
    <message>
        <source>The run reaches its duration of %1 before until (%2) turns from false to true, so its results are not the ones asked for. Check the condition, or choose a longer duration.</source>
        <translation>Der Lauf erreicht seine Dauer von %1, bevor until (%2) von falsch zu wahr wechselt; seine Ergebnisse sind also nicht die gefragten. Prüfen Sie die Bedingung, oder wählen Sie eine längere Dauer.</translation>
    </message>
    <message>
        <source>In twin %1: %2</source>
        <translation>Im Zwilling %1: %2</translation>
    </message>
    <message>
        <source>The run is known only from t = %1 to t = %2.</source>
        <translation>Der Lauf ist nur von t = %1 bis t = %2 bekannt.</translation>
    </message>
    <message>
        <source>The run would take more than %1 MB to draw. Choose a longer sample or a shorter time.</source>
        <translation>Der Lauf bräuchte zum Zeichnen mehr als %1 MB. Wählen Sie ein längeres Abtastintervall oder eine kürzere Zeit.</translation>
    </message>
    <message>
        <source>“auto” is solved from the constraints, and this file has none.</source>
        <translation>„auto“ wird aus den Zwangsbedingungen bestimmt, und diese Datei hat keine.</translation>
    </message>
    <message>
        <source>“%1” has no finite value. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation>„%1“ hat keinen endlichen Wert. Suchen Sie nach einer Division durch null oder nach Wurzel oder Logarithmus einer negativen Zahl.</translation>
    </message>
    <message>
        <source>A body is wedged or crushed: no forces keep it clear of %1.</source>
        <translation>Ein Körper ist verkeilt oder eingeklemmt: Keine Kräfte halten ihn von %1 fern.</translation>
    </message>
    <message>
        <source>A body is wedged or crushed: no impulse leaves it room at %1.</source>
        <translation>Ein Körper ist verkeilt oder eingeklemmt: Kein Kraftstoß lässt ihm bei %1 Platz.</translation>
    </message>
    <message>
        <source>No motion is consistent with %1 here: whichever way it goes, it is driven back.</source>
        <translation>Keine Bewegung ist hier mit %1 verträglich: Wohin sie auch geht, sie wird zurückgetrieben.</translation>
    </message>
    <message>
        <source>“%1” can no longer hold together with the other constraints and contacts.</source>
        <translation>„%1“ lässt sich nicht mehr zugleich mit den anderen Zwangsbedingungen und Kontakten erfüllen.</translation>
    </message>
    <message>
        <source>The friction of %1 leaves no consistent motion: it drives the normal force up faster than that force can answer, as in Painlevé&apos;s paradox. Real bodies jam or jump here.</source>
        <translation>Die Reibung von %1 lässt keine widerspruchsfreie Bewegung zu: Sie treibt die Normalkraft schneller hoch, als diese antworten kann, wie im Painlevé-Paradoxon. Wirkliche Körper klemmen oder springen hier.</translation>
    </message>
    <message>
        <source>The gap of “%1” jumps below zero. A gap must not jump: give each face of a ledge its own contact.</source>
        <translation>Der Abstand von „%1“ springt unter null. Ein Abstand darf nicht springen: Geben Sie jeder Fläche einer Stufe einen eigenen Kontakt.</translation>
    </message>
    <message>
        <source>No state near the start meets the constraint “%1”.</source>
        <translation>Kein Zustand nahe dem Start erfüllt die Zwangsbedingung „%1“.</translation>
    </message>
    <message>
        <source>The constraint “%1” cannot hold together with %2.</source>
        <translation>Die Zwangsbedingung „%1“ lässt sich nicht zugleich mit %2 erfüllen.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>The start misses the constraint %1, so it is moved to the nearest state that meets it: %2.</source>
        <translation>Der Start verfehlt die Zwangsbedingung %1 und wird daher in den nächsten Zustand verschoben, der sie erfüllt: %2.</translation>
    </message>
    <message>
        <source>The gap of “%1” has no value at the start.</source>
        <translation>Der Abstand von „%1“ hat am Start keinen Wert.</translation>
    </message>
    <message>
        <source>The start lies inside the contact “%1”: its gap is %2, and may not be negative.</source>
        <translation>Der Start liegt im Kontakt „%1“: Sein Abstand ist %2 und darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The inertia of %1 is negative. Check the masses and the sign of the kinetic energy.</source>
        <translation>Die Trägheit von %1 ist negativ. Prüfen Sie die Massen und das Vorzeichen der kinetischen Energie.</translation>
    </message>
    <message>
        <source>The restitution of “%1” is %2, but must lie from 0 to 1.</source>
        <translation>Die Stoßzahl von „%1“ ist %2, muss aber zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>The friction of “%1” is %2, but must be a number from 0 up.</source>
        <translation>Die Reibung von „%1“ ist %2, muss aber eine Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>The static friction of “%1” is %2, but cannot be below its friction of %3.</source>
        <translation>Die Haftreibung von „%1“ ist %2, darf aber nicht unter der Gleitreibung von %3 liegen.</translation>
    </message>
    <message>
        <source>The energy jumps where %1 flips. That is a wall, which exerts no force that can be followed. Describe it as a contact, under [[contacts]].</source>
        <translation>Die Energie springt, wo %1 umschaltet. Das ist eine Wand, deren Kraft sich nicht verfolgen lässt. Beschreiben Sie sie als Kontakt, unter [[contacts]].</translation>
    </message>
    <message>
        <source>The trigger “%1” fires without end, at ever shorter intervals. If it makes a body bounce, use a contact, which can come to rest.</source>
        <translation>Der Auslöser „%1“ wirkt endlos, in immer kürzeren Abständen. Soll er einen Körper abprallen lassen, nehmen Sie einen Kontakt; der kann zur Ruhe kommen.</translation>
    </message>
    <message>
        <source>The trigger “%1” fires without end: what it does makes it fire again at once.</source>
        <translation>Der Auslöser „%1“ wirkt endlos: Was er tut, löst ihn sofort wieder aus.</translation>
    </message>
    <message>
        <source>The trigger “%1” sets a value that is not a finite number.</source>
        <translation>Der Auslöser „%1“ setzt einen Wert, der keine endliche Zahl ist.</translation>
    </message>
    <message>
        <source>The trigger “%3” engages “%1” where its equation is off by %2. An impact can change the rates, but moves nothing.</source>
        <translation>Der Auslöser „%3“ schaltet „%1“ ein, wo deren Gleichung um %2 abweicht. Ein Stoß kann Geschwindigkeiten ändern, verschiebt aber nichts.</translation>
    </message>
    <message>
        <source>After the trigger “%1”, the constraints cannot all hold.</source>
        <translation>Nach dem Auslöser „%1“ lassen sich nicht alle Zwangsbedingungen erfüllen.</translation>
    </message>
    <message>
        <source>The trigger “%2” puts a body inside the contact “%1”.</source>
        <translation>Der Auslöser „%2“ setzt einen Körper in den Kontakt „%1“ hinein.</translation>
    </message>
    <message>
        <source>A body is crushed between %1 and %2: its impacts come ever faster, without end.</source>
        <translation>Ein Körper wird zwischen %1 und %2 eingeklemmt: Seine Stöße folgen immer schneller, ohne Ende.</translation>
    </message>
    <message>
        <source>The events of %1 follow one another too fast ever to reach the end.</source>
        <translation>Die Ereignisse von %1 folgen zu schnell aufeinander, um je das Ende zu erreichen.</translation>
    </message>
    <message>
        <source>The run stops at t = %1. %2</source>
        <translation>Der Lauf bricht bei t = %1 ab. %2</translation>
    </message>
    <message>
        <source>The run of twin %1 stops at t = %2. %3</source>
        <translation>Der Lauf des Zwillings %1 bricht bei t = %2 ab. %3</translation>
    </message>
    <message>
        <source>The equation of %1 has no value here. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation>Die Gleichung von %1 hat hier keinen Wert. Suchen Sie nach einer Division durch null oder nach Wurzel oder Logarithmus einer negativen Zahl.</translation>
    </message>
    <message>
        <source>The motion of %1 blows up: it, its rate or the force on it grows without bound or ceases to have a value.</source>
        <translation>Die Bewegung von %1 divergiert: Der Wert, seine Geschwindigkeit oder die Kraft darauf wächst unbegrenzt oder ist nicht mehr definiert.</translation>
    </message>
    <message>
        <source>The colours of a frame cannot be reduced to a palette.</source>
        <translation>Die Farben eines Bildes lassen sich nicht auf eine Palette reduzieren.</translation>
    </message>
    <message>
        <source>The animation cannot be written: %1.</source>
        <translation>Die Animation lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>“%1” is a parameter, so %1&apos; is 0. If it moves, make it a coordinate.</source>
        <translation>„%1“ ist ein Parameter, also ist %1&apos; gleich 0. Soll es sich bewegen, machen Sie es zur Koordinate.</translation>
    </message>
    <message>
        <source>No table is found: there should be rows of at least two numbers, separated by tabs, semicolons, commas or blanks. A unit belongs in the header, not beside each number.</source>
        <translation>Keine Tabelle gefunden: Erwartet werden Zeilen mit mindestens zwei Zahlen, getrennt durch Tabulatoren, Semikolons, Kommas oder Leerzeichen. Eine Einheit gehört in die Kopfzeile, nicht neben jede Zahl.</translation>
    </message>
    <message>
        <source>This line holds a no-break or invisible space, as text copied from a page may. Type its blanks again.</source>
        <translation>Diese Zeile enthält ein geschütztes oder unsichtbares Leerzeichen, wie es in kopiertem Text vorkommt. Tippen Sie ihre Leerzeichen neu.</translation>
    </message>
    <message>
        <source>The lines of three backticks around the text belong to Markdown. Remove them.</source>
        <translation>Die Zeilen mit drei Backticks um den Text gehören zu Markdown. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>%1 of %2 runs have a warning. The first: %3</source>
        <translation>%1 von %2 Läufen haben eine Warnung. Die erste: %3</translation>
    </message>
    <message>
        <source>Some ω² are complex, and the table gives their real parts: small motions spiral outwards, so this state is unstable.</source>
        <translation>Einige ω² sind komplex, und die Tabelle nennt ihre Realteile: Kleine Bewegungen laufen spiralförmig nach außen, dieser Zustand ist also instabil.</translation>
    </message>
    <message>
        <source>The modes leave out forces that hold rates, and here that is a Coriolis or magnetic force. For it to count, put it in the Lagrangian.</source>
        <translation>Die Eigenschwingungen lassen Kräfte weg, die Geschwindigkeiten enthalten, und hier ist das eine Coriolis- oder magnetische Kraft. Damit sie zählt, schreiben Sie sie in die Lagrange-Funktion.</translation>
    </message>
    <message>
        <source>The steady motion goes through %1, with %2.</source>
        <translation>Die stationäre Bewegung geht durch %1, mit %2.</translation>
    </message>
    <message>
        <source>Believe the run up to t = %1 s. Then a second run at a tolerance of %2 differs by more than 1% of a coordinate&apos;s range.</source>
        <translation>Dem Lauf ist bis t = %1 s zu trauen. Dann weicht ein zweiter Lauf mit der Toleranz %2 um mehr als 1% des Bereichs einer Koordinate ab.</translation>
    </message>
    <message>
        <source>The run can be believed up to its end at t = %1 s. A second run at a tolerance of %2 stays within 1% of each coordinate&apos;s range.</source>
        <translation>Dem Lauf ist bis zu seinem Ende bei t = %1 s zu trauen. Ein zweiter Lauf mit der Toleranz %2 bleibt innerhalb von 1% des Bereichs jeder Koordinate.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>The program has met a fault of its own: %1.</source>
        <translation>Das Programm ist auf einen eigenen Fehler gestoßen: %1.</translation>
    </message>
    <message>
        <source>Over a plane, s and F are vectors with the parts x and y, and sign(s) is the direction of s.</source>
        <translation>Auf einer Ebene sind s und F Vektoren mit den Komponenten x und y, und sign(s) ist die Richtung von s.</translation>
    </message>
    <message>
        <source>The rate of the work or of the heat is not available.</source>
        <translation>Die Zeitableitung der Arbeit oder der Wärme steht nicht zur Verfügung.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here: only outputs, results, charts and the scene can use the work and the heat.</source>
        <translation>„%1“ kann hier nicht stehen: Nur Ausgaben, Ergebnisse, Diagramme und die Szene können die Arbeit und die Wärme verwenden.</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>A slip is one speed, or a list of two for friction over a plane.</source>
        <translation>Ein Schlupf ist eine Geschwindigkeit, oder eine Liste aus zweien für Reibung auf einer Ebene.</translation>
    </message>
    <message>
        <source>The speed at which it slides, linear in the rates. Two, at right angles, give friction over a plane.</source>
        <translation>Die Geschwindigkeit, mit der es gleitet, linear in den Geschwindigkeiten. Zwei, im rechten Winkel zueinander, ergeben Reibung auf einer Ebene.</translation>
    </message>
    <message>
        <source>The search for the fastest path has failed for these ends and this friction.</source>
        <translation>Die Suche nach der schnellsten Bahn ist für diese Enden und diese Reibung fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The mass of %1 changes with time. Lagrange&apos;s equation then says d(m v)/dt = F, as if the matter that leaves or joins were at rest. A rocket obeys m a = F instead, with its thrust in F. For that, add m&apos; v to the force, or give its acceleration under [accelerations].</source>
        <translation>Die Masse von %1 ändert sich mit der Zeit. Die Lagrange-Gleichung besagt dann d(m v)/dt = F, als wäre die Materie, die abgeht oder hinzukommt, in Ruhe. Für eine Rakete gilt stattdessen m a = F, mit dem Schub in F. Addieren Sie dafür m&apos; v zur Kraft, oder geben Sie die Beschleunigung unter [accelerations] an.</translation>
    </message>
    <message>
        <source>The run ends at once, since it starts on the border of until (%1) and crosses it. To wait for the next crossing, start a little way off the border.</source>
        <translation>Der Lauf endet sofort, da er auf der Grenze von until (%1) beginnt und sie überschreitet. Um auf das nächste Überschreiten zu warten, beginnen Sie ein wenig neben der Grenze.</translation>
    </message>
    <message>
        <source>The energy balance fails from t = %1 on: work and heat leave %2 of the energy unexplained. Do not trust the motion after that.</source>
        <translation>Die Energiebilanz geht ab t = %1 nicht auf: Arbeit und Wärme lassen %2 der Energie unerklärt. Trauen Sie der Bewegung danach nicht.</translation>
    </message>
    <message>
        <source>At t = %1 friction or an impact adds energy, which it never should. Do not trust the motion after that.</source>
        <translation>Bei t = %1 führt Reibung oder ein Stoß Energie zu, was nie geschehen sollte. Trauen Sie der Bewegung danach nicht.</translation>
    </message>
    <message>
        <source>At t = %1, the events of “%2” pile up or leave no consistent motion, as in a corner or at Painlevé&apos;s paradox. The run crosses such stretches approximately, by time-stepping: %3 s in all, in steps of up to %4 s.</source>
        <translation>Bei t = %1 häufen sich die Ereignisse von „%2“ oder lassen keine widerspruchsfreie Bewegung zu, wie in einer Ecke oder beim Painlevé-Paradoxon. Der Lauf überbrückt solche Abschnitte näherungsweise in Zeitschritten: insgesamt %3 s, in Schritten von bis zu %4 s.</translation>
    </message>
    <message>
        <source>There the energy balances to %1.</source>
        <translation>Dort stimmt die Energiebilanz auf %1.</translation>
    </message>
    <message>
        <source>It fits the present values, but not others. Look for a missing factor, or give a plain number.</source>
        <translation>Das passt zu den jetzigen Werten, aber nicht zu anderen. Suchen Sie einen fehlenden Faktor, oder geben Sie eine Zahl an.</translation>
    </message>
    <message>
        <source>The condition of until (%2) is true from the start, and stays true. It ends the run only when it turns from false to true, so the run goes on to its duration of %1.</source>
        <translation>Die Bedingung von until (%2) ist von Anfang an wahr und bleibt es. Sie beendet den Lauf nur, wenn sie von falsch zu wahr wechselt; der Lauf geht also bis zu seiner Dauer von %1 weiter.</translation>
    </message>
    <message>
        <source>No rates have the momenta that the impact at %1 needs.</source>
        <translation>Keine Geschwindigkeiten haben die Impulse, die der Stoß bei %1 verlangt.</translation>
    </message>
    <message>
        <source>No motion is consistent with %1 here.</source>
        <translation>Keine Bewegung ist hier mit %1 vereinbar.</translation>
    </message>
    <message>
        <source>The steps have become too short ever to reach the end. Something oscillates far faster than the run is long, or a force changes direction abruptly, as x&apos;/sqrt(x&apos;^2 + y&apos;^2) does at rest.</source>
        <translation>Die Schritte sind zu kurz geworden, um je das Ende zu erreichen. Etwas schwingt viel schneller, als der Lauf lang ist, oder eine Kraft wechselt abrupt die Richtung, wie x&apos;/sqrt(x&apos;^2 + y&apos;^2) in Ruhe.</translation>
    </message>
    <message>
        <source>&amp;Bifurcation Diagram</source>
        <translation>&amp;Bifurkationsdiagramm</translation>
    </message>
    <message>
        <source>Con&amp;vergence</source>
        <translation>Kon&amp;vergenz</translation>
    </message>
    <message>
        <source>&amp;Lyapunov Exponents</source>
        <translation>L&amp;japunow-Exponenten</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Normal Modes</source>
        <translation>&amp;Eigenschwingungen</translation>
    </message>
    <message>
        <source>&amp;Response Curve</source>
        <translation>&amp;Resonanzkurve</translation>
    </message>
    <message>
        <source>&amp;Poincaré Section</source>
        <translation>&amp;Poincaré-Schnitt</translation>
    </message>
    <message>
        <source>Spec&amp;trum</source>
        <translation>Spek&amp;trum</translation>
    </message>
    <message>
        <source>&amp;How Long to Trust the Run</source>
        <translation>&amp;Wie lange dem Lauf zu trauen ist</translation>
    </message>
    <message>
        <source>Euler&apos;s method</source>
        <translation>Euler-Verfahren</translation>
    </message>
    <message>
        <source>the Euler–Cromer method</source>
        <translation>Euler-Cromer-Verfahren</translation>
    </message>
    <message>
        <source>the midpoint method</source>
        <translation>Mittelpunktsverfahren</translation>
    </message>
    <message>
        <source>the classical Runge–Kutta method of order 4</source>
        <translation>klassisches Runge-Kutta-Verfahren der Ordnung 4</translation>
    </message>
    <message>
        <source>★ fastest</source>
        <translation>★ Sieger</translation>
    </message>
    <message>
        <source>The others are found in the same way, from these:</source>
        <translation>Die übrigen ergeben sich ebenso, aus diesen:</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Angles are in radians, so %1 is %2 turns. For degrees, write %1 deg.</source>
        <translation>Winkel stehen im Bogenmaß, also sind %1 gleich %2 Umdrehungen. Schreiben Sie für Grad %1 deg.</translation>
    </message>
    <message>
        <source>“%1” is not defined here. It can stand under [results], as %2.</source>
        <translation>„%1“ ist hier nicht definiert. Es kann unter [results] stehen, als %2.</translation>
    </message>
    <message>
        <source>%1 is written like this: %2.</source>
        <translation>%1 wird so geschrieben: %2.</translation>
    </message>
    <message>
        <source>There are more sections than the limit of %1.</source>
        <translation>Es gibt mehr Abschnitte als die erlaubten %1.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>One line on what it shows, for its card on the start page.</source>
        <translation>Eine Zeile dazu, was es zeigt, für seine Karte auf der Startseite.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurztext</translation>
    </message>
    <message>
        <source>Further words by which the start page finds it.</source>
        <translation>Weitere Wörter, unter denen die Startseite es findet.</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Suchwörter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>Regler von</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>Regler bis</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Startrate</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potentielle Energie</translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation>Lagrange-Funktion</translation>
    </message>
    <message>
        <source>Dissipation</source>
        <translation>Dissipation</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Placed in</source>
        <translation>Liegt in</translation>
    </message>
    <message>
        <source>Origin x</source>
        <translation>Ursprung x</translation>
    </message>
    <message>
        <source>Origin y</source>
        <translation>Ursprung y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Trägheitsmoment</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Gleichung</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Haftreibung</translation>
    </message>
    <message>
        <source>Sliding speed</source>
        <translation>Gleittempo</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Draw the force at</source>
        <translation>Kraft zeichnen bei</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Setzt</translation>
    </message>
    <message>
        <source>Lets go of</source>
        <translation>Löst</translation>
    </message>
    <message>
        <source>Engages</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>A formula of final(x), highest(x), mean(x), period(x), when(y &lt; 0), at(x, y &lt; 0) and their like.</source>
        <translation>Eine Formel aus final(x), highest(x), mean(x), period(x), when(y &lt; 0), at(x, y &lt; 0) und dergleichen.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>From A</source>
        <translation>Von A</translation>
    </message>
    <message>
        <source>To B</source>
        <translation>Nach B</translation>
    </message>
    <message>
        <source>Rolling inertia</source>
        <translation>Rollträgheit</translation>
    </message>
    <message>
        <source>First guess</source>
        <translation>Erste Schätzung</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Released at</source>
        <translation>Losgelassen bei</translation>
    </message>
    <message>
        <source>Path x</source>
        <translation>Bahn x</translation>
    </message>
    <message>
        <source>Path y</source>
        <translation>Bahn y</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Ends when</source>
        <translation>Endet, wenn</translation>
    </message>
    <message>
        <source>Time between rows</source>
        <translation>Zeit zwischen Zeilen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Camera follows</source>
        <translation>Kamera folgt</translation>
    </message>
    <message>
        <source>Twins apart by</source>
        <translation>Abstand der Zwillinge</translation>
    </message>
    <message>
        <source>Draw each body&apos;s velocity as an arrow.</source>
        <translation>Die Geschwindigkeit jedes Körpers als Pfeil zeichnen.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeitsvektor</translation>
    </message>
    <message>
        <source>Draw each body&apos;s acceleration as an arrow.</source>
        <translation>Die Beschleunigung jedes Körpers als Pfeil zeichnen.</translation>
    </message>
    <message>
        <source>Draw each body&apos;s momentum as an arrow.</source>
        <translation>Den Impuls jedes Körpers als Pfeil zeichnen.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Mark the centre of mass.</source>
        <translation>Den Schwerpunkt markieren.</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Show where the bodies were, at equal intervals.</source>
        <translation>Zeigen, wo die Körper waren, in gleichen Zeitabständen.</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Stroboskop</translation>
    </message>
    <message>
        <source>Draw a grid, shadows and a scale bar.</source>
        <translation>Gitter, Schatten und Maßstab zeichnen.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>The frame from which all is seen, trails and arrows too.</source>
        <translation>Das Bezugssystem, aus dem alles gesehen wird, auch Spuren und Pfeile.</translation>
    </message>
    <message>
        <source>Watch from</source>
        <translation>Bezugssystem</translation>
    </message>
    <message>
        <source>The point in that frame from which all is seen.</source>
        <translation>Der Punkt in diesem Bezugssystem, von dem aus alles gesehen wird.</translation>
    </message>
    <message>
        <source>Observer at</source>
        <translation>Beobachter bei</translation>
    </message>
    <message>
        <source>The observer&apos;s turn against that frame.</source>
        <translation>Die Drehung des Beobachters gegen dieses Bezugssystem.</translation>
    </message>
    <message>
        <source>Observer&apos;s angle</source>
        <translation>Winkel des Beobachters</translation>
    </message>
    <message>
        <source>The observer turns with the frame.</source>
        <translation>Der Beobachter dreht sich mit dem Bezugssystem.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Mitdrehen</translation>
    </message>
    <message>
        <source>Draw the centrifugal and the Coriolis acceleration that a turning observer finds.</source>
        <translation>Die Zentrifugal- und die Coriolisbeschleunigung zeichnen, die ein mitdrehender Beobachter findet.</translation>
    </message>
    <message>
        <source>Apparent forces</source>
        <translation>Scheinkräfte</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>Bewegt sich mit</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Axle</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>Reaches back</source>
        <translation>Reicht zurück</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Number shown</source>
        <translation>Angezeigte Zahl</translation>
    </message>
    <message>
        <source>For its momentum and the centre of mass, where the kinetic energy does not tell. It does not change the motion.</source>
        <translation>Für Impuls und Schwerpunkt, wo die kinetische Energie sie nicht verrät. Sie ändert die Bewegung nicht.</translation>
    </message>
    <message>
        <source>How far a dimension line stands to the left of what it measures.</source>
        <translation>Wie weit eine Maßlinie links von dem steht, was sie misst.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>The time at which a stopwatch is started.</source>
        <translation>Die Zeit, zu der eine Stoppuhr gestartet wird.</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>Gestartet bei</translation>
    </message>
    <message>
        <source>The time at which it is stopped.</source>
        <translation>Die Zeit, zu der sie angehalten wird.</translation>
    </message>
    <message>
        <source>Stopped at</source>
        <translation>Angehalten bei</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Senkrechte Achse</translation>
    </message>
    <message>
        <source>Horizontal scale</source>
        <translation>Waagerechte Skala</translation>
    </message>
    <message>
        <source>Vertical scale</source>
        <translation>Senkrechte Skala</translation>
    </message>
    <message>
        <source>Horizontal angles</source>
        <translation>Winkel waagerecht</translation>
    </message>
    <message>
        <source>Vertical angles</source>
        <translation>Winkel senkrecht</translation>
    </message>
    <message>
        <source>Equal scales</source>
        <translation>Gleiche Maßstäbe</translation>
    </message>
    <message>
        <source>Horizontal range</source>
        <translation>Bereich waagerecht</translation>
    </message>
    <message>
        <source>Vertical range</source>
        <translation>Bereich senkrecht</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Anzahl der Werte</translation>
    </message>
    <message>
        <source>Read every</source>
        <translation>Ablesen alle</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Ablesen ab</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Further orbits</source>
        <translation>Weitere Orbits</translation>
    </message>
    <message>
        <source>Same energy</source>
        <translation>Gleiche Energie</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>Given answer</source>
        <translation>Gegebene Antwort</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Which section it is.</source>
        <translation>Welcher Abschnitt es ist.</translation>
    </message>
    <message>
        <source>Your own words in it.</source>
        <translation>Ihr eigener Text darin.</translation>
    </message>
    <message>
        <source>It stands in the appendix.</source>
        <translation>Er steht im Anhang.</translation>
    </message>
    <message>
        <source>Whether the report has it.</source>
        <translation>Ob der Bericht ihn enthält.</translation>
    </message>
    <message>
        <source>turns are counted as 1, 2, 3, and it asks for number %1</source>
        <translation>gezählt wird 1, 2, 3, und verlangt ist Nummer %1</translation>
    </message>
    <message>
        <source>%1 never turns from false to true within the run</source>
        <translation>%1 wechselt während des Laufs nie von falsch zu wahr</translation>
    </message>
    <message>
        <source>it asks for turn %2 of %1, and the run has only %3</source>
        <translation>verlangt ist das %2. Eintreten von %1, und der Lauf hat nur %3</translation>
    </message>
    <message>
        <source>a period needs two maxima after the start, and the run has %1. Choose a longer duration</source>
        <translation>eine Periode braucht zwei Maxima nach dem Start, und der Lauf hat %1. Wählen Sie eine längere Dauer</translation>
    </message>
    <message>
        <source>its integral goes from t = %1 to %2, and the run from 0 to %3</source>
        <translation>sein Integral geht von t = %1 bis %2, der Lauf aber von 0 bis %3</translation>
    </message>
    <message>
        <source>an integral between two times can follow a run of at most %1 steps</source>
        <translation>ein Integral zwischen zwei Zeiten kann einem Lauf von höchstens %1 Schritten folgen</translation>
    </message>
    <message>
        <source>The result %1 has no value: %2.</source>
        <translation>Das Ergebnis %1 hat keinen Wert: %2.</translation>
    </message>
    <message>
        <source>In %1 of %2 runs the ending condition is not met in time, so they are left blank.</source>
        <translation>In %1 von %2 Läufen wird die Endbedingung nicht rechtzeitig erfüllt; sie bleiben leer.</translation>
    </message>
    <message>
        <source>This picture is meant for a periodic drive, and nothing in this project depends on time.</source>
        <translation>Dieses Bild ist für einen periodischen Antrieb gedacht, und in diesem Projekt hängt nichts von der Zeit ab.</translation>
    </message>
    <message>
        <source>The others follow in the same way.</source>
        <translation>Die übrigen folgen ebenso.</translation>
    </message>
    <message>
        <source>For i from %1 to %2:</source>
        <translation>Für i von %1 bis %2:</translation>
    </message>
    <message>
        <source>The members between follow in the same way. The last is:</source>
        <translation>Die Glieder dazwischen folgen ebenso. Das letzte ist:</translation>
    </message>
    <message>
        <source>The frame %1 turns freely. Each of its axes follows its angular velocity:</source>
        <translation>Das Bezugssystem %1 dreht sich frei. Jede seiner Achsen folgt seiner Winkelgeschwindigkeit:</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Starre Körper</translation>
    </message>
    <message>
        <source>Along the axes of %1:</source>
        <translation>Längs der Achsen von %1:</translation>
    </message>
    <message>
        <source>Turning adds this to the kinetic energy:</source>
        <translation>Die Drehung trägt dies zur kinetischen Energie bei:</translation>
    </message>
    <message>
        <source>A free body obeys Euler&apos;s equations, with the torque N about its centre:</source>
        <translation>Ein freier Körper gehorcht den Euler-Gleichungen, mit dem Drehmoment N um seinen Schwerpunkt:</translation>
    </message>
    <message>
        <source>Hamilton&apos;s equations</source>
        <translation>Hamiltonsche Gleichungen</translation>
    </message>
    <message>
        <source>Modes need coordinates for all that moves, and so no variable, free frame, or Hamiltonian that is not quadratic.</source>
        <translation>Eigenschwingungen brauchen Koordinaten für alles, was sich bewegt: also keine Variable, kein freies Bezugssystem und keine nichtquadratische Hamilton-Funktion.</translation>
    </message>
    <message>
        <source>An axis needs a direction, and this vector is 0.</source>
        <translation>Eine Achse braucht eine Richtung, und dieser Vektor ist 0.</translation>
    </message>
    <message>
        <source>This needs a Hamiltonian that is quadratic in the momenta. Give the lagrangian instead.</source>
        <translation>Dafür muss die Hamilton-Funktion in den Impulsen quadratisch sein. Geben Sie stattdessen lagrangian an.</translation>
    </message>
    <message>
        <source>A function cannot call itself: %1.</source>
        <translation>Eine Funktion kann sich nicht selbst aufrufen: %1.</translation>
    </message>
    <message>
        <source>Written out, the formulas would have more than %1 symbols, which is the limit.</source>
        <translation>Ausgeschrieben hätten die Formeln mehr als %1 Symbole, und das ist die Grenze.</translation>
    </message>
    <message>
        <source>“%1” is a vector, and a number is needed here. Take one of its parts with .x, .y or .z, or its size with abs.</source>
        <translation>„%1“ ist ein Vektor, hier wird aber eine Zahl gebraucht. Nehmen Sie eine Komponente mit .x, .y oder .z oder den Betrag mit abs.</translation>
    </message>
    <message>
        <source>“%1” is a number, and a vector is needed here, such as [x, y, z].</source>
        <translation>„%1“ ist eine Zahl, hier wird aber ein Vektor wie [x, y, z] gebraucht.</translation>
    </message>
    <message>
        <source>Functions are nested here too deeply. Name their parts under [definitions].</source>
        <translation>Die Funktionen sind hier zu tief verschachtelt. Benennen Sie ihre Teile unter [definitions].</translation>
    </message>
    <message>
        <source>A range stands only in a sum, in the key of a family, or after for.</source>
        <translation>Ein Bereich steht nur in einer Summe, im Schlüssel einer Familie oder nach for.</translation>
    </message>
    <message>
        <source>A vector has a square, but no other power. In “%1”, write abs(…) for its size.</source>
        <translation>Ein Vektor hat ein Quadrat, aber keine andere Potenz. Schreiben Sie in „%1“ abs(…) für seinen Betrag.</translation>
    </message>
    <message>
        <source>“%1” adds a number to a vector.</source>
        <translation>„%1“ addiert eine Zahl zu einem Vektor.</translation>
    </message>
    <message>
        <source>“%1” multiplies two vectors, which can be done in two ways. Write dot(a, b) or cross(a, b).</source>
        <translation>„%1“ multipliziert zwei Vektoren, was auf zwei Arten geht. Schreiben Sie dot(a, b) oder cross(a, b).</translation>
    </message>
    <message>
        <source>The number of values that %1 takes is %2, and here it has %3.</source>
        <translation>Die Zahl der Argumente von %1 ist %2, hier sind es %3.</translation>
    </message>
    <message>
        <source>“%1” is not a family, so it takes no index. Group with round brackets.</source>
        <translation>„%1“ ist keine Familie und hat daher keinen Index. Gruppieren Sie mit runden Klammern.</translation>
    </message>
    <message>
        <source>“%1” is a family. Name one of its members, as in %2.</source>
        <translation>„%1“ ist eine Familie. Nennen Sie eines ihrer Glieder, etwa %2.</translation>
    </message>
    <message>
        <source>There is no member %1: that family is empty.</source>
        <translation>Es gibt kein Glied %1: Diese Familie ist leer.</translation>
    </message>
    <message>
        <source>There is no member %1. That family goes from %2 to %3.</source>
        <translation>Es gibt kein Glied %1. Diese Familie reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” has no value, since that frame turns in space. Use its axes ex, ey and ez, or its spin.</source>
        <translation>„%1“ hat keinen Wert, da sich dieses Bezugssystem im Raum dreht. Verwenden Sie seine Achsen ex, ey und ez oder spin.</translation>
    </message>
    <message>
        <source>“%1” sums over the frames that have a mass, and this file has none.</source>
        <translation>„%1“ summiert über die Bezugssysteme mit Masse, und diese Datei hat keine.</translation>
    </message>
    <message>
        <source>Only a frame&apos;s place, angle, axes and spin can be measured in another frame.</source>
        <translation>Nur Ort, Winkel, Achsen und Winkelgeschwindigkeit eines Bezugssystems lassen sich in einem anderen messen.</translation>
    </message>
    <message>
        <source>“%1” has no meaning: only a vector has parts, and they are .x, .y and .z.</source>
        <translation>„%1“ hat keine Bedeutung: Nur ein Vektor hat Komponenten, und zwar .x, .y und .z.</translation>
    </message>
    <message>
        <source>“%1” must be known before the run: it may use only numbers and parameters, and not itself.</source>
        <translation>„%1“ muss vor dem Lauf bekannt sein: Es darf nur Zahlen und Parameter verwenden, und nicht sich selbst.</translation>
    </message>
    <message>
        <source>An index is a whole number, but “%1” is %2.</source>
        <translation>Ein Index ist eine ganze Zahl, aber „%1“ ist %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, and the limit of an index is %3.</source>
        <translation>„%1“ ist %2, und die Grenze für einen Index ist %3.</translation>
    </message>
    <message>
        <source>“%1” repeats more often than the limit of %2 times.</source>
        <translation>„%1“ überschreitet die Grenze von %2 Wiederholungen.</translation>
    </message>
    <message>
        <source>A frame or a twin is already called “%1”, so %1.x could mean two things. Give the vector another name.</source>
        <translation>Ein Bezugssystem oder Zwilling heißt schon „%1“, daher wäre %1.x mehrdeutig. Geben Sie dem Vektor einen anderen Namen.</translation>
    </message>
    <message>
        <source>The key “%1” needs %2 beside it.</source>
        <translation>Der Schlüssel „%1“ braucht daneben %2.</translation>
    </message>
    <message>
        <source>The Hamiltonian is the whole energy, so the frame “%1” cannot add its own. Remove its mass and inertia.</source>
        <translation>Die Hamilton-Funktion ist die ganze Energie, daher kann das Bezugssystem „%1“ keine eigene beitragen. Entfernen Sie seine Masse und Trägheit.</translation>
    </message>
    <message>
        <source>The Hamiltonian needs the name %1 for a momentum, and the file uses it for something else.</source>
        <translation>Die Hamilton-Funktion braucht den Namen %1 für einen Impuls, und die Datei verwendet ihn für etwas anderes.</translation>
    </message>
    <message>
        <source>An inertia is one number, three moments, or three rows of three.</source>
        <translation>Eine Trägheit ist eine Zahl, drei Momente oder drei Zeilen zu je drei.</translation>
    </message>
    <message>
        <source>The points of “%1” are out of order: %2 follows %3, and each x must be greater than the last.</source>
        <translation>Die Punkte von „%1“ sind nicht geordnet: %2 folgt auf %3, und jedes x muss größer sein als das vorige.</translation>
    </message>
    <message>
        <source>A chart draws from 1 to %1 curves. For a larger family, choose show = &quot;profile&quot; or &quot;map&quot;.</source>
        <translation>Ein Diagramm zeichnet 1 bis %1 Kurven. Wählen Sie für eine größere Familie show = &quot;profile&quot; oder &quot;map&quot;.</translation>
    </message>
    <message>
        <source>The mass of %1 changes. Lagrange&apos;s equation then says d(m v)/dt = F, as if the matter that leaves or joins were at rest. For a rocket, give the frame a stream: the velocity of that matter relative to it.</source>
        <translation>Die Masse von %1 ändert sich. Die Lagrange-Gleichung besagt dann d(m v)/dt = F, als wäre die ab- oder zuströmende Materie in Ruhe. Geben Sie dem Bezugssystem einer Rakete stream: die Geschwindigkeit dieser Materie relativ zu ihm.</translation>
    </message>
    <message>
        <source>“%1(…)” is the product of %1 and the bracket. %1 depends on time by itself, so leave the bracket out; or put a space before it if you mean the product.</source>
        <translation>„%1(…)“ ist das Produkt aus %1 und der Klammer. %1 hängt ohnehin von der Zeit ab, lassen Sie die Klammer also weg; oder setzen Sie ein Leerzeichen davor, wenn Sie das Produkt meinen.</translation>
    </message>
    <message>
        <source>“%1(…)” is the product of %1 and the bracket. For a function, name the definition &quot;%1(x)&quot;; or put a space before the bracket if you mean the product.</source>
        <translation>„%1(…)“ ist das Produkt aus %1 und der Klammer. Nennen Sie die Definition für eine Funktion &quot;%1(x)&quot;; oder setzen Sie ein Leerzeichen vor die Klammer, wenn Sie das Produkt meinen.</translation>
    </message>
    <message>
        <source>The inertia of “%1” must be symmetric: each row equals its column.</source>
        <translation>Die Trägheit von „%1“ muss symmetrisch sein: Jede Zeile gleicht ihrer Spalte.</translation>
    </message>
    <message>
        <source>No body has the inertia of “%1”: no principal moment may be negative, or exceed the sum of the other two.</source>
        <translation>Kein Körper hat die Trägheit von „%1“: Kein Hauptträgheitsmoment darf negativ oder größer als die Summe der beiden anderen sein.</translation>
    </message>
    <message>
        <source>The bracket “]” has no “[” before it, or nothing inside it.</source>
        <translation>Vor der Klammer „]“ steht keine „[“, oder sie ist leer.</translation>
    </message>
    <message>
        <source>A range has the name of its index before it, as in i = 1..N.</source>
        <translation>Vor einem Bereich steht der Name seines Index, wie in i = 1..N.</translation>
    </message>
    <message>
        <source>The bracket “[” is never closed.</source>
        <translation>Die Klammer „[“ wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Group with round brackets. Square ones hold a vector, as [x, y], or an index, as in y[2].</source>
        <translation>Gruppieren Sie mit runden Klammern. Eckige enthalten einen Vektor wie [x, y] oder einen Index wie in y[2].</translation>
    </message>
    <message>
        <source>A vector has two or three parts.</source>
        <translation>Ein Vektor hat zwei oder drei Komponenten.</translation>
    </message>
    <message>
        <source>A range is written like this: i = 1..N.</source>
        <translation>Ein Bereich wird so geschrieben: i = 1..N.</translation>
    </message>
    <message>
        <source>This is written for LaTeX or SymPy. Here it reads: %1</source>
        <translation>Das ist für LaTeX oder SymPy geschrieben. Hier lautet es: %1</translation>
    </message>
    <message>
        <source>diff is a partial derivative, so this is 0. For the rate, write %1&apos;.</source>
        <translation>diff ist eine partielle Ableitung, daher ist dies 0. Schreiben Sie %1&apos; für die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>“%1” sizes a family or a table, so it cannot differ within one system. Change it with its slider, or with --set.</source>
        <translation>„%1“ bemisst eine Familie oder Tabelle und kann sich daher in einem System nicht unterscheiden. Ändern Sie es mit seinem Regler oder mit --set.</translation>
    </message>
    <message>
        <source>“%1” is a vector. Name one of its parts, such as %1.x.</source>
        <translation>„%1“ ist ein Vektor. Nennen Sie eine Komponente, etwa %1.x.</translation>
    </message>
    <message>
        <source>“%1” is a frame. Write %1.at for its place, or %1.x for a part of that.</source>
        <translation>„%1“ ist ein Bezugssystem. Schreiben Sie %1.at für seinen Ort oder %1.x für eine Komponente davon.</translation>
    </message>
    <message>
        <source>diff takes the derivative by a coordinate, a rate, a parameter or t, and “%1” is none of those.</source>
        <translation>diff leitet nach einer Koordinate, einer Geschwindigkeit, einem Parameter oder t ab, und „%1“ ist nichts davon.</translation>
    </message>
    <message>
        <source>The variable %1 cannot stand in a constraint, a gap or a slip.</source>
        <translation>Die Variable %1 darf in keiner Zwangsbedingung, keinem Abstand und keinem Schlupf stehen.</translation>
    </message>
    <message>
        <source>The free frame %1 has nothing to turn. Give it an inertia or a solid.</source>
        <translation>Das freie Bezugssystem %1 hat nichts, was sich dreht. Geben Sie ihm eine Trägheit oder einen Körper.</translation>
    </message>
    <message>
        <source>A trigger sets the rate here, and the momentum follows.</source>
        <translation>Ein Auslöser setzt hier die Geschwindigkeit, und der Impuls folgt ihr.</translation>
    </message>
    <message>
        <source>A block has three sides: [x, y, z].</source>
        <translation>Ein Quader hat drei Kanten: [x, y, z].</translation>
    </message>
    <message>
        <source>Each angle needs its axis: three angles take three letters, such as axis = &quot;zxz&quot;.</source>
        <translation>Jeder Winkel braucht seine Achse: Zu drei Winkeln gehören drei Buchstaben, etwa axis = &quot;zxz&quot;.</translation>
    </message>
    <message>
        <source>Give either %1 or %2, not both.</source>
        <translation>Geben Sie entweder %1 oder %2 an, nicht beides.</translation>
    </message>
    <message>
        <source>Give either the rate or the momentum, not both.</source>
        <translation>Geben Sie entweder die Geschwindigkeit oder den Impuls an, nicht beides.</translation>
    </message>
    <message>
        <source>A table cannot be a family.</source>
        <translation>Eine Tabelle kann keine Familie sein.</translation>
    </message>
    <message>
        <source>A table has from 2 to %1 points.</source>
        <translation>Eine Tabelle hat 2 bis %1 Punkte.</translation>
    </message>
    <message>
        <source>A function&apos;s arguments are names that differ, as in U(r) or f(x, y).</source>
        <translation>Die Argumente einer Funktion sind verschiedene Namen, wie in U(r) oder f(x, y).</translation>
    </message>
    <message>
        <source>A hamiltonian takes the place of the other energies. Give one or the other.</source>
        <translation>hamiltonian ersetzt die anderen Energien. Geben Sie das eine oder das andere an.</translation>
    </message>
    <message>
        <source>States of the first order, each with its rate of change.</source>
        <translation>Zustandsgrößen erster Ordnung, jede mit ihrer Änderungsrate.</translation>
    </message>
    <message>
        <source>Functions that are given by points.</source>
        <translation>Funktionen, die durch Punkte gegeben sind.</translation>
    </message>
    <message>
        <source>Named formulas. A name such as U(r) makes a function.</source>
        <translation>Benannte Formeln. Ein Name wie U(r) ergibt eine Funktion.</translation>
    </message>
    <message>
        <source>Frames and rigid bodies, in the plane or in space.</source>
        <translation>Bezugssysteme und starre Körper, in der Ebene oder im Raum.</translation>
    </message>
    <message>
        <source>With a Hamiltonian: the momentum at t = 0, in place of the rate.</source>
        <translation>Mit einer Hamilton-Funktion: der Impuls bei t = 0, anstelle der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Starting momentum</source>
        <translation>Anfangsimpuls</translation>
    </message>
    <message>
        <source>The value at t = 0.</source>
        <translation>Der Wert bei t = 0.</translation>
    </message>
    <message>
        <source>Its rate of change, as a formula of the state.</source>
        <translation>Ihre Änderungsrate, als Formel des Zustands.</translation>
    </message>
    <message>
        <source>Rate of change</source>
        <translation>Änderungsrate</translation>
    </message>
    <message>
        <source>Pairs [x, y], with x rising. Beyond the ends the table keeps the end values.</source>
        <translation>Paare [x, y] mit steigendem x. Jenseits der Enden behält die Tabelle die Endwerte.</translation>
    </message>
    <message>
        <source>Straight lines, or a natural cubic spline.</source>
        <translation>Geraden oder ein natürlicher kubischer Spline.</translation>
    </message>
    <message>
        <source>Between them</source>
        <translation>Dazwischen</translation>
    </message>
    <message>
        <source>The Hamiltonian, in place of the energies. The momentum of x is p_x.</source>
        <translation>Die Hamilton-Funktion, anstelle der Energien. Der Impuls zu x ist p_x.</translation>
    </message>
    <message>
        <source>Hamiltonian</source>
        <translation>Hamilton-Funktion</translation>
    </message>
    <message>
        <source>Gives each frame with a mass its weight: a number pulls along -y, and a vector along itself.</source>
        <translation>Gibt jedem Bezugssystem mit Masse sein Gewicht: Eine Zahl zieht längs -y, ein Vektor in seine Richtung.</translation>
    </message>
    <message>
        <source>The origin&apos;s z in the parent.</source>
        <translation>Das z des Ursprungs im übergeordneten System.</translation>
    </message>
    <message>
        <source>Origin z</source>
        <translation>Ursprung z</translation>
    </message>
    <message>
        <source>The origin as one vector, in place of x, y and z.</source>
        <translation>Der Ursprung als ein Vektor, anstelle von x, y und z.</translation>
    </message>
    <message>
        <source>The turn against the parent, anticlockwise. A list such as [phi, theta, psi] turns in that order.</source>
        <translation>Die Drehung gegen das übergeordnete System, gegen den Uhrzeigersinn. Eine Liste wie [phi, theta, psi] dreht in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>What it turns about: z, a letter for each angle as in zxz, or a vector.</source>
        <translation>Worum es sich dreht: z, ein Buchstabe je Winkel wie in zxz, oder ein Vektor.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>About the origin: one number, three moments along its axes, or three rows.</source>
        <translation>Um den Ursprung: eine Zahl, drei Momente längs der Achsen oder drei Zeilen.</translation>
    </message>
    <message>
        <source>A uniform body, which gives the inertia and is drawn.</source>
        <translation>Ein homogener Körper, der die Trägheit liefert und gezeichnet wird.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>It turns freely in space. Its angle and axis then give the start.</source>
        <translation>Es dreht sich frei im Raum. Winkel und Achse geben dann den Anfang an.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>A free frame&apos;s first angular velocity, along its own axes.</source>
        <translation>Die anfängliche Winkelgeschwindigkeit eines freien Bezugssystems, längs seiner eigenen Achsen.</translation>
    </message>
    <message>
        <source>First spin</source>
        <translation>Anfangsdrehung</translation>
    </message>
    <message>
        <source>Where its mass varies: the velocity, relative to it, of the matter that leaves or joins.</source>
        <translation>Bei veränderlicher Masse: die Relativgeschwindigkeit der ab- oder zuströmenden Materie.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Ranges such as i = 1..N, over which this entry repeats.</source>
        <translation>Bereiche wie i = 1..N, über die sich dieser Eintrag wiederholt.</translation>
    </message>
    <message>
        <source>Draw each rigid body&apos;s angular velocity and angular momentum.</source>
        <translation>Winkelgeschwindigkeit und Drehimpuls jedes starren Körpers zeichnen.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Draw each rigid body&apos;s ellipsoid of inertia.</source>
        <translation>Das Trägheitsellipsoid jedes starren Körpers zeichnen.</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>Ellipsoid</translation>
    </message>
    <message>
        <source>The axis that points up. Left out, it is y, or against a gravity vector.</source>
        <translation>Die Achse, die nach oben zeigt. Ohne Angabe ist es y, oder entgegen einem Schwerevektor.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Ranges such as i = 1..N, over which its formulas repeat.</source>
        <translation>Bereiche wie i = 1..N, über die sich seine Formeln wiederholen.</translation>
    </message>
    <message>
        <source>How a family is drawn: a curve for each member, against its index, or in colours over index and time.</source>
        <translation>Wie eine Familie gezeichnet wird: eine Kurve je Glied, über dem Index oder farbig über Index und Zeit.</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Zeigen als</translation>
    </message>
    <message>
        <source>Which body it is.</source>
        <translation>Welcher Körper es ist.</translation>
    </message>
    <message>
        <source>Its sides along x, y and z.</source>
        <translation>Seine Kanten längs x, y und z.</translation>
    </message>
    <message>
        <source>Its length along z.</source>
        <translation>Seine Länge längs z.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>No momentum gives this start rate. Give another, or the momentum itself.</source>
        <translation>Kein Impuls ergibt diese Anfangsgeschwindigkeit. Geben Sie eine andere oder den Impuls selbst an.</translation>
    </message>
    <message>
        <source>The contacts of “%1” change without end, as where two corners meet exactly.</source>
        <translation>Die Kontakte von „%1“ wechseln ohne Ende, wie dort, wo sich zwei Ecken genau treffen.</translation>
    </message>
    <message>
        <source>A link needs a body that has a mass. Add one first.</source>
        <translation>Eine Verbindung braucht einen Körper mit Masse. Fügen Sie zuerst einen hinzu.</translation>
    </message>
    <message>
        <source>There are more bodies than the limit of %1.</source>
        <translation>Es gibt mehr Körper als die Grenze von %1.</translation>
    </message>
    <message>
        <source>There is no body called “%1”.</source>
        <translation>Es gibt keinen Körper namens „%1“.</translation>
    </message>
    <message>
        <source>There is no body called “%1”. Did you mean “%2”?</source>
        <translation>Es gibt keinen Körper namens „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” stands at both ends. It needs two different bodies.</source>
        <translation>„%1“ steht an beiden Enden. Es braucht zwei verschiedene Körper.</translation>
    </message>
    <message>
        <source>Nothing can move: no body has a mass.</source>
        <translation>Nichts kann sich bewegen: Kein Körper hat eine Masse.</translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap at the start, by %3. They may touch. Move one, or give it solid = false.</source>
        <translation>„%1“ und „%2“ überlappen sich am Start um %3. Berühren dürfen sie sich. Verschieben Sie einen, oder geben Sie ihm solid = false.</translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap at the start. They may touch. Move one, or give it solid = false.</source>
        <translation>„%1“ und „%2“ überlappen sich am Start. Berühren dürfen sie sich. Verschieben Sie einen, oder geben Sie ihm solid = false.</translation>
    </message>
    <message>
        <source>“%1” acts on no body that has a mass, so it does nothing.</source>
        <translation>„%1“ wirkt auf keinen Körper mit Masse und bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>“%1” has nothing to turn: a particle has no angle.</source>
        <translation>„%1“ hat nichts zu drehen: Ein Massenpunkt hat keinen Winkel.</translation>
    </message>
    <message>
        <source>“%1” has no length. To keep two points together, use a pin.</source>
        <translation>„%1“ hat keine Länge. Um zwei Punkte zusammenzuhalten, nehmen Sie ein Gelenk.</translation>
    </message>
    <message>
        <source>A bead slides on a wire, and “from” must name one.</source>
        <translation>Eine Perle gleitet auf einem Draht, und „from“ muss einen nennen.</translation>
    </message>
    <message>
        <source>“%1” starts where the path of “%2” has no direction, as at a cusp. Start it a little further along.</source>
        <translation>„%1“ startet dort, wo die Bahn von „%2“ keine Richtung hat, wie an einer Spitze. Starten Sie etwas weiter.</translation>
    </message>
    <message>
        <source>The bead “%1” has come to an end of “%2”.</source>
        <translation>Die Perle „%1“ hat ein Ende von „%2“ erreicht.</translation>
    </message>
    <message>
        <source>The rope “%1” would go slack, and a light body on it could then be anywhere. Give that a mass.</source>
        <translation>Das Seil „%1“ würde schlaff, und ein masseloser Körper daran könnte dann überall sein. Geben Sie ihm eine Masse.</translation>
    </message>
    <message>
        <source>“%1” is pushed aside, and has no mass to decide how it moves. Give it one.</source>
        <translation>„%1“ wird zur Seite gedrückt und hat keine Masse, die seine Bewegung festlegt. Geben Sie ihm eine.</translation>
    </message>
    <message>
        <source>“%1” has no mass, and no link decides how it moves. Give it a mass, or leave the mass out to fix it.</source>
        <translation>„%1“ hat keine Masse, und keine Verbindung legt seine Bewegung fest. Geben Sie ihm eine Masse, oder lassen Sie die Masse weg, um ihn festzuhalten.</translation>
    </message>
    <message>
        <source>A rope can go round a disc, a hoop or a ball, and “%1” is none of those.</source>
        <translation>Ein Seil kann um eine Scheibe, einen Reifen oder eine Kugel laufen, und „%1“ ist nichts davon.</translation>
    </message>
    <message>
        <source>“%1” is fixed, and a rope does not slip on it. For a light pulley, give it mass = 0 and a pin.</source>
        <translation>„%1“ ist fest, und ein Seil rutscht nicht darauf. Für eine leichte Rolle geben Sie mass = 0 und ein Gelenk an.</translation>
    </message>
    <message>
        <source>Span %1 of “%2” has no room: its ends overlap, or one lies inside a pulley.</source>
        <translation>Abschnitt %1 von „%2“ hat keinen Platz: Seine Enden überlappen sich, oder eines liegt in einer Rolle.</translation>
    </message>
    <message>
        <source>an eyelet</source>
        <translation>einer Öse</translation>
    </message>
    <message>
        <source>The rope “%1” has run out between %2 and %3.</source>
        <translation>Das Seil „%1“ ist zwischen %2 und %3 zu Ende.</translation>
    </message>
    <message>
        <source>The rope “%1” would run off “%2”.</source>
        <translation>Das Seil „%1“ würde von „%2“ ablaufen.</translation>
    </message>
    <message>
        <source>The outline of “%1” crosses itself, or touches itself. List its corners in order, once round.</source>
        <translation>Der Umriss von „%1“ kreuzt oder berührt sich selbst. Nennen Sie die Ecken der Reihe nach, einmal herum.</translation>
    </message>
    <message>
        <source>A path is a formula of u and of parameters. To move it, drive its body.</source>
        <translation>Eine Bahn ist eine Formel aus u und Parametern. Um sie zu bewegen, treiben Sie ihren Körper an.</translation>
    </message>
    <message>
        <source>The path of “%1” has no value at u = %2.</source>
        <translation>Die Bahn von „%1“ hat bei u = %2 keinen Wert.</translation>
    </message>
    <message>
        <source>The path of “%1” has no length. It must depend on u.</source>
        <translation>Die Bahn von „%1“ hat keine Länge. Sie muss von u abhängen.</translation>
    </message>
    <message>
        <source>A polygon has from 3 to %1 points.</source>
        <translation>Ein Vieleck hat 3 bis %1 Punkte.</translation>
    </message>
    <message>
        <source>A surface is between two bodies. One name means that body with all others, and none means every pair.</source>
        <translation>Eine Oberfläche liegt zwischen zwei Körpern. Ein Name meint diesen Körper mit allen anderen, keiner meint jedes Paar.</translation>
    </message>
    <message>
        <source>Discs, blocks and other bodies in the plane. They collide by themselves.</source>
        <translation>Scheiben, Klötze und andere Körper in der Ebene. Sie stoßen von selbst zusammen.</translation>
    </message>
    <message>
        <source>Pins, rods, ropes, springs and pushes between bodies.</source>
        <translation>Gelenke, Stangen, Seile, Federn und Kräfte zwischen Körpern.</translation>
    </message>
    <message>
        <source>The friction and the bounciness between bodies.</source>
        <translation>Die Reibung und die Elastizität zwischen Körpern.</translation>
    </message>
    <message>
        <source>Its width and its height.</source>
        <translation>Seine Breite und seine Höhe.</translation>
    </message>
    <message>
        <source>The corners in order, measured from its place.</source>
        <translation>Die Ecken der Reihe nach, von seinem Ort aus gemessen.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Its x and y as formulas of u, which goes from 0 to 1.</source>
        <translation>Sein x und y als Formeln von u, das von 0 bis 1 läuft.</translation>
    </message>
    <message>
        <source>Without a mass it is fixed, or is driven if its place or angle holds t.</source>
        <translation>Ohne Masse ist er fest, oder angetrieben, wenn Ort oder Winkel t enthalten.</translation>
    </message>
    <message>
        <source>Where it starts.</source>
        <translation>Wo er startet.</translation>
    </message>
    <message>
        <source>How far it is turned at the start, anticlockwise.</source>
        <translation>Wie weit er am Start gedreht ist, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>The velocity of its centre at the start.</source>
        <translation>Die Geschwindigkeit seines Schwerpunkts am Start.</translation>
    </message>
    <message>
        <source>Starting velocity</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Its angular velocity at the start, anticlockwise.</source>
        <translation>Seine Winkelgeschwindigkeit am Start, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Starting spin</source>
        <translation>Anfangsdrehung</translation>
    </message>
    <message>
        <source>About its centre, in place of that of a uniform body.</source>
        <translation>Um seinen Schwerpunkt, anstelle des Werts für einen homogenen Körper.</translation>
    </message>
    <message>
        <source>Other bodies collide with it.</source>
        <translation>Andere Körper stoßen mit ihm zusammen.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Undurchdringlich</translation>
    </message>
    <message>
        <source>Its colour in the scene.</source>
        <translation>Seine Farbe in der Szene.</translation>
    </message>
    <message>
        <source>With a name, its force is the column NAME.force.</source>
        <translation>Mit einem Namen ist ihre Kraft die Spalte NAME.force.</translation>
    </message>
    <message>
        <source>Which link it is.</source>
        <translation>Welche Verbindung es ist.</translation>
    </message>
    <message>
        <source>One end: a body, a point on a body, or a point of the world.</source>
        <translation>Ein Ende: ein Körper, ein Punkt auf einem Körper oder ein Punkt der Welt.</translation>
    </message>
    <message>
        <source>The pulleys and eyelets on its way, in order.</source>
        <translation>Die Rollen und Ösen auf seinem Weg, der Reihe nach.</translation>
    </message>
    <message>
        <source>By way of</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>The other end, or the point that is pushed.</source>
        <translation>Das andere Ende, oder der Punkt, an dem die Kraft angreift.</translation>
    </message>
    <message>
        <source>Left out, it is the length at the start. A spring has it at rest.</source>
        <translation>Ohne Angabe ist es die Länge am Start. Eine Feder hat sie in Ruhe.</translation>
    </message>
    <message>
        <source>A spring&apos;s constant, or a pin&apos;s torque for each radian of turning.</source>
        <translation>Die Konstante einer Feder, oder das Drehmoment eines Gelenks je Radiant.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>The force for each unit of speed, or a pin&apos;s torque for each unit of spin.</source>
        <translation>Die Kraft je Einheit der Geschwindigkeit, oder das Drehmoment eines Gelenks je Einheit der Drehung.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>A motor turns the pin at this angular velocity.</source>
        <translation>Ein Motor dreht das Gelenk mit dieser Winkelgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Motor&apos;s speed</source>
        <translation>Drehzahl des Motors</translation>
    </message>
    <message>
        <source>Along which it slides, in the frame of the first end.</source>
        <translation>Entlang der es gleitet, im Bezugssystem des ersten Endes.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>A vector in the world. It may depend on t and on the motion.</source>
        <translation>Ein Vektor in der Welt. Er darf von t und von der Bewegung abhängen.</translation>
    </message>
    <message>
        <source>Anticlockwise. It may depend on t and on the motion.</source>
        <translation>Gegen den Uhrzeigersinn. Es darf von t und von der Bewegung abhängen.</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>With a name, it has the columns NAME.force and NAME.friction.</source>
        <translation>Mit einem Namen hat sie die Spalten NAME.force und NAME.friction.</translation>
    </message>
    <message>
        <source>Two bodies; or one, with all others; or none, for every pair. Later entries win.</source>
        <translation>Zwei Körper; oder einer, mit allen anderen; oder keiner, für jedes Paar. Spätere Einträge gehen vor.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>The body that the point belongs to.</source>
        <translation>Der Körper, zu dem der Punkt gehört.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Where it is, from that body&apos;s centre and along its axes.</source>
        <translation>Wo er liegt, vom Schwerpunkt dieses Körpers aus und entlang seiner Achsen.</translation>
    </message>
    <message>
        <source>Which way the rope goes round it.</source>
        <translation>Wie herum das Seil darum läuft.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Umlaufsinn</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>From t = %1, the laws of rigid bodies cannot decide the forces of %2, since the supports repeat one another. The load is shared as evenly as it can be.</source>
        <translation>Ab t = %1 legen die Gesetze starrer Körper die Kräfte von %2 nicht fest, da die Lager einander wiederholen. Die Last wird so gleichmäßig wie möglich verteilt.</translation>
    </message>
    <message>
        <source>This holds while %1, and nothing else touches.</source>
        <translation>Das gilt, solange Folgendes zutrifft und sich sonst nichts berührt: %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>Where the bodies are</source>
        <translation>Wo die Körper sind</translation>
    </message>
    <message>
        <source>A rope, a grip or a motor decides it:</source>
        <translation>Ein Seil, die Haftung oder ein Motor legt das fest:</translation>
    </message>
    <message>
        <source>These keep their starting values, since nothing pushes them: %1.</source>
        <translation>Diese behalten ihre Startwerte, da nichts sie antreibt: %1.</translation>
    </message>
    <message>
        <source>As formulas these parts would be too long to read.</source>
        <translation>Als Formeln wären diese Bauteile zu lang zum Lesen.</translation>
    </message>
    <message>
        <source>Edges and tracks now have only the contacts that they have at the start, and each edge counts as endless. Add any other contact that the motion needs.</source>
        <translation>Kanten und Schienen haben jetzt nur die Kontakte, die sie am Start haben, und jede Kante gilt als endlos. Fügen Sie weitere Kontakte hinzu, die die Bewegung braucht.</translation>
    </message>
    <message>
        <source>Equations are written out for up to %1 bodies that move. The system can still be run.</source>
        <translation>Gleichungen werden für bis zu %1 bewegliche Körper ausgeschrieben. Das System lässt sich trotzdem rechnen.</translation>
    </message>
    <message>
        <source>Nothing can move: the links and surfaces hold every body still.</source>
        <translation>Nichts kann sich bewegen: Die Verbindungen und Oberflächen halten jeden Körper fest.</translation>
    </message>
    <message>
        <source>%1 rolls on %2</source>
        <translation>%1 rollt auf %2</translation>
    </message>
    <message>
        <source>%1 sticks to %2</source>
        <translation>%1 haftet an %2</translation>
    </message>
    <message>
        <source>%1 slides on %2</source>
        <translation>%1 gleitet auf %2</translation>
    </message>
    <message>
        <source>No textbook coordinates were found for these parts. The system can still be run.</source>
        <translation>Für diese Bauteile wurden keine Lehrbuchkoordinaten gefunden. Das System lässt sich trotzdem rechnen.</translation>
    </message>
    <message>
        <source>the angle through which %1 is turned, anticlockwise</source>
        <translation>der Winkel, um den %1 gegen den Uhrzeigersinn gedreht ist</translation>
    </message>
    <message>
        <source>how far %1 is to the right</source>
        <translation>die Lage von %1 nach rechts</translation>
    </message>
    <message>
        <source>the height of %1</source>
        <translation>die Höhe von %1</translation>
    </message>
    <message>
        <source>the angle of %1 from straight up, clockwise</source>
        <translation>der Winkel von %1 zur Senkrechten nach oben, im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>the angle of %1 from straight down, anticlockwise</source>
        <translation>der Winkel von %1 zur Senkrechten nach unten, gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>how far %1 has slid from its start</source>
        <translation>der Weg, den %1 seit dem Start geglitten ist</translation>
    </message>
    <message>
        <source>how far %1 is off its surface. That stays 0, and its equation gives the normal force</source>
        <translation>der Abstand von %1 zu seiner Unterlage. Er bleibt 0, und seine Gleichung liefert die Normalkraft</translation>
    </message>
    <message>
        <source>the u of the place on the path at which %1 is</source>
        <translation>das u der Stelle auf der Bahn, an der %1 ist</translation>
    </message>
    <message>
        <source>the length on which %1 hangs</source>
        <translation>die Länge, an der %1 hängt</translation>
    </message>
    <message>
        <source>the direction of a span of the rope %1</source>
        <translation>die Richtung eines Abschnitts des Seils %1</translation>
    </message>
    <message>
        <source>the u of the nearest point of a path</source>
        <translation>das u des nächsten Punkts einer Bahn</translation>
    </message>
    <message>
        <source>other</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>Koordinate</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>The formulas would be too long to work out or to read. The equations of motion, in their matrix form, say the same.</source>
        <translation>Die Formeln wären zu lang, um sie auszurechnen oder zu lesen. Die Bewegungsgleichungen sagen in ihrer Matrixform dasselbe.</translation>
    </message>
    <message>
        <source>Accelerations and forces</source>
        <translation>Beschleunigungen und Kräfte</translation>
    </message>
    <message>
        <source>Hamilton&apos;s equations, in momenta</source>
        <translation>Hamiltonsche Gleichungen, in Impulsen</translation>
    </message>
    <message>
        <source>Small oscillations</source>
        <translation>Kleine Schwingungen</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>Effektives Potential</translation>
    </message>
    <message>
        <source>The motion</source>
        <translation>Die Bewegung</translation>
    </message>
    <message>
        <source>First integrals</source>
        <translation>Erste Integrale</translation>
    </message>
    <message>
        <source>Inertia tensor</source>
        <translation>Trägheitstensor</translation>
    </message>
    <message>
        <source>It holds until something hits, lets go, sticks or is triggered.</source>
        <translation>Das gilt, bis etwas anstößt, sich löst, haftet oder ausgelöst wird.</translation>
    </message>
    <message>
        <source>No frame is a rigid body in space.</source>
        <translation>Kein Bezugssystem ist ein starrer Körper im Raum.</translation>
    </message>
    <message>
        <source>Some motion has no inertia, so the momenta do not decide the rates. Use fewer coordinates.</source>
        <translation>Eine Bewegung hat keine Trägheit, daher legen die Impulse die Geschwindigkeiten nicht fest. Verwenden Sie weniger Koordinaten.</translation>
    </message>
    <message>
        <source>This needs energies, and the file gives only accelerations or rates of change.</source>
        <translation>Dafür sind Energien nötig, und die Datei gibt nur Beschleunigungen oder Änderungsraten an.</translation>
    </message>
    <message>
        <source>This needs coordinates for all that moves, and so no variable and no free frame.</source>
        <translation>Dafür braucht alles Bewegte Koordinaten, also darf es keine Variable und kein freies Bezugssystem geben.</translation>
    </message>
    <message>
        <source>The momenta cannot be solved for the rates: the Lagrangian is neither quadratic in them nor relativistic.</source>
        <translation>Die Impulse lassen sich nicht nach den Geschwindigkeiten auflösen: Die Lagrange-Funktion ist in ihnen weder quadratisch noch relativistisch.</translation>
    </message>
    <message>
        <source>Each momentum is the derivative of the Lagrangian by a rate:</source>
        <translation>Jeder Impuls ist die Ableitung der Lagrange-Funktion nach einer Geschwindigkeit:</translation>
    </message>
    <message>
        <source>Solve these for the rates, and put them into H = Σ p q′ − L:</source>
        <translation>Lösen Sie nach den Geschwindigkeiten auf und setzen Sie sie in H = Σ p q′ − L ein:</translation>
    </message>
    <message>
        <source>Then q′ = ∂H/∂p, and p′ = −∂H/∂q with any other force added:</source>
        <translation>Dann ist q′ = ∂H/∂p und p′ = −∂H/∂q, zuzüglich aller weiteren Kräfte:</translation>
    </message>
    <message>
        <source>%1 is cyclic, so its momentum is constant:</source>
        <translation>%1 ist zyklisch, also ist der zugehörige Impuls konstant:</translation>
    </message>
    <message>
        <source>The Lagrangian depends on time, so there is no effective potential.</source>
        <translation>Die Lagrange-Funktion hängt von der Zeit ab, daher gibt es kein effektives Potential.</translation>
    </message>
    <message>
        <source>No coordinate is cyclic. What is left of −L with the rates at 0 is the effective potential:</source>
        <translation>Keine Koordinate ist zyklisch. Was von −L bei Geschwindigkeiten von 0 bleibt, ist das effektive Potential:</translation>
    </message>
    <message>
        <source>Put that into the energy, and set the other rates to 0. What is left is the effective potential:</source>
        <translation>Setzen Sie das in die Energie ein und die übrigen Geschwindigkeiten auf 0. Was bleibt, ist das effektive Potential:</translation>
    </message>
    <message>
        <source>The energy does not give %1: it is not conserved, or holds that rate in another way than by its square.</source>
        <translation>Die Energie liefert %1 nicht: Sie ist nicht erhalten oder enthält diese Geschwindigkeit anders als im Quadrat.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so this energy is constant:</source>
        <translation>Nichts hängt von der Zeit ab oder dissipiert, also ist diese Energie konstant:</translation>
    </message>
    <message>
        <source>Turning the whole system changes nothing, so this angular momentum is constant:</source>
        <translation>Das ganze System zu drehen ändert nichts, also ist dieser Drehimpuls konstant:</translation>
    </message>
    <message>
        <source>Shifting the whole system changes nothing, so this momentum is constant:</source>
        <translation>Das ganze System zu verschieben ändert nichts, also ist dieser Impuls konstant:</translation>
    </message>
    <message>
        <source>One degree of freedom is left, so these give its speed at each place:</source>
        <translation>Ein Freiheitsgrad bleibt übrig, daher ergibt sich seine Geschwindigkeit an jedem Ort:</translation>
    </message>
    <message>
        <source>With the values of the start, that is:</source>
        <translation>Mit den Startwerten ist das:</translation>
    </message>
    <message>
        <source>Neither the energy nor a momentum is conserved here.</source>
        <translation>Hier bleibt weder die Energie noch ein Impuls erhalten.</translation>
    </message>
    <message>
        <source>The program has no formula for “%1”. It has: %2.</source>
        <translation>Das Programm hat keine Formel für „%1“. Es hat: %2.</translation>
    </message>
    <message>
        <source>Write out %1: the answer may use the parameters, coordinates, rates and t.</source>
        <translation>Schreiben Sie %1 aus: Die Antwort darf die Parameter, Koordinaten, Geschwindigkeiten und t verwenden.</translation>
    </message>
    <message>
        <source>This answer may hold no acceleration and no force.</source>
        <translation>Diese Antwort darf keine Beschleunigung und keine Kraft enthalten.</translation>
    </message>
    <message>
        <source>An equation of motion holds an acceleration or a force, such as %1.</source>
        <translation>Eine Bewegungsgleichung enthält eine Beschleunigung oder eine Kraft, etwa %1.</translation>
    </message>
    <message>
        <source>Its value is right, but it must be written without rates.</source>
        <translation>Der Wert stimmt, aber sie muss ohne Geschwindigkeiten geschrieben werden.</translation>
    </message>
    <message>
        <source>A constant acceleration is integrated twice.</source>
        <translation>Eine konstante Beschleunigung wird zweimal integriert.</translation>
    </message>
    <message>
        <source>Linear equations with constant coefficients are solved by exponentials and waves, which are fitted to the start.</source>
        <translation>Lineare Gleichungen mit konstanten Koeffizienten werden durch Exponentialfunktionen und Schwingungen gelöst, die an den Start angepasst werden.</translation>
    </message>
    <message>
        <source>With drag that grows as the square of the speed, the variables separate.</source>
        <translation>Bei einem Widerstand, der mit dem Quadrat der Geschwindigkeit wächst, lassen sich die Variablen trennen.</translation>
    </message>
    <message>
        <source>A mass that changes evenly gives a logarithm, as for a rocket.</source>
        <translation>Eine Masse, die sich gleichmäßig ändert, ergibt einen Logarithmus, wie bei einer Rakete.</translation>
    </message>
    <message>
        <source>The part of %1 that swings with the drive has this amplitude, and lags behind it by this phase:</source>
        <translation>Der Teil von %1, der mit dem Antrieb schwingt, hat diese Amplitude und läuft ihm um diese Phase nach:</translation>
    </message>
    <message>
        <source>This is its form where</source>
        <translation>Diese Form gilt für</translation>
    </message>
    <message>
        <source>It holds as long as</source>
        <translation>Das gilt, solange</translation>
    </message>
    <message>
        <source>%1 is cyclic, and keeps the momentum of its start:</source>
        <translation>%1 ist zyklisch und behält den Impuls vom Start:</translation>
    </message>
    <message>
        <source>At the equilibrium the forces balance:</source>
        <translation>Im Gleichgewicht heben sich die Kräfte auf:</translation>
    </message>
    <message>
        <source>In the steady motion the effective potential is level:</source>
        <translation>Bei der stationären Bewegung ist das effektive Potential waagerecht:</translation>
    </message>
    <message>
        <source>For small offsets x from there, M x″ + G x′ + K x = 0, with:</source>
        <translation>Für kleine Auslenkungen x von dort gilt M x″ + G x′ + K x = 0, mit:</translation>
    </message>
    <message>
        <source>For small offsets x from there, M x″ + K x = 0, with:</source>
        <translation>Für kleine Auslenkungen x von dort gilt M x″ + K x = 0, mit:</translation>
    </message>
    <message>
        <source>The frequencies have no short closed form. Normal Modes gives their numbers.</source>
        <translation>Die Frequenzen haben keine kurze geschlossene Form. „Normalmoden“ liefert ihre Zahlenwerte.</translation>
    </message>
    <message>
        <source>The frequencies solve det(K + iωG − ω²M) = 0:</source>
        <translation>Die Frequenzen lösen det(K + iωG − ω²M) = 0:</translation>
    </message>
    <message>
        <source>The frequencies solve det(K − ω²M) = 0:</source>
        <translation>Die Frequenzen lösen det(K − ω²M) = 0:</translation>
    </message>
    <message>
        <source>In each mode, %1 swing in these proportions:</source>
        <translation>In jeder Mode schwingen %1 in diesen Verhältnissen:</translation>
    </message>
    <message>
        <source>Answers are worked out as formulas for up to %1 coordinates.</source>
        <translation>Lösungen werden für bis zu %1 Koordinaten als Formeln ausgerechnet.</translation>
    </message>
    <message>
        <source>A script can be written only for a system without contacts, ropes, friction and triggers.</source>
        <translation>Ein Skript lässt sich nur für ein System ohne Kontakte, Seile, Reibung und Auslöser schreiben.</translation>
    </message>
    <message>
        <source>The equations of motion of “%1”, from Lagrange Lab.</source>
        <translation>Die Bewegungsgleichungen von „%1“, aus Lagrange Lab.</translation>
    </message>
    <message>
        <source>These results follow:</source>
        <translation>Daraus folgen diese Ergebnisse:</translation>
    </message>
    <message>
        <source>The formula for %1 did not agree with the numbers, and is left out. That is a fault of this program.</source>
        <translation>Die Formel für %1 stimmte nicht mit den Zahlen überein und wird weggelassen. Das ist ein Fehler dieses Programms.</translation>
    </message>
    <message>
        <source>One side has the wrong sign.</source>
        <translation>Eine Seite hat das falsche Vorzeichen.</translation>
    </message>
    <message>
        <source>Only its sign is wrong.</source>
        <translation>Nur das Vorzeichen ist falsch.</translation>
    </message>
    <message>
        <source>It is close. Keep fractions and roots exact.</source>
        <translation>Es ist nah dran. Lassen Sie Brüche und Wurzeln exakt stehen.</translation>
    </message>
    <message>
        <source>A number in it is off by a factor.</source>
        <translation>Eine Zahl darin ist um einen Faktor falsch.</translation>
    </message>
    <message>
        <source>It is %1 times the right one.</source>
        <translation>Es ist das %1-Fache des Richtigen.</translation>
    </message>
    <message>
        <source>Check the sign of “%1”.</source>
        <translation>Prüfen Sie das Vorzeichen von „%1“.</translation>
    </message>
    <message>
        <source>Check “%1”: is it the sine, the cosine or the tangent?</source>
        <translation>Prüfen Sie „%1“: Ist es der Sinus, der Kosinus oder der Tangens?</translation>
    </message>
    <message>
        <source>“%1” is off by a factor of %2.</source>
        <translation>„%1“ ist um den Faktor %2 falsch.</translation>
    </message>
    <message>
        <source>Check the power of “%1”.</source>
        <translation>Prüfen Sie die Potenz von „%1“.</translation>
    </message>
    <message>
        <source>It is the square root of the right one.</source>
        <translation>Es ist die Wurzel des Richtigen.</translation>
    </message>
    <message>
        <source>It is the square of the right one.</source>
        <translation>Es ist das Quadrat des Richtigen.</translation>
    </message>
    <message>
        <source>It is off by a factor of %1.</source>
        <translation>Es ist um den Faktor %1 falsch.</translation>
    </message>
    <message>
        <source>The term “%1” does not belong there.</source>
        <translation>Der Term „%1“ gehört nicht dorthin.</translation>
    </message>
    <message>
        <source>It would be right if %1 were 0. A term with %1 is missing or wrong.</source>
        <translation>Es wäre richtig, wenn %1 gleich 0 wäre. Ein Term mit %1 fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>A free frame has no coordinates to solve for. Its motion is given by Euler&apos;s equations.</source>
        <translation>Ein freies Bezugssystem hat keine Koordinaten, nach denen sich auflösen ließe. Seine Bewegung folgt aus den Euler-Gleichungen.</translation>
    </message>
    <message>
        <source>The laws of rigid bodies do not decide %1, since the supports repeat one another.</source>
        <translation>Die Gesetze starrer Körper legen %1 nicht fest, da sich die Stützen wiederholen.</translation>
    </message>
    <message>
        <source>%1 slides with %2 &gt; 0</source>
        <translation>%1 gleitet mit %2 &gt; 0</translation>
    </message>
    <message>
        <source>%1 slides with %2 &lt; 0</source>
        <translation>%1 gleitet mit %2 &lt; 0</translation>
    </message>
    <message>
        <source>%1 sticks</source>
        <translation>%1 haftet</translation>
    </message>
    <message>
        <source>%1 stays closed</source>
        <translation>%1 bleibt geschlossen</translation>
    </message>
    <message>
        <source>This holds while nothing touches.</source>
        <translation>Das gilt, solange sich nichts berührt.</translation>
    </message>
    <message>
        <source>%1 stays taut as long as</source>
        <translation>%1 bleibt straff, solange</translation>
    </message>
    <message>
        <source>%1 stays closed as long as</source>
        <translation>%1 bleibt geschlossen, solange</translation>
    </message>
    <message>
        <source>%1 does not slip as long as</source>
        <translation>%1 rutscht nicht, solange</translation>
    </message>
    <message>
        <source>From rest, %1 starts to slide this way if</source>
        <translation>Aus der Ruhe beginnt %1 in diese Richtung zu gleiten, wenn</translation>
    </message>
    <message>
        <source>Each constraint or closed contact, differentiated in time, gives one more equation. Together with the equations of motion they are linear in the accelerations and the forces:</source>
        <translation>Jede Zwangsbedingung und jeder geschlossene Kontakt liefert, nach der Zeit abgeleitet, eine weitere Gleichung. Zusammen mit den Bewegungsgleichungen sind sie linear in den Beschleunigungen und den Kräften:</translation>
    </message>
    <message>
        <source>The equations of motion are linear in the accelerations. Eliminating one after another gives:</source>
        <translation>Die Bewegungsgleichungen sind linear in den Beschleunigungen. Eliminiert man eine nach der anderen, ergibt sich:</translation>
    </message>
    <message>
        <source>Nothing with a mass or an inertia is fixed in “%1”.</source>
        <translation>In „%1“ ist nichts mit Masse oder Trägheit befestigt.</translation>
    </message>
    <message>
        <source>A point is expected here, as [a, 0, 0], with parameters only.</source>
        <translation>Hier wird ein Punkt erwartet, als [a, 0, 0], nur mit Parametern.</translation>
    </message>
    <message>
        <source>The inertia of %1 and of all that is fixed in it, along its axes and about %2, has these rows:</source>
        <translation>Der Trägheitstensor von %1 und allem, was darin befestigt ist, hat entlang der eigenen Achsen und um %2 diese Zeilen:</translation>
    </message>
    <message>
        <source>its origin</source>
        <translation>den eigenen Ursprung</translation>
    </message>
    <message>
        <source>Its principal moments, each with its axis:</source>
        <translation>Die Hauptträgheitsmomente, jedes mit seiner Achse:</translation>
    </message>
    <message>
        <source>Its principal moments have no short closed form.</source>
        <translation>Die Hauptträgheitsmomente haben keine kurze geschlossene Form.</translation>
    </message>
    <message>
        <source>The formula does not hold %1.</source>
        <translation>Die Formel enthält %1 nicht.</translation>
    </message>
    <message>
        <source>Give one number or formula, with no acceleration and no force in it.</source>
        <translation>Geben Sie eine Zahl oder Formel an, ohne Beschleunigung und ohne Kraft.</translation>
    </message>
    <message>
        <source>The result did not agree with the numbers, and is left out.</source>
        <translation>Das Ergebnis stimmte nicht mit den Zahlen überein und wird weggelassen.</translation>
    </message>
    <message>
        <source>No finite limit was found. The formula may grow without bound, or keep swinging.</source>
        <translation>Es wurde kein endlicher Grenzwert gefunden. Vielleicht wächst die Formel unbeschränkt oder schwingt weiter.</translation>
    </message>
    <message>
        <source>With %1 = %2:</source>
        <translation>Mit %1 = %2:</translation>
    </message>
    <message>
        <source>As %1 → ∞:</source>
        <translation>Für %1 → ∞:</translation>
    </message>
    <message>
        <source>%1 is no rate.</source>
        <translation>%1 ist keine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>With %1 from the energy of the start:</source>
        <translation>Mit %1 aus der Energie am Start:</translation>
    </message>
    <message>
        <source>A vector cannot be solved for one name. Take one of its parts.</source>
        <translation>Ein Vektor lässt sich nicht nach einem Namen auflösen. Nehmen Sie eine seiner Komponenten.</translation>
    </message>
    <message>
        <source>No formula for %1 was found that is real with the present values.</source>
        <translation>Für %1 wurde keine Formel gefunden, die mit den jetzigen Werten reell ist.</translation>
    </message>
    <message>
        <source>It equals %1 where</source>
        <translation>Sie ist gleich %1 für</translation>
    </message>
    <message>
        <source>or where</source>
        <translation>oder für</translation>
    </message>
    <message>
        <source>Its time derivative, with the equations of motion put in:</source>
        <translation>Ihre Zeitableitung, mit eingesetzten Bewegungsgleichungen:</translation>
    </message>
    <message>
        <source>So it is conserved.</source>
        <translation>Sie bleibt also erhalten.</translation>
    </message>
    <message>
        <source>Its Poisson bracket with %1:</source>
        <translation>Ihre Poisson-Klammer mit %1:</translation>
    </message>
    <message>
        <source>Select a body to copy. Its links to other selected bodies go with it.</source>
        <translation>Wählen Sie einen Körper zum Kopieren. Seine Verbindungen zu anderen gewählten Körpern kommen mit.</translation>
    </message>
    <message>
        <source>Friction on %1</source>
        <translation>Reibung auf %1</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Its direction</source>
        <translation>Ihre Richtung</translation>
    </message>
    <message>
        <source>“%1” is not defined. To make a symbol, type its name alone, or as %1 = 2.</source>
        <translation>„%1“ ist nicht definiert. Für ein neues Symbol tippen Sie nur seinen Namen oder %1 = 2.</translation>
    </message>
    <message>
        <source>Two pins hold “%1”. Move a pin, or change a length.</source>
        <translation>Zwei Gelenke halten „%1“. Verschieben Sie ein Gelenk oder ändern Sie eine Länge.</translation>
    </message>
    <message>
        <source>Drag to change the size.</source>
        <translation>Ziehen Sie, um die Größe zu ändern.</translation>
    </message>
    <message>
        <source>Drag to move the corner.</source>
        <translation>Ziehen Sie, um die Ecke zu verschieben.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>Ziehen Sie zum Drehen.</translation>
    </message>
    <message>
        <source>Drag to give it a starting velocity.</source>
        <translation>Ziehen Sie, um eine Startgeschwindigkeit zu geben.</translation>
    </message>
    <message>
        <source>Drag to fasten this end elsewhere.</source>
        <translation>Ziehen Sie, um dieses Ende woanders zu befestigen.</translation>
    </message>
    <message>
        <source>Drag to change the force.</source>
        <translation>Ziehen Sie, um die Kraft zu ändern.</translation>
    </message>
    <message>
        <source>“%1” is one of a family. Change it in its form.</source>
        <translation>„%1“ gehört zu einer Familie. Ändern Sie es in seinem Formular.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Seilkraft</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>The tension in %1 at the start</source>
        <translation>Die Seilkraft in %1 am Start</translation>
    </message>
    <message>
        <source>The force of %1 at the start</source>
        <translation>Die Kraft von %1 am Start</translation>
    </message>
    <message>
        <source>Its acceleration at the start</source>
        <translation>Die Beschleunigung am Start</translation>
    </message>
    <message>
        <source>Its angular acceleration at the start</source>
        <translation>Die Winkelbeschleunigung am Start</translation>
    </message>
    <message>
        <source>Its greatest speed</source>
        <translation>Das größte Tempo</translation>
    </message>
    <message>
        <source>Its highest point</source>
        <translation>Der höchste Punkt</translation>
    </message>
    <message>
        <source>Its lowest point</source>
        <translation>Der tiefste Punkt</translation>
    </message>
    <message>
        <source>Its period</source>
        <translation>Die Periode</translation>
    </message>
    <message>
        <source>When it lands on %1</source>
        <translation>Wann es auf %1 landet</translation>
    </message>
    <message>
        <source>Where it lands</source>
        <translation>Wo es landet</translation>
    </message>
    <message>
        <source>How fast it lands</source>
        <translation>Wie schnell es landet</translation>
    </message>
    <message>
        <source>The normal force of %1 at the start</source>
        <translation>Die Normalkraft von %1 am Start</translation>
    </message>
    <message>
        <source>The friction of %1 at the start</source>
        <translation>Die Reibung von %1 am Start</translation>
    </message>
    <message>
        <source>A polygon needs three corners.</source>
        <translation>Ein Vieleck braucht drei Ecken.</translation>
    </message>
    <message>
        <source>Click on a body that has a mass.</source>
        <translation>Klicken Sie auf einen Körper mit Masse.</translation>
    </message>
    <message>
        <source>Its two ends need to be apart.</source>
        <translation>Die beiden Enden müssen auseinanderliegen.</translation>
    </message>
    <message>
        <source>“%1” joins them there already.</source>
        <translation>„%1“ verbindet sie dort schon.</translation>
    </message>
    <message>
        <source>A bead needs a wire. Draw one, and then click on it.</source>
        <translation>Eine Perle braucht einen Draht. Zeichnen Sie einen und klicken Sie dann darauf.</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>incline</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>starting speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Click at the height of the floor.</source>
        <translation>Klicken Sie auf die Höhe des Bodens.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Click where the wall stands.</source>
        <translation>Klicken Sie dorthin, wo die Wand steht.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Click at the height of the ceiling.</source>
        <translation>Klicken Sie auf die Höhe der Decke.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Click for a slope of 30°, or drag from its foot to its top.</source>
        <translation>Klicken Sie für eine Rampe von 30°, oder ziehen Sie vom Fuß zur Spitze.</translation>
    </message>
    <message>
        <source>Click to put it down, or drag to give it a size.</source>
        <translation>Klicken Sie zum Ablegen, oder ziehen Sie, um die Größe festzulegen.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Click on a surface, or in the air for a cart on a rail.</source>
        <translation>Klicken Sie auf eine Oberfläche, oder in die Luft für einen Wagen auf einer Schiene.</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Click for its axle. At the top of a slope or at a corner, it gets a bracket.</source>
        <translation>Klicken Sie für die Achse. An der Spitze einer Rampe oder an einer Ecke bekommt sie einen Halter.</translation>
    </message>
    <message>
        <source>Loose pulley</source>
        <translation>Lose Rolle</translation>
    </message>
    <message>
        <source>Click to put it down. Then hang it on a rope.</source>
        <translation>Klicken Sie zum Ablegen. Hängen Sie sie dann in ein Seil.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Click for its pivot, or drag from the pivot to the bob.</source>
        <translation>Klicken Sie für den Drehpunkt, oder ziehen Sie vom Drehpunkt zum Pendelkörper.</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Teilchen</translation>
    </message>
    <message>
        <source>Click to put it down.</source>
        <translation>Klicken Sie zum Ablegen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Click for one end. On another body, it is pinned there.</source>
        <translation>Klicken Sie für ein Ende. Auf einem anderen Körper wird es dort angelenkt.</translation>
    </message>
    <message>
        <source>Click for its other end. From the floor to a wall, it leans.</source>
        <translation>Klicken Sie für das andere Ende. Vom Boden zu einer Wand lehnt er an.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Vieleck</translation>
    </message>
    <message>
        <source>Click its first corner.</source>
        <translation>Klicken Sie auf die erste Ecke.</translation>
    </message>
    <message>
        <source>Click the next corner.</source>
        <translation>Klicken Sie auf die nächste Ecke.</translation>
    </message>
    <message>
        <source>Click the next corner, or the first one to finish.</source>
        <translation>Klicken Sie auf die nächste Ecke, oder zum Abschluss auf die erste.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Click where the curve starts.</source>
        <translation>Klicken Sie dorthin, wo die Kurve beginnt.</translation>
    </message>
    <message>
        <source>Click where it ends. For a full circle, click its start again.</source>
        <translation>Klicken Sie dorthin, wo sie endet. Für einen Vollkreis klicken Sie noch einmal auf den Anfang.</translation>
    </message>
    <message>
        <source>Click a point between, to bend it.</source>
        <translation>Klicken Sie auf einen Punkt dazwischen, um sie zu biegen.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Click where one end is fastened: on a body, or anywhere.</source>
        <translation>Klicken Sie dorthin, wo ein Ende befestigt ist: auf einen Körper oder irgendwohin.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>Click where its other end is fastened.</source>
        <translation>Klicken Sie dorthin, wo das andere Ende befestigt ist.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Click on a body to pin it, or where two bodies meet to join them.</source>
        <translation>Klicken Sie auf einen Körper, um ihn anzulenken, oder dorthin, wo zwei sich treffen, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Naht</translation>
    </message>
    <message>
        <source>Click where two bodies meet, to make them one.</source>
        <translation>Klicken Sie dorthin, wo zwei Körper sich treffen, um einen daraus zu machen.</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Click on the body that is to slide.</source>
        <translation>Klicken Sie auf den Körper, der gleiten soll.</translation>
    </message>
    <message>
        <source>Click in the direction of its rail.</source>
        <translation>Klicken Sie in die Richtung seiner Schiene.</translation>
    </message>
    <message>
        <source>Bead</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>Click on a wire to thread a bead on it.</source>
        <translation>Klicken Sie auf einen Draht, um eine Perle aufzufädeln.</translation>
    </message>
    <message>
        <source>Click on the body that is pushed or pulled.</source>
        <translation>Klicken Sie auf den Körper, der geschoben oder gezogen wird.</translation>
    </message>
    <message>
        <source>Click in the direction of the force.</source>
        <translation>Klicken Sie in die Richtung der Kraft.</translation>
    </message>
    <message>
        <source>“%1” is no rope, rod, spring or pin that holds “%2”.</source>
        <translation>„%1“ ist kein Seil, keine Stange, keine Feder und kein Gelenk, das „%2“ hält.</translation>
    </message>
    <message>
        <source>A body can hang from two links only if both are pins.</source>
        <translation>Ein Körper kann nur dann an zwei Verbindungen hängen, wenn beide Gelenke sind.</translation>
    </message>
    <message>
        <source>“%1” rests on, or hangs from, something that is placed by “%1” itself. Give one of them a place.</source>
        <translation>„%1“ liegt auf oder hängt an etwas, dessen Ort von „%1“ selbst abhängt. Geben Sie einem davon einen Ort.</translation>
    </message>
    <message>
        <source>A body can rest on two surfaces only if both are straight.</source>
        <translation>Ein Körper kann nur dann auf zwei Oberflächen liegen, wenn beide gerade sind.</translation>
    </message>
    <message>
        <source>“%1” has no such point or side.</source>
        <translation>„%1“ hat keinen solchen Punkt und keine solche Seite.</translation>
    </message>
    <message>
        <source>“%1” has no such point or side. It has: %2.</source>
        <translation>„%1“ hat keinen solchen Punkt und keine solche Seite. Es gibt: %2.</translation>
    </message>
    <message>
        <source>There is no link called “%1”.</source>
        <translation>Es gibt keine Verbindung namens „%1“.</translation>
    </message>
    <message>
        <source>the answer is</source>
        <translation>die Antwort ist</translation>
    </message>
    <message>
        <source>One name or two are expected here.</source>
        <translation>Hier werden ein oder zwei Namen erwartet.</translation>
    </message>
    <message>
        <source>Two surfaces decide where “%1” rests, so leave “along” out.</source>
        <translation>Zwei Oberflächen legen fest, wo „%1“ liegt. Lassen Sie „along“ daher weg.</translation>
    </message>
    <message>
        <source>A bar&apos;s length, along its own x, or that of a slope&apos;s face.</source>
        <translation>Die Länge eines Balkens entlang seiner eigenen x-Achse, oder die der Fläche einer Rampe.</translation>
    </message>
    <message>
        <source>The angle at which it rises from its foot.</source>
        <translation>Der Winkel, unter dem sie vom Fuß aus ansteigt.</translation>
    </message>
    <message>
        <source>Incline</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>It starts on this surface, and follows when that is changed. With a second, it touches both.</source>
        <translation>Er startet auf dieser Oberfläche und folgt, wenn sie geändert wird. Mit einer zweiten berührt er beide.</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>Liegt auf</translation>
    </message>
    <message>
        <source>How far along that surface it starts. On a round body this is an angle, and on a track its u.</source>
        <translation>Wie weit entlang dieser Oberfläche er startet. Auf einem runden Körper ist das ein Winkel, auf einer Bahn ihr u.</translation>
    </message>
    <message>
        <source>Along it</source>
        <translation>Darauf bei</translation>
    </message>
    <message>
        <source>The rope, rod, spring or pin that decides where it starts. A second pin turns it.</source>
        <translation>Das Seil, die Stange, die Feder oder das Gelenk, das seinen Startort festlegt. Ein zweites Gelenk dreht ihn.</translation>
    </message>
    <message>
        <source>Hangs from</source>
        <translation>Hängt an</translation>
    </message>
    <message>
        <source>The length of rope, rod or spring by which it hangs.</source>
        <translation>Die Länge des Seils, der Stange oder der Feder, an der er hängt.</translation>
    </message>
    <message>
        <source>Hangs by</source>
        <translation>Hängt um</translation>
    </message>
    <message>
        <source>The angle of that from straight down, anticlockwise.</source>
        <translation>Deren Winkel zur Senkrechten, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Swung by</source>
        <translation>Ausgelenkt um</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>It is fastened so high that the link runs along the body.</source>
        <translation>Es ist so hoch befestigt, dass die Verbindung parallel zum Körper läuft.</translation>
    </message>
    <message>
        <source>A rope that runs out, or a bead at the end of its wire, ends the run. Without this, that is an error.</source>
        <translation>Ein Seil, das ausläuft, oder eine Perle am Ende ihres Drahts beendet den Lauf. Sonst ist das ein Fehler.</translation>
    </message>
    <message>
        <source>Ends early</source>
        <translation>Endet früher</translation>
    </message>
    <message>
        <source>The project opens on the drawing canvas.</source>
        <translation>Das Projekt öffnet sich auf der Zeichenfläche.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>In place of an answer: lagrangian, equation, or a formula&apos;s name, such as H, x&apos;&apos; or rope.force.</source>
        <translation>Statt einer Antwort: lagrangian, equation oder der Name einer Formel, etwa H, x&apos;&apos; oder rope.force.</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Fragt nach</translation>
    </message>
    <message>
        <source>The run ends at t = %1. %2</source>
        <translation>Der Lauf endet bei t = %1. %2</translation>
    </message>
    <message>
        <source>%1 slides up %2</source>
        <translation>%1 gleitet auf %2 aufwärts</translation>
    </message>
    <message>
        <source>%1 slides down %2</source>
        <translation>%1 gleitet auf %2 abwärts</translation>
    </message>
    <message>
        <source>%1 slides to the right on %2</source>
        <translation>%1 gleitet auf %2 nach rechts</translation>
    </message>
    <message>
        <source>%1 slides to the left on %2</source>
        <translation>%1 gleitet auf %2 nach links</translation>
    </message>
    <message>
        <source>“%1” is taut</source>
        <translation>„%1“ ist straff</translation>
    </message>
    <message>
        <source>“%1” is slack</source>
        <translation>„%1“ ist schlaff</translation>
    </message>
    <message>
        <source>“%1” holds in every run that was tried, for %2 from %3 to %4.</source>
        <translation>„%1“ gilt in jedem versuchten Lauf, für %2 von %3 bis %4.</translation>
    </message>
    <message>
        <source>“%1” holds in no run that was tried, for %2 from %3 to %4.</source>
        <translation>„%1“ gilt in keinem versuchten Lauf, für %2 von %3 bis %4.</translation>
    </message>
    <message>
        <source>The goal is met over a whole interval, for every %1 from %2 to %3.</source>
        <translation>Das Ziel ist auf einem ganzen Intervall erfüllt, für jedes %1 von %2 bis %3.</translation>
    </message>
    <message>
        <source>At most %1 values can be found at once.</source>
        <translation>Höchstens %1 Werte lassen sich zugleich finden.</translation>
    </message>
    <message>
        <source>%1 is to be varied twice.</source>
        <translation>%1 soll zweimal variiert werden.</translation>
    </message>
    <message>
        <source>No values in these ranges were found that meet all the goals. The nearest miss is at %1.</source>
        <translation>In diesen Bereichen wurden keine Werte gefunden, die alle Ziele erfüllen. Am nächsten kommt %1.</translation>
    </message>
    <message>
        <source>The goals do not decide all the values: others close by meet them too.</source>
        <translation>Die Ziele legen nicht alle Werte fest: Andere in der Nähe erfüllen sie auch.</translation>
    </message>
    <message>
        <source>This needs coordinates that are free, with no constraint.</source>
        <translation>Dafür müssen die Koordinaten frei sein, ohne Zwangsbedingung.</translation>
    </message>
    <message>
        <source>A parameter must be varied here, since the start is what is sought.</source>
        <translation>Hier muss ein Parameter variiert werden, denn der Start wird gesucht.</translation>
    </message>
    <message>
        <source>In this homework, solving for the formulas is left to you.</source>
        <translation>In dieser Hausaufgabe lösen Sie selbst nach den Formeln auf.</translation>
    </message>
    <message>
        <source>This is a student&apos;s file, which has no answers. Use the project from which it was assigned.</source>
        <translation>Dies ist eine verteilte Datei ohne Lösungen. Verwenden Sie das Projekt, aus dem sie verteilt wurde.</translation>
    </message>
    <message>
        <source>Homework needs a question. Add one with Edit ▸ Add ▸ Question.</source>
        <translation>Eine Hausaufgabe braucht eine Frage. Fügen Sie eine mit Bearbeiten ▸ Hinzufügen ▸ Frage hinzu.</translation>
    </message>
    <message>
        <source>Only what has a slider can be locked, and “%1” has none.</source>
        <translation>Sperren lässt sich nur, was einen Schieberegler hat, und „%1“ hat keinen.</translation>
    </message>
    <message>
        <source>A draw is [from, to, step], and is for a parameter that is one number.</source>
        <translation>Eine Auslosung ist [von, bis, Schritt] und gilt für einen Parameter, der eine einzelne Zahl ist.</translation>
    </message>
    <message>
        <source>A draw goes up from its first value to its second, in no more than %1 steps.</source>
        <translation>Eine Auslosung steigt vom ersten Wert zum zweiten, in höchstens %1 Schritten.</translation>
    </message>
    <message>
        <source>The question “%1” has no answer. %2</source>
        <translation>Die Frage „%1“ hat keine Lösung. %2</translation>
    </message>
    <message>
        <source>No values were found that give every question an answer. %1</source>
        <translation>Es wurden keine Werte gefunden, mit denen jede Frage eine Lösung hat. %1</translation>
    </message>
    <message>
        <source>%1 keeps the values on record. %2</source>
        <translation>%1 behält die verzeichneten Werte. %2</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>“%1” holds answers or other work, and was left as it is.</source>
        <translation>„%1“ enthält Antworten oder andere Arbeit und blieb unverändert.</translation>
    </message>
    <message>
        <source>The record of the students&apos; values is damaged. Restore it from a copy.</source>
        <translation>Das Verzeichnis der ausgelosten Werte ist beschädigt. Stellen Sie es aus einer Kopie wieder her.</translation>
    </message>
    <message>
        <source>%1 times the right value</source>
        <translation>das %1-Fache des richtigen Werts</translation>
    </message>
    <message>
        <source>The project does not run with this student&apos;s values. %1</source>
        <translation>Das Projekt läuft mit den Werten dieser Person nicht. %1</translation>
    </message>
    <message>
        <source>Damaged: %1. %2</source>
        <translation>Beschädigt: %1. %2</translation>
    </message>
    <message>
        <source>Foreign: %1 has no student&apos;s id.</source>
        <translation>Fremd: %1 hat keine Kennung.</translation>
    </message>
    <message>
        <source>Foreign: %1 is from another assignment.</source>
        <translation>Fremd: %1 stammt aus einer anderen Hausaufgabe.</translation>
    </message>
    <message>
        <source>Foreign: %1 has an id that is not on record.</source>
        <translation>Fremd: %1 hat eine Kennung, die nicht verzeichnet ist.</translation>
    </message>
    <message>
        <source>Missing: nothing was handed in.</source>
        <translation>Fehlt: Nichts wurde abgegeben.</translation>
    </message>
    <message>
        <source>Doubled: %1 is the one that counts.</source>
        <translation>Doppelt: Es zählt %1.</translation>
    </message>
    <message>
        <source>Doubled: %1 does not count.</source>
        <translation>Doppelt: %1 zählt nicht.</translation>
    </message>
    <message>
        <source>It answers questions that the project does not have: %1.</source>
        <translation>Sie beantwortet Fragen, die das Projekt nicht hat: %1.</translation>
    </message>
    <message>
        <source>The students were given %1 = %2, but the project now has %3, and that is used.</source>
        <translation>Verteilt wurde %1 = %2, aber das Projekt hat jetzt %3, und das wird verwendet.</translation>
    </message>
    <message>
        <source>The students have their own values of “%1”, and the project no longer has it.</source>
        <translation>Die Studierenden haben eigene Werte für „%1“, und das Projekt hat diese Größe nicht mehr.</translation>
    </message>
    <message>
        <source>Still to be marked: %1.</source>
        <translation>Noch zu bewerten: %1.</translation>
    </message>
    <message>
        <source>This project has not been assigned, or its record “%1” no longer stands beside it.</source>
        <translation>Dieses Projekt wurde nicht verteilt, oder sein Verzeichnis „%1“ liegt nicht mehr daneben.</translation>
    </message>
    <message>
        <source>It is no project file.</source>
        <translation>Es ist keine Projektdatei.</translation>
    </message>
    <message>
        <source>The hand-ins together are larger than the limit of %1 MB.</source>
        <translation>Die Abgaben sind zusammen größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>It is packed in too many archives.</source>
        <translation>Sie steckt in zu vielen Archiven.</translation>
    </message>
    <message>
        <source>The folder has more files than the limit of %1.</source>
        <translation>Der Ordner hat mehr Dateien als die Grenze von %1.</translation>
    </message>
    <message>
        <source>Your instructor will mark it.</source>
        <translation>Ihre Lehrkraft wird es bewerten.</translation>
    </message>
    <message>
        <source>A roster has from 1 to %1 students.</source>
        <translation>Eine Kursliste hat 1 bis %1 Personen.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 text. Save the roster as “CSV UTF-8”, or as .xlsx.</source>
        <translation>Zeile %1 ist kein UTF-8-Text. Speichern Sie die Kursliste als „CSV UTF-8“ oder als .xlsx.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. A name with a comma in it needs quotation marks.</source>
        <translation>Zeile %1 hat mehr Zellen als die Kopfzeile. Ein Name mit Komma braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>Line %1 needs an id and a name, each of up to 200 characters.</source>
        <translation>Zeile %1 braucht eine Kennung und einen Namen, mit je bis zu 200 Zeichen.</translation>
    </message>
    <message>
        <source>The lines %1 and %2 have the same id.</source>
        <translation>Die Zeilen %1 und %2 haben dieselbe Kennung.</translation>
    </message>
    <message>
        <source>A roster needs a row of headings, with the columns “id” and “name”.</source>
        <translation>Eine Kursliste braucht eine Kopfzeile mit den Spalten „id“ und „name“.</translation>
    </message>
    <message>
        <source>This was changed. Your answers will be marked for %1 = %2.</source>
        <translation>Dies wurde geändert. Ihre Antworten werden für %1 = %2 bewertet.</translation>
    </message>
    <message>
        <source>In this homework, deriving the equations is left to you.</source>
        <translation>In dieser Hausaufgabe leiten Sie die Gleichungen selbst her.</translation>
    </message>
    <message>
        <source>A coordinate or a rate is expected here. The coordinates are: %1.</source>
        <translation>Hier wird eine Koordinate oder eine Rate erwartet. Die Koordinaten sind: %1.</translation>
    </message>
    <message>
        <source>These are held at their starts: %1.</source>
        <translation>Auf ihren Startwerten gehalten: %1.</translation>
    </message>
    <message>
        <source>The terms that depend on t are left out.</source>
        <translation>Die Terme, die von t abhängen, bleiben weg.</translation>
    </message>
    <message>
        <source>Contacts, their friction and triggers are left out.</source>
        <translation>Kontakte, ihre Reibung und Auslöser bleiben weg.</translation>
    </message>
    <message>
        <source>They change at %1 = %2.</source>
        <translation>Sie ändern sich bei %1 = %2.</translation>
    </message>
    <message>
        <source>No equilibrium was found within the coordinates&apos; ranges.</source>
        <translation>In den Bereichen der Koordinaten wurde keine Gleichgewichtslage gefunden.</translation>
    </message>
    <message>
        <source>&amp;Equilibria against a Parameter</source>
        <translation>&amp;Gleichgewichtslagen über einem Parameter</translation>
    </message>
    <message>
        <source>An axis takes a coordinate, a rate, a parameter, t or a new name, each once.</source>
        <translation>Eine Achse nimmt eine Koordinate, eine Rate, einen Parameter, t oder einen neuen Namen, jeweils einmal.</translation>
    </message>
    <message>
        <source>Without a run there are no accelerations and no forces to draw.</source>
        <translation>Ohne Lauf gibt es keine Beschleunigungen und Kräfte zu zeichnen.</translation>
    </message>
    <message>
        <source>“%1” has no value anywhere in this range.</source>
        <translation>„%1“ hat in diesem Bereich nirgends einen Wert.</translation>
    </message>
    <message>
        <source>The lines are at the multiples of %1.</source>
        <translation>Die Linien liegen bei den Vielfachen von %1.</translation>
    </message>
    <message>
        <source>&amp;Graph of a Formula</source>
        <translation>&amp;Graph einer Formel</translation>
    </message>
    <message>
        <source>&amp;Contours of a Formula</source>
        <translation>&amp;Höhenlinien einer Formel</translation>
    </message>
    <message>
        <source>A small motion grows, so this state is unstable.</source>
        <translation>Eine kleine Bewegung wächst; dieser Zustand ist also instabil.</translation>
    </message>
    <message>
        <source>No small motion grows.</source>
        <translation>Keine kleine Bewegung wächst.</translation>
    </message>
    <message>
        <source>Here the coordinates of a mode differ in phase, so there are no real normal coordinates.</source>
        <translation>Hier schwingen die Koordinaten einer Mode phasenverschoben; es gibt also keine reellen Normalkoordinaten.</translation>
    </message>
    <message>
        <source>Each says how much of its mode&apos;s shape the motion holds.</source>
        <translation>Jede sagt, wie viel von der Form ihrer Mode in der Bewegung steckt.</translation>
    </message>
    <message>
        <source>The &amp;Run in Normal Coordinates</source>
        <translation>Der &amp;Lauf in Normalkoordinaten</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>Least action is shown for a Lagrangian of one coordinate, with no constraint, contact or trigger.</source>
        <translation>Die kleinste Wirkung wird für eine Lagrange-Funktion einer Koordinate gezeigt, ohne Zwangsbedingung, Kontakt oder Auslöser.</translation>
    </message>
    <message>
        <source>The run does not reach its end, so there is no true path.</source>
        <translation>Der Lauf erreicht sein Ende nicht; es gibt also keine wahre Bahn.</translation>
    </message>
    <message>
        <source>These two ends do not decide one path. Choose another duration.</source>
        <translation>Diese beiden Enden legen keine einzelne Bahn fest. Wählen Sie eine andere Dauer.</translation>
    </message>
    <message>
        <source>The action of your path is %1, and that of the true one %2.</source>
        <translation>Die Wirkung Ihrer Bahn ist %1, die der wahren %2.</translation>
    </message>
    <message>
        <source>Over so long a time the true action is stationary, but not the least.</source>
        <translation>Über so lange Zeit ist die wahre Wirkung stationär, aber nicht die kleinste.</translation>
    </message>
    <message>
        <source>The dissipation and the forces are no part of the action, and are left out.</source>
        <translation>Dissipation und Kräfte gehören nicht zur Wirkung und bleiben weg.</translation>
    </message>
    <message>
        <source>Along your path the integral is %1.</source>
        <translation>Entlang Ihrer Bahn ist das Integral %1.</translation>
    </message>
    <message>
        <source>No stationary curve was found between these ends. There may be none.</source>
        <translation>Zwischen diesen Enden wurde keine stationäre Kurve gefunden. Vielleicht gibt es keine.</translation>
    </message>
    <message>
        <source>Along the stationary curve it is %1.</source>
        <translation>Entlang der stationären Kurve ist es %1.</translation>
    </message>
    <message>
        <source>Least &amp;Action, by Hand</source>
        <translation>Kleinste &amp;Wirkung, von Hand</translation>
    </message>
    <message>
        <source>Stationary &amp;Curve of an Integral</source>
        <translation>Stationäre &amp;Kurve eines Integrals</translation>
    </message>
    <message>
        <source>It jumps at %1 = %2.</source>
        <translation>Sie springt bei %1 = %2.</translation>
    </message>
    <message>
        <source>It forks at %1 = %2.</source>
        <translation>Sie verzweigt sich bei %1 = %2.</translation>
    </message>
    <message>
        <source>Its period doubles at %1 = %2.</source>
        <translation>Ihre Periode verdoppelt sich bei %1 = %2.</translation>
    </message>
    <message>
        <source>It starts to beat at %1 = %2.</source>
        <translation>Sie beginnt bei %1 = %2 zu schweben.</translation>
    </message>
    <message>
        <source>No motion with this period was found at either end of the range.</source>
        <translation>An keinem Ende des Bereichs wurde eine Bewegung mit dieser Periode gefunden.</translation>
    </message>
    <message>
        <source>The equilibrium nearest the start is stable where the growth rate is 0.</source>
        <translation>Die dem Start nächste Gleichgewichtslage ist stabil, wo die Wachstumsrate 0 ist.</translation>
    </message>
    <message>
        <source>In %1 of %2 cells the drive does not leave it at rest, so they are blank.</source>
        <translation>In %1 von %2 Zellen lässt der Antrieb sie nicht in Ruhe; diese bleiben leer.</translation>
    </message>
    <message>
        <source>&amp;Steady Motion and Hysteresis</source>
        <translation>&amp;Eingeschwungene Bewegung und Hysterese</translation>
    </message>
    <message>
        <source>Stability &amp;Chart under a Drive</source>
        <translation>Stabilitäts&amp;karte bei Antrieb</translation>
    </message>
    <message>
        <source>After t = %1 the patch is drawn out too thin to follow.</source>
        <translation>Nach t = %1 ist der Fleck zu dünn ausgezogen, um ihm zu folgen.</translation>
    </message>
    <message>
        <source>At t = %1 the patch has %2 times its first area.</source>
        <translation>Bei t = %1 hat der Fleck das %2-Fache seiner ersten Fläche.</translation>
    </message>
    <message>
        <source>A portrait needs two different states.</source>
        <translation>Ein Porträt braucht zwei verschiedene Zustandsgrößen.</translation>
    </message>
    <message>
        <source>P&amp;hase Portrait</source>
        <translation>Phasenpo&amp;rträt</translation>
    </message>
    <message>
        <source>Turning points: %1.</source>
        <translation>Umkehrpunkte: %1.</translation>
    </message>
    <message>
        <source>Stable at: %1.</source>
        <translation>Stabil bei: %1.</translation>
    </message>
    <message>
        <source>The energy is %1.</source>
        <translation>Die Energie ist %1.</translation>
    </message>
    <message>
        <source>It allows the coloured region.</source>
        <translation>Sie erlaubt das farbige Gebiet.</translation>
    </message>
    <message>
        <source>A potential is drawn over one coordinate, or over two different ones.</source>
        <translation>Ein Potential wird über einer Koordinate oder über zwei verschiedenen gezeichnet.</translation>
    </message>
    <message>
        <source>&amp;Potential, or Effective Potential</source>
        <translation>&amp;Potential oder effektives Potential</translation>
    </message>
    <message>
        <source>In %1 of %2 runs the result has no value, or the ending condition is not met in time.</source>
        <translation>In %1 von %2 Läufen hat das Ergebnis keinen Wert, oder die Endbedingung tritt nicht rechtzeitig ein.</translation>
    </message>
    <message>
        <source>Result &amp;against a Parameter</source>
        <translation>Ergebnis &amp;über einem Parameter</translation>
    </message>
    <message>
        <source>It is not clear which column has the times for “%1”. Name it with --time, by its header or as #1.</source>
        <translation>Es ist unklar, welche Spalte die Zeiten zu „%1“ enthält. Nennen Sie sie mit --time, über ihre Überschrift oder als #1.</translation>
    </message>
    <message>
        <source>The times are in “%1”, which is no unit that is known. Give it with --time-unit: s, ms, us, ns, min or h.</source>
        <translation>Die Zeiten sind in „%1“, und diese Einheit ist unbekannt. Geben Sie sie mit --time-unit an: s, ms, us, ns, min oder h.</translation>
    </message>
    <message>
        <source>This is Tracker&apos;s own file. In Tracker, choose File ▸ Export ▸ Data File, and open that.</source>
        <translation>Dies ist eine Datei von Tracker selbst. Wählen Sie dort Datei ▸ Exportieren ▸ Datendatei und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>This is Logger Pro&apos;s own file. In Logger Pro, choose File ▸ Export As ▸ CSV, and open that.</source>
        <translation>Dies ist eine Datei von Logger Pro selbst. Wählen Sie dort Datei ▸ Exportieren als ▸ CSV und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>This is PASCO Capstone&apos;s own file. In Capstone, choose File ▸ Export Data, and open that.</source>
        <translation>Dies ist eine Datei von PASCO Capstone selbst. Wählen Sie dort Datei ▸ Daten exportieren und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>This workbook or archive holds no table that can be read. Export the table as CSV or .xlsx.</source>
        <translation>Diese Arbeitsmappe oder dieses Archiv enthält keine lesbare Tabelle. Exportieren Sie die Tabelle als CSV oder .xlsx.</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged, or has a password.</source>
        <translation>„%1“ im Archiv ist beschädigt oder hat ein Passwort.</translation>
    </message>
    <message>
        <source>This workbook is damaged, or has a password. Export the table as CSV or .xlsx.</source>
        <translation>Diese Arbeitsmappe ist beschädigt oder hat ein Passwort. Exportieren Sie die Tabelle als CSV oder .xlsx.</translation>
    </message>
    <message>
        <source>“%1” has no mass, and nothing turns it yet. Lead a rope over it, or give it a mass.</source>
        <translation>„%1“ hat keine Masse, und noch dreht nichts daran. Führen Sie ein Seil darüber, oder geben Sie eine Masse an.</translation>
    </message>
    <message>
        <source>An analysis takes at most %1 such points.</source>
        <translation>Eine Analyse nimmt höchstens %1 solche Punkte.</translation>
    </message>
    <message>
        <source>What is locked and hidden when it is set as homework.</source>
        <translation>Was gesperrt und verborgen ist, wenn es als Hausaufgabe gestellt wird.</translation>
    </message>
    <message>
        <source>From, to and step of the values that Class ▸ Assign draws for the students.</source>
        <translation>Von, bis und Schritt der Werte, die Kurs ▸ Verteilen für die Studierenden auslost.</translation>
    </message>
    <message>
        <source>Drawn for homework</source>
        <translation>Für Hausaufgaben ausgelost</translation>
    </message>
    <message>
        <source>Equilibria are sought from here on, and pictures start here.</source>
        <translation>Ab hier werden Gleichgewichtslagen gesucht, und hier beginnen Bilder.</translation>
    </message>
    <message>
        <source>Range from</source>
        <translation>Bereich von</translation>
    </message>
    <message>
        <source>The other end of that range.</source>
        <translation>Das andere Ende dieses Bereichs.</translation>
    </message>
    <message>
        <source>Range to</source>
        <translation>Bereich bis</translation>
    </message>
    <message>
        <source>Only for a slope, which then rises to the left, and for two bodies between pins, which bend the other way.</source>
        <translation>Nur für eine Schräge, die dann nach links ansteigt, und für zwei Körper zwischen Gelenken, die andersherum knicken.</translation>
    </message>
    <message>
        <source>The formula that is drawn, or whose integral is to be stationary.</source>
        <translation>Die Formel, die gezeichnet wird oder deren Integral stationär sein soll.</translation>
    </message>
    <message>
        <source>The fixed point [x, y] at which the curve starts.</source>
        <translation>Der feste Punkt [x, y], an dem die Kurve beginnt.</translation>
    </message>
    <message>
        <source>The fixed point [x, y] at which it ends.</source>
        <translation>Der feste Punkt [x, y], an dem sie endet.</translation>
    </message>
    <message>
        <source>A second formula, whose integral is held fixed, such as the length.</source>
        <translation>Eine zweite Formel, deren Integral festgehalten wird, etwa die Länge.</translation>
    </message>
    <message>
        <source>Held fixed</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>The value of that integral.</source>
        <translation>Der Wert dieses Integrals.</translation>
    </message>
    <message>
        <source>Its integral</source>
        <translation>Ihr Integral</translation>
    </message>
    <message>
        <source>The result that is shown. A map without one shows the largest Lyapunov exponent.</source>
        <translation>Das gezeigte Ergebnis. Eine Karte ohne eines zeigt den größten Ljapunow-Exponenten.</translation>
    </message>
    <message>
        <source>The centre [x, y] of a round patch of starts, which flows along.</source>
        <translation>Die Mitte [x, y] eines runden Flecks von Startwerten, der mitfließt.</translation>
    </message>
    <message>
        <source>Patch of starts</source>
        <translation>Fleck von Startwerten</translation>
    </message>
    <message>
        <source>The points [x, y] through which the trial path goes.</source>
        <translation>Die Punkte [x, y], durch die die Probebahn geht.</translation>
    </message>
    <message>
        <source>Trial path</source>
        <translation>Probebahn</translation>
    </message>
    <message>
        <source>Let the trial path relax, until its integral is stationary.</source>
        <translation>Die Probebahn entspannen lassen, bis ihr Integral stationär ist.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Entspannt</translation>
    </message>
    <message>
        <source>Let the dissipation and the forces that hold rates count, and show the eigenvalues.</source>
        <translation>Die Dissipation und die Kräfte mit Raten mitzählen und die Eigenwerte zeigen.</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>Gedämpft</translation>
    </message>
    <message>
        <source>What a right answer is worth.</source>
        <translation>Was eine richtige Antwort wert ist.</translation>
    </message>
    <message>
        <source>For multiple choice: one on each line. The right answer is then A, B, C or the like.</source>
        <translation>Für Auswahlfragen: eine je Zeile. Die Lösung ist dann A, B, C und so weiter.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>With text, the student writes freely and the instructor marks it.</source>
        <translation>Bei text wird frei geschrieben, und die Lehrkraft bewertet.</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Art der Antwort</translation>
    </message>
    <message>
        <source>What has a slider that students cannot move.</source>
        <translation>Was einen Schieberegler hat, den Studierende nicht bewegen können.</translation>
    </message>
    <message>
        <source>What students are not shown.</source>
        <translation>Was Studierenden nicht gezeigt wird.</translation>
    </message>
    <message>
        <source>The student&apos;s id.</source>
        <translation>Die Kennung der Person.</translation>
    </message>
    <message>
        <source>The student&apos;s name.</source>
        <translation>Der Name der Person.</translation>
    </message>
    <message>
        <source>Tells this homework from any other.</source>
        <translation>Unterscheidet diese Hausaufgabe von jeder anderen.</translation>
    </message>
    <message>
        <source>The values that were drawn for the student.</source>
        <translation>Die Werte, die für die Person ausgelost wurden.</translation>
    </message>
    <message>
        <source>it has no value close by, or does not change smoothly with %1</source>
        <translation>es hat in der Nähe keinen Wert oder ändert sich nicht glatt mit %1</translation>
    </message>
    <message>
        <source>it asks for mode %1, and there are %2</source>
        <translation>es fragt nach Mode %1, und es gibt %2</translation>
    </message>
    <message>
        <source>it is not worked out for twins</source>
        <translation>es wird für Zwillinge nicht berechnet</translation>
    </message>
    <message>
        <source>Equilibria are sought with up to %1 contacts.</source>
        <translation>Gleichgewichtslagen werden mit bis zu %1 Kontakten gesucht.</translation>
    </message>
    <message>
        <source>Equilibria are sought for up to %1 coordinates. Normal Modes finds the one nearest the start.</source>
        <translation>Gleichgewichtslagen werden für bis zu %1 Koordinaten gesucht. Eigenschwingungen findet die dem Start nächste.</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete. Save or download it again.</source>
        <translation>Das Archiv ist beschädigt oder unvollständig. Speichern oder laden Sie es erneut.</translation>
    </message>
    <message>
        <source>The archive has more files than the limit of %1.</source>
        <translation>Das Archiv hat mehr Dateien als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 MB.</source>
        <translation>Das Archiv ist entpackt größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>%1 (if another program has it open, close it there)</source>
        <translation>%1 (falls ein anderes Programm sie geöffnet hat, schließen Sie sie dort)</translation>
    </message>
    <message>
        <source>Its end in the world moves up or down, until it rises from the body at this angle.</source>
        <translation>Ihr Ende in der Welt rückt auf oder ab, bis sie vom Körper aus unter diesem Winkel steigt.</translation>
    </message>
    <message>
        <source>Copies, as i = 1..N</source>
        <translation>Kopien, etwa i = 1..N</translation>
    </message>
    <message>
        <source>Runs along the body</source>
        <translation>Verläuft längs des Körpers</translation>
    </message>
    <message>
        <source>The run ends within one period.</source>
        <translation>Der Lauf endet innerhalb einer Periode.</translation>
    </message>
    <message>
        <source>The orbit</source>
        <translation>Die Bahn</translation>
    </message>
    <message>
        <source>The stationary curve</source>
        <translation>Die stationäre Kurve</translation>
    </message>
    <message>
        <source>This is no orbit under a central force that goes as 1/r².</source>
        <translation>Das ist keine Bahn unter einer Zentralkraft wie 1/r².</translation>
    </message>
    <message>
        <source>The acceleration is K/r² towards the centre, with</source>
        <translation>Die Beschleunigung ist K/r² zum Zentrum hin, mit</translation>
    </message>
    <message>
        <source>The acceleration is K/r² away from the centre, with</source>
        <translation>Die Beschleunigung ist K/r² vom Zentrum weg, mit</translation>
    </message>
    <message>
        <source>For each unit of mass, the angular momentum and the energy stay</source>
        <translation>Je Masseneinheit bleiben Drehimpuls und Energie</translation>
    </message>
    <message>
        <source>The orbit is the conic r = p/(1 + e cos φ), with φ from its nearest point, and</source>
        <translation>Die Bahn ist der Kegelschnitt r = p/(1 + e cos φ), mit φ ab dem nächsten Punkt, und</translation>
    </message>
    <message>
        <source>The orbit is the hyperbola r = p/(e cos φ − 1), with φ from its nearest point, and</source>
        <translation>Die Bahn ist die Hyperbel r = p/(e cos φ − 1), mit φ ab dem nächsten Punkt, und</translation>
    </message>
    <message>
        <source>It comes as near as</source>
        <translation>Der kleinste Abstand ist</translation>
    </message>
    <message>
        <source>It is an ellipse. Its farthest distance, semi-major axis and period are</source>
        <translation>Sie ist eine Ellipse. Größter Abstand, große Halbachse und Umlaufzeit sind</translation>
    </message>
    <message>
        <source>It escapes. Far away, its speed and its impact parameter are</source>
        <translation>Der Körper entkommt. Weit entfernt sind Geschwindigkeit und Stoßparameter</translation>
    </message>
    <message>
        <source>From coming in to going out, it is deflected by</source>
        <translation>Vom Einlaufen bis zum Auslaufen wird er abgelenkt um</translation>
    </message>
    <message>
        <source>For a beam, the cross-section for each unit of solid angle, (b/sin Θ) |db/dΘ|, is</source>
        <translation>Für einen Strahl ist der differentielle Wirkungsquerschnitt (b/sin Θ) |db/dΘ|</translation>
    </message>
    <message>
        <source>With that speed put in, the forces at each place are:</source>
        <translation>Mit dieser Geschwindigkeit sind die Kräfte an jedem Ort:</translation>
    </message>
    <message>
        <source>Nothing here can swing about an equilibrium.</source>
        <translation>Hier kann nichts um ein Gleichgewicht schwingen.</translation>
    </message>
    <message>
        <source>The start&apos;s numbers are folded in, so what follows holds for this start alone. For general formulas, give the start as parameters.</source>
        <translation>Die Zahlen des Starts sind eingerechnet, daher gilt das Folgende nur für diesen Start. Für allgemeine Formeln geben Sie den Start mit Parametern an.</translation>
    </message>
    <message>
        <source>The force has a kink at the equilibrium, so small oscillations have no one frequency.</source>
        <translation>Die Kraft hat im Gleichgewicht einen Knick, daher haben kleine Schwingungen keine eindeutige Frequenz.</translation>
    </message>
    <message>
        <source>So small swings have the period</source>
        <translation>Kleine Schwingungen haben also die Periode</translation>
    </message>
    <message>
        <source>With no torque, a spin ω about one of these axes wobbles at the frequency Ω. Where Ω² is negative, that spin is unstable, and a wobble grows at the rate |Ω|:</source>
        <translation>Ohne Drehmoment taumelt eine Drehung ω um eine dieser Achsen mit der Frequenz Ω. Wo Ω² negativ ist, ist diese Drehung instabil, und das Taumeln wächst mit der Rate |Ω|:</translation>
    </message>
    <message>
        <source>Give the highest power to keep, from 1 to %1.</source>
        <translation>Geben Sie die höchste Potenz an, die bleiben soll, von 1 bis %1.</translation>
    </message>
    <message>
        <source>For small %1, up to its power %2:</source>
        <translation>Für kleines %1, bis zur Potenz %2:</translation>
    </message>
    <message>
        <source>Its slope is 0 where</source>
        <translation>Die Steigung ist 0 bei</translation>
    </message>
    <message>
        <source>There it is</source>
        <translation>Dort ist der Wert</translation>
    </message>
    <message>
        <source>With a multiplier for what is held, the integrand is</source>
        <translation>Mit einem Multiplikator für die Nebenbedingung ist der Integrand</translation>
    </message>
    <message>
        <source>The integrand is</source>
        <translation>Der Integrand ist</translation>
    </message>
    <message>
        <source>The Euler–Lagrange equation is</source>
        <translation>Die Euler-Lagrange-Gleichung ist</translation>
    </message>
    <message>
        <source>The Euler–Lagrange equation, d/dx ∂f/∂y′ = ∂f/∂y, gives</source>
        <translation>Die Euler-Lagrange-Gleichung, d/dx ∂f/∂y′ = ∂f/∂y, ergibt</translation>
    </message>
    <message>
        <source>f does not hold y, so ∂f/∂y′ is constant:</source>
        <translation>f enthält y nicht, also ist ∂f/∂y′ konstant:</translation>
    </message>
    <message>
        <source>f does not hold x, so f − y′ ∂f/∂y′ is constant:</source>
        <translation>f enthält x nicht, also ist f − y′ ∂f/∂y′ konstant:</translation>
    </message>
    <message>
        <source>So the variables separate:</source>
        <translation>Die Variablen lassen sich also trennen:</translation>
    </message>
    <message>
        <source>No analysis seeks a stationary curve.</source>
        <translation>Keine Analyse sucht eine stationäre Kurve.</translation>
    </message>
    <message>
        <source>It fits the present values, but could not be tried with others. A plain number can be marked.</source>
        <translation>Es passt zu den jetzigen Werten, ließ sich aber nicht mit anderen prüfen. Eine reine Zahl kann bewertet werden.</translation>
    </message>
    <message>
        <source>Bounciness, from 0 to 1</source>
        <translation>Stoßzahl, von 0 bis 1</translation>
    </message>
    <message>
        <source>Acceleration to the right</source>
        <translation>Beschleunigung nach rechts</translation>
    </message>
    <message>
        <source>Acceleration upwards</source>
        <translation>Beschleunigung nach oben</translation>
    </message>
    <message>
        <source>The height at which it leaves %1</source>
        <translation>Die Höhe, in der er %1 verlässt</translation>
    </message>
    <message>
        <source>How fast it leaves %1</source>
        <translation>Wie schnell er %1 verlässt</translation>
    </message>
    <message>
        <source>The angle from the top at which it leaves %1, in degrees</source>
        <translation>Der Winkel ab dem Scheitel, bei dem er %1 verlässt, in Grad</translation>
    </message>
    <message>
        <source>How high it rises</source>
        <translation>Wie hoch er steigt</translation>
    </message>
    <message>
        <source>When it stops or turns back</source>
        <translation>Wann er anhält oder umkehrt</translation>
    </message>
    <message>
        <source>Its velocity to the right, at the end of the run</source>
        <translation>Seine Geschwindigkeit nach rechts am Ende des Laufs</translation>
    </message>
    <message>
        <source>Its greatest angular velocity</source>
        <translation>Seine größte Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>The energy that all impacts and friction take</source>
        <translation>Die Energie, die alle Stöße und die Reibung nehmen</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>bounciness</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Lead it round each pulley, or click on them. Then click where it ends: on a drum&apos;s rim, twice.</source>
        <translation>Führen Sie es um jede Rolle oder klicken Sie diese an. Klicken Sie dann auf sein Ende: auf den Rand einer Trommel zweimal.</translation>
    </message>
    <message>
        <source>Only the first %1 forks are located.</source>
        <translation>Nur die ersten %1 Verzweigungen werden bestimmt.</translation>
    </message>
    <message>
        <source>A coordinate is expected here. The coordinates are: %1.</source>
        <translation>Hier wird eine Koordinate erwartet. Die Koordinaten sind: %1.</translation>
    </message>
    <message>
        <source>Its lowest point is y = %1, at x = %2.</source>
        <translation>Ihr tiefster Punkt ist y = %1 bei x = %2.</translation>
    </message>
    <message>
        <source>Its highest point is y = %1, at x = %2.</source>
        <translation>Ihr höchster Punkt ist y = %1 bei x = %2.</translation>
    </message>
    <message>
        <source>The amplitude is highest, about %1, at %2 = %3.</source>
        <translation>Die Amplitude ist am größten, etwa %1, bei %2 = %3.</translation>
    </message>
    <message>
        <source>“%1” is stretched by more than its whole length.</source>
        <translation>„%1“ ist um mehr als die ganze Länge gedehnt.</translation>
    </message>
    <message>
        <source>“%1” cannot stick: only particles, discs, balls, blocks, bars and floors can.</source>
        <translation>„%1“ kann nicht haften bleiben: Das können nur Teilchen, Scheiben, Kugeln, Klötze, Stäbe und Böden.</translation>
    </message>
    <message>
        <source>“%1” and “%2” touch from the start. To join them, use a weld.</source>
        <translation>„%1“ und „%2“ berühren sich schon am Start. Um sie zu verbinden, nehmen Sie eine Schweißstelle.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are on course to meet, but particles have no size, and pass through one another. Make one of them a ball, or let them stick together.</source>
        <translation>„%1“ und „%2“ sind auf Kollisionskurs, aber Teilchen haben keine Größe und fliegen durcheinander hindurch. Machen Sie eines zur Kugel, oder lassen Sie sie aneinander haften.</translation>
    </message>
    <message>
        <source>Name the two bodies that stick together, in “between”.</source>
        <translation>Nennen Sie in „between“ die zwei Körper, die aneinander haften.</translation>
    </message>
    <message>
        <source>How far a spring is stretched at the start, in place of its length. Negative is compressed.</source>
        <translation>Wie weit eine Feder am Start gedehnt ist, statt ihrer Länge. Negativ heißt gestaucht.</translation>
    </message>
    <message>
        <source>Stretch at the start</source>
        <translation>Dehnung am Start</translation>
    </message>
    <message>
        <source>It is not fastened, and lets go at its length.</source>
        <translation>Sie ist nicht befestigt und lässt bei ihrer Länge los.</translation>
    </message>
    <message>
        <source>Only pushes</source>
        <translation>Drückt nur</translation>
    </message>
    <message>
        <source>The two bodies become one where they meet.</source>
        <translation>Die zwei Körper werden eins, wo sie sich treffen.</translation>
    </message>
    <message>
        <source>They stick together</source>
        <translation>Sie haften aneinander</translation>
    </message>
    <message>
        <source>nothing swings, so there is no period. Start it away from its equilibrium</source>
        <translation>nichts schwingt, also gibt es keine Periode. Starten Sie außerhalb des Gleichgewichts</translation>
    </message>
    <message>
        <source>In %1, the period is the mean time between maxima. They differ in height, so the motion repeats only after several of them, or never. Analysis ▸ Spectrum finds that period.</source>
        <translation>In %1 ist die Periode die mittlere Zeit zwischen Maxima. Diese sind verschieden hoch, daher wiederholt sich die Bewegung erst nach mehreren oder nie. Analyse ▸ Spektrum findet diese Periode.</translation>
    </message>
    <message>
        <source>“%1” keeps moving, and the modes take it as if it stood still. For a steady turn, put its rate into the energies in place of its coordinate.</source>
        <translation>„%1“ bewegt sich weiter, die Moden nehmen es aber als ruhend. Für eine gleichförmige Drehung setzen Sie die Drehrate statt der Koordinate in die Energien ein.</translation>
    </message>
    <message>
        <source>Integrating gives a parabola. The ends decide its constants:</source>
        <translation>Integrieren ergibt eine Parabel. Die Enden legen ihre Konstanten fest:</translation>
    </message>
    <message>
        <source>Integrating gives a catenary. The ends decide its constants:</source>
        <translation>Integrieren ergibt eine Kettenlinie. Die Enden legen ihre Konstanten fest:</translation>
    </message>
    <message>
        <source>Integrating gives a cycloid, traced as θ grows. The ends decide its constants:</source>
        <translation>Integrieren ergibt eine Zykloide, die mit wachsendem θ durchlaufen wird. Die Enden legen ihre Konstanten fest:</translation>
    </message>
    <message>
        <source>Integrating gives a circle. The ends decide its constants:</source>
        <translation>Integrieren ergibt einen Kreis. Die Enden legen seine Konstanten fest:</translation>
    </message>
    <message>
        <source>It is linear. Its solution through the two ends is</source>
        <translation>Sie ist linear. Ihre Lösung durch die beiden Enden ist</translation>
    </message>
    <message>
        <source>Differentiating gives</source>
        <translation>Ableiten ergibt</translation>
    </message>
    <message>
        <source>No formula was found for %1. Below, it stands for its value there, %2.</source>
        <translation>Für %1 wurde keine Formel gefunden. Unten steht es für seinen Wert dort, %2.</translation>
    </message>
    <message>
        <source>To first order nothing pulls it back. If it swings, its period depends on how far.</source>
        <translation>In erster Ordnung zieht nichts zurück. Falls es schwingt, hängt die Periode von der Auslenkung ab.</translation>
    </message>
    <message>
        <source>a fixed point</source>
        <translation>einem festen Punkt</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 zwischen %2 und %3</translation>
    </message>
    <message>
        <source>The largest tension in %1</source>
        <translation>Die größte Zugkraft in %1</translation>
    </message>
    <message>
        <source>The largest force of %1</source>
        <translation>Die größte Kraft von %1</translation>
    </message>
    <message>
        <source>How far it is stretched at most</source>
        <translation>Wie weit sie höchstens gedehnt wird</translation>
    </message>
    <message>
        <source>How far it is compressed at most</source>
        <translation>Wie weit sie höchstens gestaucht wird</translation>
    </message>
    <message>
        <source>Its angle when it leaves %1, in degrees</source>
        <translation>Sein Winkel beim Verlassen von %1, in Grad</translation>
    </message>
    <message>
        <source>The normal force at the top of the loop</source>
        <translation>Die Normalkraft oben im Looping</translation>
    </message>
    <message>
        <source>Its speed at the top of the loop</source>
        <translation>Seine Geschwindigkeit oben im Looping</translation>
    </message>
    <message>
        <source>How far it travels in the whole run</source>
        <translation>Welchen Weg er im ganzen Lauf zurücklegt</translation>
    </message>
    <message>
        <source>How far it gets before that</source>
        <translation>Wie weit er bis dahin kommt</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>Click for the foot of a loop with a ramp, or drag from its foot to its top.</source>
        <translation>Klicken Sie für den Fuß eines Loopings mit Rampe, oder ziehen Sie von seinem Fuß zu seinem Scheitel.</translation>
    </message>
    <message>
        <source>An incline is for a straight link from a wall, or a point of the world, to a body that does not hang from it.</source>
        <translation>Eine Neigung gilt für eine gerade Verbindung von einer Wand oder einem Punkt der Welt zu einem Körper, der nicht an ihr hängt.</translation>
    </message>
    <message>
        <source>Damping, and any other force that depends on a rate, is left out here.</source>
        <translation>Die Dämpfung und jede andere Kraft, die von einer Geschwindigkeit abhängt, bleibt hier außer Acht.</translation>
    </message>
    <message>
        <source>%1 is cyclic only with the present values, so what follows holds for these alone.</source>
        <translation>%1 ist nur bei den jetzigen Werten zyklisch, daher gilt das Folgende nur für diese.</translation>
    </message>
    <message>
        <source>Without damping, small swings would have the period</source>
        <translation>Ohne Dämpfung hätten kleine Schwingungen die Periode</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Static friction on %1</source>
        <translation>Haftreibung auf %1</translation>
    </message>
    <message>
        <source>With a force that is a power of the speed, the variables separate.</source>
        <translation>Bei einer Kraft, die eine Potenz der Geschwindigkeit ist, lassen sich die Variablen trennen.</translation>
    </message>
    <message>
        <source>No closed form is known for this motion. There are formulas for constant accelerations, for linear equations, for rockets along a line, and there for drag that is a power of the speed or quadratic in it.</source>
        <translation>Für diese Bewegung ist keine geschlossene Form bekannt. Formeln gibt es für konstante Beschleunigungen, für lineare Gleichungen, für Raketen auf einer Geraden und dort für einen Widerstand, der eine Potenz der Geschwindigkeit oder quadratisch in ihr ist.</translation>
    </message>
    <message>
        <source>At the present values, they and their axes are:</source>
        <translation>Bei den jetzigen Werten sind sie und ihre Achsen:</translation>
    </message>
    <message>
        <source>How hard it pushes at most</source>
        <translation>Wie stark sie höchstens drückt</translation>
    </message>
    <message>
        <source>Further orbits cannot be added where a rope or a wire ties the bodies&apos; starts.</source>
        <translation>Wo ein Seil oder ein Draht die Startwerte der Körper verknüpft, lassen sich keine weiteren Bahnen hinzufügen.</translation>
    </message>
    <message>
        <source>In %3, the period is a mean, %1, of cycles that differ. The last one takes %2.</source>
        <translation>In %3 ist die Periode ein Mittelwert, %1, aus verschieden langen Zyklen. Der letzte dauert %2.</translation>
    </message>
    <message>
        <source>By t = %1, “%2” has begun to tip, which changes all that follows. If the book&apos;s block only slides, make it flatter, and let the link aim at its centre.</source>
        <translation>Bei t = %1 hat „%2“ zu kippen begonnen, was alles Weitere ändert. Falls der Block im Buch nur gleitet, machen Sie ihn flacher und richten Sie die Verbindung auf seine Mitte.</translation>
    </message>
    <message>
        <source>At t = %1, “%2” and “%3” hit each other, which changes all that follows. If the book lets them pass, make them narrower.</source>
        <translation>Bei t = %1 stoßen „%2“ und „%3“ zusammen, was alles Weitere ändert. Falls sie im Buch aneinander vorbeikommen, machen Sie sie schmaler.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is constant. Here it is not T + V, which changes:</source>
        <translation>Nichts hängt von der Zeit ab oder dissipiert, also ist die Hamilton-Funktion konstant. Sie ist hier nicht T + V, das sich ändert:</translation>
    </message>
    <message>
        <source>How far it swings from straight down, in degrees</source>
        <translation>Wie weit er aus der Senkrechten ausschwingt, in Grad</translation>
    </message>
    <message>
        <source>The mass matrix is singular: %1 has no inertia of its own here, so its acceleration is not determined. A mass or a length may be 0, as R - r is if the two are equal. Singular coordinates do that too, as an angle does at r = 0.</source>
        <translation>Die Massenmatrix ist singulär: %1 hat hier keine eigene Trägheit; seine Beschleunigung ist also unbestimmt. Vielleicht ist eine Masse oder Länge 0, wie R - r, wenn beide gleich sind. Auch singuläre Koordinaten führen dazu, wie ein Winkel bei r = 0.</translation>
    </message>
    <message>
        <source>Tabletop</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>%1 has no inertia, and nothing decides how it moves from here, as when a slack rope jerks a light pulley. Give it a small mass to go on.</source>
        <translation>%1 hat keine Trägheit, und nichts legt fest, wie es sich von hier an bewegt, etwa wenn ein schlaffes Seil an einer leichten Rolle ruckt. Geben Sie ihm eine kleine Masse, um weiterzurechnen.</translation>
    </message>
    <message>
        <source>The exponents are averages over a long run, but these parts can end it: a rope can run out, a bead can leave its wire, or bodies can stick.</source>
        <translation>Die Exponenten sind Mittelwerte über einen langen Lauf, doch diese Bauteile können ihn beenden: Ein Seil kann auslaufen, eine Perle ihren Draht verlassen, oder Körper können aneinander haften.</translation>
    </message>
    <message>
        <source>Dry friction is left out.</source>
        <translation>Trockene Reibung bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>Where does a repeating motion double its period, or turn chaotic?</source>
        <translation>Wo verdoppelt eine periodische Bewegung ihre Periode, und wo wird sie chaotisch?</translation>
    </message>
    <message>
        <source>How fast does a method&apos;s error shrink with its step?</source>
        <translation>Wie schnell schrumpft der Fehler eines Verfahrens mit seinem Schritt?</translation>
    </message>
    <message>
        <source>How do the places of rest change with one value?</source>
        <translation>Wie ändern sich die Ruhelagen mit einem Wert?</translation>
    </message>
    <message>
        <source>What does the graph of a formula look like?</source>
        <translation>Wie sieht der Graph einer Formel aus?</translation>
    </message>
    <message>
        <source>Where is a formula of two names high, and where low?</source>
        <translation>Wo ist eine Formel mit zwei Namen groß, und wo klein?</translation>
    </message>
    <message>
        <source>How fast do two nearly equal starts drift apart?</source>
        <translation>Wie schnell laufen zwei fast gleiche Starts auseinander?</translation>
    </message>
    <message>
        <source>How does a result change with two values?</source>
        <translation>Wie ändert sich ein Ergebnis mit zwei Werten?</translation>
    </message>
    <message>
        <source>In which patterns does the whole system swing at one frequency?</source>
        <translation>In welchen Mustern schwingt das ganze System mit einer Frequenz?</translation>
    </message>
    <message>
        <source>How much of each normal mode is in this motion?</source>
        <translation>Wie viel von jeder Eigenschwingung steckt in dieser Bewegung?</translation>
    </message>
    <message>
        <source>Can a path of your own have less action than the true one?</source>
        <translation>Kann ein eigener Weg weniger Wirkung haben als der wahre?</translation>
    </message>
    <message>
        <source>Which curve makes an integral least or greatest?</source>
        <translation>Welche Kurve macht ein Integral am kleinsten oder am größten?</translation>
    </message>
    <message>
        <source>Which motions repeat with the drive, and where do they jump?</source>
        <translation>Welche Bewegungen wiederholen sich mit dem Antrieb, und wo springen sie?</translation>
    </message>
    <message>
        <source>For which values does a drive make a small nudge grow?</source>
        <translation>Bei welchen Werten lässt ein Antrieb einen kleinen Stoß anwachsen?</translation>
    </message>
    <message>
        <source>What do all the possible motions look like together?</source>
        <translation>Wie sehen alle möglichen Bewegungen zusammen aus?</translation>
    </message>
    <message>
        <source>Where can the system go with its energy, and where can it rest?</source>
        <translation>Wohin gelangt das System mit seiner Energie, und wo kann es ruhen?</translation>
    </message>
    <message>
        <source>At which frequency does a driven system resonate?</source>
        <translation>Bei welcher Frequenz gerät ein angetriebenes System in Resonanz?</translation>
    </message>
    <message>
        <source>What does the motion look like in one snapshot for each cycle?</source>
        <translation>Wie sieht die Bewegung mit einer Momentaufnahme je Zyklus aus?</translation>
    </message>
    <message>
        <source>Which frequencies are in the motion?</source>
        <translation>Welche Frequenzen stecken in der Bewegung?</translation>
    </message>
    <message>
        <source>How does a result change with one value?</source>
        <translation>Wie ändert sich ein Ergebnis mit einem Wert?</translation>
    </message>
    <message>
        <source>When has the numerical error grown too large?</source>
        <translation>Wann ist der numerische Fehler zu groß geworden?</translation>
    </message>
    <message>
        <source>Over the range</source>
        <translation>Im Bereich</translation>
    </message>
    <message>
        <source>Leave it empty for the range of its slider.</source>
        <translation>Bleibt es leer, gilt der Bereich des Reglers.</translation>
    </message>
    <message>
        <source>Leave it empty to have it chosen for you.</source>
        <translation>Bleibt es leer, wird er für Sie gewählt.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>And vary</source>
        <translation>Und variieren</translation>
    </message>
    <message>
        <source>A parameter or a start value.</source>
        <translation>Ein Parameter oder ein Startwert.</translation>
    </message>
    <message>
        <source>A coordinate, if the usual choice does not suit.</source>
        <translation>Eine Koordinate, falls die übliche Wahl nicht passt.</translation>
    </message>
    <message>
        <source>The quantity that is shown across.</source>
        <translation>Die Größe, die waagerecht gezeigt wird.</translation>
    </message>
    <message>
        <source>From and to, along the horizontal axis.</source>
        <translation>Von und bis, entlang der waagerechten Achse.</translation>
    </message>
    <message>
        <source>The quantity that is shown: a name or a formula.</source>
        <translation>Die gezeigte Größe: ein Name oder eine Formel.</translation>
    </message>
    <message>
        <source>There are no modes, since at the equilibrium the constraints and contacts hold everything still.</source>
        <translation>Es gibt keine Eigenschwingungen, denn im Gleichgewicht halten die Zwangsbedingungen und Kontakte alles fest.</translation>
    </message>
    <message>
        <source>The answer is longer than the limit of %1 characters.</source>
        <translation>Die Antwort ist länger als die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>The exponents are averages over a long run, but this run ends early. Remove its condition “until” (in the forms: Ends when).</source>
        <translation>Die Exponenten sind Mittelwerte über einen langen Lauf, doch dieser Lauf endet vorzeitig. Entfernen Sie seine Bedingung „until“ (in den Formularen: Endet, wenn).</translation>
    </message>
    <message>
        <source>A result of the project, or a formula such as highest(x).</source>
        <translation>Ein Ergebnis des Projekts oder eine Formel wie highest(x).</translation>
    </message>
    <message>
        <source>How far above its foot it leaves %1</source>
        <translation>Wie hoch über dem Fuß es %1 verlässt</translation>
    </message>
    <message>
        <source>mode_omega leaves out the damping, which lowers the frequency. For the damped one, take 2 pi over a period, or the normal modes with damping.</source>
        <translation>mode_omega lässt die Dämpfung weg, die die Frequenz senkt. Für die gedämpfte nehmen Sie 2 pi durch eine Periode oder die Eigenschwingungen mit Dämpfung.</translation>
    </message>
    <message>
        <source>mode %1 is unstable, and so has no frequency</source>
        <translation>Eigenschwingung %1 ist instabil und hat daher keine Frequenz</translation>
    </message>
    <message>
        <source>“%1” is not defined. Add it as a parameter, a coordinate or a definition.</source>
        <translation>„%1“ ist nicht definiert. Fügen Sie es als Parameter, Koordinate oder Definition hinzu.</translation>
    </message>
    <message>
        <source>The applied forces are not part of it.</source>
        <translation>Die eingeprägten Kräfte sind nicht darin enthalten.</translation>
    </message>
    <message>
        <source>No net torque changes this angular momentum, so it is constant:</source>
        <translation>Kein resultierendes Drehmoment ändert diesen Drehimpuls, also ist er konstant:</translation>
    </message>
    <message>
        <source>No net force changes this momentum, so it is constant:</source>
        <translation>Keine resultierende Kraft ändert diesen Impuls, also ist er konstant:</translation>
    </message>
    <message>
        <source>Nothing can move: the project needs at least one coordinate.</source>
        <translation>Nichts kann sich bewegen: Das Projekt braucht mindestens eine Koordinate.</translation>
    </message>
    <message>
        <source>The Hamiltonian, which takes the energy&apos;s place here, is %1.</source>
        <translation>Die Hamilton-Funktion, die hier an die Stelle der Energie tritt, beträgt %1.</translation>
    </message>
    <message>
        <source>The direction about which the observer is turned, if it is not z.</source>
        <translation>Die Richtung, um die der Beobachter gedreht ist, falls nicht z.</translation>
    </message>
    <message>
        <source>Observer&apos;s axis</source>
        <translation>Achse des Beobachters</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The ending of “%1” names no format. Use one of: %2.</source>
        <translation>Die Endung von „%1“ nennt kein Format. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Iterates</source>
        <translation>Näherungen</translation>
    </message>
    <message>
        <source>There is no view “%1”. The views are: “%2”.</source>
        <translation>Es gibt keine Ansicht „%1“. Die Ansichten sind: „%2“.</translation>
    </message>
    <message>
        <source>From 1 to %1 views can stand side by side.</source>
        <translation>Es können 1 bis %1 Ansichten nebeneinander stehen.</translation>
    </message>
    <message>
        <source>The report stands alone, as a PDF or HTML file.</source>
        <translation>Der Bericht steht für sich, als PDF- oder HTML-Datei.</translation>
    </message>
    <message>
        <source>The size %1×%2 is out of range: each view needs at least %3 pixels a side, and the whole may have at most %4.</source>
        <translation>Die Größe %1×%2 ist unzulässig: Jede Ansicht braucht mindestens %3 Pixel je Seite, und das Ganze darf höchstens %4 haben.</translation>
    </message>
    <message>
        <source>The time cannot be negative.</source>
        <translation>Die Zeit darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>An animation needs a span of time FROM:TO, where FROM is at least 0 and TO is later.</source>
        <translation>Eine Animation braucht eine Zeitspanne VON:BIS, wobei VON mindestens 0 und BIS später ist.</translation>
    </message>
    <message>
        <source>An animation has from 1 to %1 frames, and at most %2 pixels in all.</source>
        <translation>Eine Animation hat 1 bis %1 Bilder und insgesamt höchstens %2 Pixel.</translation>
    </message>
    <message>
        <source>Drag A, B or a spline&apos;s points</source>
        <translation>Ziehen Sie A, B oder die Punkte eines Splines</translation>
    </message>
    <message>
        <source>The system</source>
        <translation>Das System</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>Verfahren: %1</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>Abtastpunkte: %1</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Diskussion</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Der Rechenweg</translation>
    </message>
    <message>
        <source>New section</source>
        <translation>Neuer Abschnitt</translation>
    </message>
    <message>
        <source>The iterates&apos; curves</source>
        <translation>Die Kurven der Näherungen</translation>
    </message>
    <message>
        <source>Parameters and start.</source>
        <translation>Parameter und Start.</translation>
    </message>
    <message>
        <source>The iterates, and how far each one&apos;s curve ends from B.</source>
        <translation>Die Näherungen, und wie weit von B ihre Kurven enden.</translation>
    </message>
    <message>
        <source>What was measured.</source>
        <translation>Was gemessen wurde.</translation>
    </message>
    <message>
        <source>The least-squares fit, with one standard error.</source>
        <translation>Die Anpassung nach kleinsten Quadraten, mit einem Standardfehler.</translation>
    </message>
    <message>
        <source>Results.</source>
        <translation>Ergebnisse.</translation>
    </message>
    <message>
        <source>Samples of the motion.</source>
        <translation>Werte der Bewegung.</translation>
    </message>
    <message>
        <source>Events.</source>
        <translation>Ereignisse.</translation>
    </message>
    <message>
        <source>Frames of reference</source>
        <translation>Bezugssysteme</translation>
    </message>
    <message>
        <source>MP4 and WebM need the program ffmpeg, which is not installed here. A GIF needs nothing more.</source>
        <translation>MP4 und WebM brauchen das Programm ffmpeg, das hier nicht installiert ist. Ein GIF braucht nichts weiter.</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg konnte das Video nicht schreiben: %1</translation>
    </message>
    <message>
        <source>The coordinates</source>
        <translation>Die Koordinaten</translation>
    </message>
    <message>
        <source>The forces on %1</source>
        <translation>Die Kräfte auf %1</translation>
    </message>
    <message>
        <source>Answers as formulas</source>
        <translation>Lösungen als Formeln</translation>
    </message>
    <message>
        <source>The format that you chose needs the ending .%1, not .%2.</source>
        <translation>Das gewählte Format braucht die Endung .%1, nicht .%2.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>%1 (%2): %3 of %4 points.</source>
        <translation>%1 (%2): %3 von %4 Punkten.</translation>
    </message>
    <message>
        <source>Your values: %1.</source>
        <translation>Ihre Werte: %1.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Ihre Antwort: %1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>Die Lösung: %1</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Kommentar: %1</translation>
    </message>
    <message>
        <source>Not marked yet.</source>
        <translation>Noch nicht bewertet.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Punkte: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>FigurePlot</name>
    <message>
        <source>phase lag</source>
        <translation>Phasenverzug</translation>
    </message>
    <message>
        <source>area × %1</source>
        <translation>Fläche × %1</translation>
    </message>
</context>
<context>
    <name>FreeBodyDiagram</name>
    <message>
        <source>With so many bodies, all contacts are shown as one force.</source>
        <translation>Bei so vielen Körpern erscheinen alle Kontakte als eine Kraft.</translation>
    </message>
</context>
<context>
    <name>HandingIn</name>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>These have no answer yet: %1. Hand in all the same?</source>
        <translation>Noch ohne Antwort: %1. Trotzdem abgeben?</translation>
    </message>
    <message>
        <source>Your answers and your report&apos;s text are in this one file:

%1

Nothing has been sent. Upload it where your instructor has told you to.</source>
        <translation>Ihre Antworten und der Text Ihres Berichts stehen in dieser einen Datei:

%1

Es wurde nichts gesendet. Laden Sie sie dort hoch, wo Ihre Lehrkraft es angegeben hat.</translation>
    </message>
</context>
<context>
    <name>MeasuredLayer</name>
    <message>
        <source>residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>%1, measured (1 in %2)</source>
        <translation>%1, gemessen (1 von %2)</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, gemessen</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Turn parts into formulas</source>
        <translation>Bauteile in Formeln umwandeln</translation>
    </message>
</context>
<context>
    <name>PathPlot</name>
    <message>
        <source>time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>%1: stops</source>
        <translation>%1: bleibt stehen</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>Schätzwert</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Colo&amp;urs</source>
        <translation>Far&amp;ben</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>Spra&amp;che</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Save as a Preset</source>
        <translation>Als Voreinstellung speichern</translation>
    </message>
    <message>
        <source>&amp;Name of the preset</source>
        <translation>&amp;Name der Voreinstellung</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>Voreinstellung speichern</translation>
    </message>
    <message>
        <source>Apply “%1”</source>
        <translation>„%1“ anwenden</translation>
    </message>
    <message>
        <source>&amp;Back to the Values as Opened</source>
        <translation>&amp;Zurück zu den Werten beim Öffnen</translation>
    </message>
    <message>
        <source>Go back to the values as opened</source>
        <translation>Zurück zu den Werten beim Öffnen</translation>
    </message>
    <message>
        <source>&amp;Save the Present Values as a Preset…</source>
        <translation>Jetzige Werte als Voreinstellung &amp;speichern…</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>Koordinate</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>largest exponent</source>
        <translation>größter Exponent</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Phase plot</source>
        <translation>Phasenbild</translation>
    </message>
    <message>
        <source>Poincaré Section</source>
        <translation>Poincaré-Schnitt</translation>
    </message>
    <message>
        <source>Bifurcation Diagram</source>
        <translation>Bifurkationsdiagramm</translation>
    </message>
    <message>
        <source>Response Curve</source>
        <translation>Resonanzkurve</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Lyapunov Exponents</source>
        <translation>Ljapunow-Exponenten</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Normal Modes</source>
        <translation>Eigenschwingungen</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Konvergenz</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>amplitude of %1</source>
        <translation>Amplitude von %1</translation>
    </message>
    <message>
        <source>orbit %1</source>
        <translation>Orbit %1</translation>
    </message>
    <message>
        <source>largest error of a coordinate at t = %1 s</source>
        <translation>größter Fehler einer Koordinate bei t = %1 s</translation>
    </message>
    <message>
        <source>The four core labs</source>
        <translation>Die vier Kernversuche</translation>
    </message>
    <message>
        <source>Two driven pendulums fall into step</source>
        <translation>Zwei getriebene Pendel im Gleichtakt</translation>
    </message>
    <message>
        <source>Two damped pendulums are driven by $A sin(f t)$, at two thirds of their natural frequency. B starts 0.01 rad from the first.

At this setting they **fall into step**. Damping wears away the memory of the start, and both end on the same closed loop in the phase plot. Their separation falls as $exp(-c t/2)$: a straight line on the log axis.

**Try this**

- [Start B much further away](preset:Far apart). Do they still meet?
- [Double $c$](preset:Double damping), and compare the slope of the separation.
- [Move $f$](preset:Resonance) towards $sqrt(g/L)$, which is 3.13 rad/s, to find the resonance.
- Open *Two driven pendulums part* for a stronger drive.
</source>
        <translation>Zwei gedämpfte Pendel werden von $A sin(f t)$ angetrieben, mit zwei Dritteln ihrer Eigenfrequenz. B startet 0,01 rad vom ersten entfernt.

Bei dieser Einstellung **kommen sie in Gleichtakt**. Die Dämpfung löscht die Erinnerung an den Start, und beide enden im Phasenbild auf derselben geschlossenen Kurve. Ihr Abstand fällt wie $exp(-c t/2)$: eine Gerade auf der logarithmischen Achse.

**Zum Ausprobieren**

- [Starten Sie B viel weiter entfernt](preset:Far apart). Treffen sie sich trotzdem?
- [Verdoppeln Sie $c$](preset:Double damping), und vergleichen Sie die Steigung des Abstands.
- [Schieben Sie $f$](preset:Resonance) auf $sqrt(g/L)$ zu, also 3,13 rad/s, um die Resonanz zu finden.
- Öffnen Sie *Zwei getriebene Pendel trennen sich* für einen stärkeren Antrieb.
</translation>
    </message>
    <message>
        <source>mass of the ball</source>
        <translation>Masse der Kugel</translation>
    </message>
    <message>
        <source>length of the rod</source>
        <translation>Länge des Stabs</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>strength of the drive</source>
        <translation>Stärke des Antriebs</translation>
    </message>
    <message>
        <source>angular frequency of the drive</source>
        <translation>Kreisfrequenz des Antriebs</translation>
    </message>
    <message>
        <source>angle from straight down</source>
        <translation>Winkel zur Senkrechten nach unten</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Weit entfernt</translation>
    </message>
    <message>
        <source>Double damping</source>
        <translation>Doppelte Dämpfung</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>Final swing</source>
        <translation>Endamplitude</translation>
    </message>
    <message>
        <source>What amplitude do both pendulums settle to? Take $sin(theta)$ to be $theta$.</source>
        <translation>Auf welche Amplitude schwingen sich beide Pendel ein? Nähern Sie $sin(theta)$ durch $theta$.</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>While the swings are small and $c$ is weak, how long does the separation take to shrink to a thousandth, from peak to peak?</source>
        <translation>Die Ausschläge seien klein und $c$ schwach. Wie lange braucht der Abstand, um von Spitze zu Spitze auf ein Tausendstel zu schrumpfen?</translation>
    </message>
    <message>
        <source>Three blocks on two pulleys</source>
        <translation>Drei Klötze an zwei Rollen</translation>
    </message>
    <message>
        <source>blue block</source>
        <translation>blauer Klotz</translation>
    </message>
    <message>
        <source>green block</source>
        <translation>grüner Klotz</translation>
    </message>
    <message>
        <source>fall of block 1</source>
        <translation>Fallstrecke von Klotz 1</translation>
    </message>
    <message>
        <source>fall of block 2 against its pulley</source>
        <translation>Fallstrecke von Klotz 2 relativ zur Rolle</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation>Beschleunigungen</translation>
    </message>
    <message>
        <source>Equal masses</source>
        <translation>Gleiche Massen</translation>
    </message>
    <message>
        <source>Blue stays still</source>
        <translation>Blau bleibt stehen</translation>
    </message>
    <message>
        <source>With $m2$ and $m3$ as they are, which $m1$ keeps block 1 at rest?</source>
        <translation>Welches $m1$ hält Klotz 1 in Ruhe, wenn $m2$ und $m3$ bleiben, wie sie sind?</translation>
    </message>
    <message>
        <source>Lighter one stays still</source>
        <translation>Der leichtere bleibt stehen</translation>
    </message>
    <message>
        <source>Which $m1$ keeps the lighter of blocks 2 and 3 at rest, while the other two blocks move?</source>
        <translation>Welches $m1$ hält den leichteren der Klötze 2 und 3 in Ruhe, während sich die beiden anderen bewegen?</translation>
    </message>
    <message>
        <source>The warehouse ramp</source>
        <translation>Die Rampe im Lager</translation>
    </message>
    <message>
        <source>Books slide without friction from A down to B. Which ramp is fastest: the line, the quarter circle or the cycloid? All three give the same final speed, $v = sqrt(2 g h)$. The line is the shortest, but a ramp that starts steeply gains its speed early.

The cycloid wins in 2.102 s, against 2.134 s and 2.302 s. The Equations pane has the integrals, and *Root finding* shows how its constants are found.

**Try this**

- Raise B until it is [nearly level](preset:Nearly level) with A, then **drag it** the rest of the way. Which books still arrive?
- *Ramps ▸ Add a Path* with the kind **Fastest**. It knows nothing of cycloids. Where does it land?
- In *Root finding*, guess $t_f = 8$. What has Newton&apos;s method found?
</source>
        <translation>Bücher gleiten ohne Reibung von A hinab nach B. Welche Rampe ist die schnellste: die Gerade, der Viertelkreis oder die Zykloide? Alle drei ergeben dieselbe Endgeschwindigkeit, $v = sqrt(2 g h)$. Die Gerade ist am kürzesten, doch eine Rampe, die steil beginnt, gewinnt früh an Tempo.

Die Zykloide siegt mit 2,102 s, gegen 2,134 s und 2,302 s. Der Bereich Gleichungen enthält die Integrale, und die *Nullstellensuche* zeigt, wie man ihre Konstanten findet.

**Zum Ausprobieren**

- Heben Sie B [fast auf die Höhe](preset:Nearly level) von A, und **ziehen Sie es** dann ganz hinauf. Welche Bücher kommen noch an?
- *Rampen ▸ Bahn hinzufügen*, mit der Art **Schnellste**. Sie weiß nichts von Zykloiden. Wo landet sie?
- Schätzen Sie in der *Nullstellensuche* $t_f = 8$. Was hat das Newton-Verfahren gefunden?
</translation>
    </message>
    <message>
        <source>Nearly level</source>
        <translation>Fast gleich hoch</translation>
    </message>
    <message>
        <source>Push of the circle</source>
        <translation>Druck des Kreises</translation>
    </message>
    <message>
        <source>As a book reaches B on the circle, how hard does the ramp push on it, as a multiple of its weight?</source>
        <translation>Wie stark drückt die Kreisrampe auf ein Buch, wenn es B erreicht, als Vielfaches seines Gewichts?</translation>
    </message>
    <message>
        <source>Level ends</source>
        <translation>Enden auf gleicher Höhe</translation>
    </message>
    <message>
        <source>Suppose that B is raised straight up until it is level with A. How long does the cycloid take then?</source>
        <translation>B werde senkrecht bis auf die Höhe von A gehoben. Wie lange braucht die Zykloide dann?</translation>
    </message>
    <message>
        <source>Jack-in-the-box</source>
        <translation>Das Kreuz in der Kiste</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>friction at the tips</source>
        <translation>Reibung an den Spitzen</translation>
    </message>
    <message>
        <source>upward force on the box</source>
        <translation>Kraft auf die Kiste nach oben</translation>
    </message>
    <message>
        <source>sideways force on the box</source>
        <translation>seitliche Kraft auf die Kiste</translation>
    </message>
    <message>
        <source>angular frequency of the shake</source>
        <translation>Kreisfrequenz des Rüttelns</translation>
    </message>
    <message>
        <source>all four walls</source>
        <translation>alle vier Wände</translation>
    </message>
    <message>
        <source>all four tips</source>
        <translation>alle vier Spitzen</translation>
    </message>
    <message>
        <source>side of the box</source>
        <translation>Seite der Kiste</translation>
    </message>
    <message>
        <source>arm of the jack</source>
        <translation>Arm des Kreuzes</translation>
    </message>
    <message>
        <source>Spin of the jack</source>
        <translation>Drehung des Kreuzes</translation>
    </message>
    <message>
        <source>Soft impacts</source>
        <translation>Weiche Stöße</translation>
    </message>
    <message>
        <source>Soft and rough</source>
        <translation>Weich und rau</translation>
    </message>
    <message>
        <source>Holding lift</source>
        <translation>Haltender Hub</translation>
    </message>
    <message>
        <source>Which lift keeps the box from sinking or rising in the long run?</source>
        <translation>Welcher Hub (lift) verhindert, dass die Kiste auf Dauer sinkt oder steigt?</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>With the lift as it is set, how far has the centre of mass of box and jack together sunk after 10 s? A rise counts as negative.</source>
        <translation>Wie weit ist der gemeinsame Schwerpunkt von Kiste und Kreuz beim eingestellten Hub nach 10 s gesunken? Ein Anstieg zählt negativ.</translation>
    </message>
    <message>
        <source>Pendulums</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Simple pendulum</source>
        <translation>Einfaches Pendel</translation>
    </message>
    <message>
        <source>A ball on a light rod, with no friction. For small swings the period is $2 pi sqrt(L/g)$, or 2.006 s for one metre.

**Try this**

- Drag the ball to a new start. [From 90°](preset:From 90°) the period is 2.368 s, 18% longer.
- [Change the mass](preset:Heavy ball). What happens to the motion, and what to the energies?
- Which length gives a period of one second?
- [Start at 179°](preset:From 179°), and watch the phase plot grow corners.
</source>
        <translation>Eine Kugel an einem leichten Stab, ohne Reibung. Bei kleinen Ausschlägen ist die Periode $2 pi sqrt(L/g)$, für einen Meter also 2,006 s.

**Zum Ausprobieren**

- Ziehen Sie die Kugel an einen neuen Start. [Aus 90°](preset:From 90°) ist die Periode 2,368 s, 18 % länger.
- [Ändern Sie die Masse](preset:Heavy ball). Was geschieht mit der Bewegung, was mit den Energien?
- Welche Länge ergibt eine Periode von einer Sekunde?
- [Starten Sie bei 179°](preset:From 179°), und sehen Sie, wie das Phasenbild Ecken bekommt.
</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>From 90°</source>
        <translation>Aus 90°</translation>
    </message>
    <message>
        <source>Heavy ball</source>
        <translation>Schwere Kugel</translation>
    </message>
    <message>
        <source>From 179°</source>
        <translation>Aus 179°</translation>
    </message>
    <message>
        <source>Pull of the rod</source>
        <translation>Zug des Stabs</translation>
    </message>
    <message>
        <source>With what force does the rod pull on the ball as it passes the lowest point?</source>
        <translation>Mit welcher Kraft zieht der Stab an der Kugel, wenn sie den tiefsten Punkt durchläuft?</translation>
    </message>
    <message>
        <source>Euler, Euler–Cromer and RK4</source>
        <translation>Euler, Euler-Cromer und RK4</translation>
    </message>
    <message>
        <source>One pendulum, stepped by three methods with the same step $h$. The true energy is constant.

- **Euler** (blue) moves the angle and the rate both from the old state. It gains energy at every step.
- **Euler–Cromer** moves the angle with the *new* rate. Its energy wobbles, but does not drift.
- **RK4** takes four slopes in each step, and keeps the energy to one part in a million.

**Try this**

- [Halve $h$](preset:Half step). Euler&apos;s early gain halves. By what factor does RK4&apos;s error fall?
- [Play on past the end](preset:Long run), until Euler&apos;s pendulum goes over the top.
- In a [small swing](preset:Small swing), Euler&apos;s energy grows by the same factor at every step. Which?
- Set the method to `auto`, which adapts its own steps.
</source>
        <translation>Ein Pendel, mit drei Verfahren und derselben Schrittweite $h$ berechnet. Die wahre Energie ist konstant.

- **Euler** (blau) führt Winkel und Geschwindigkeit beide vom alten Zustand aus weiter. Es gewinnt mit jedem Schritt Energie.
- **Euler-Cromer** führt den Winkel mit der *neuen* Geschwindigkeit weiter. Seine Energie schwankt, driftet aber nicht.
- **RK4** nimmt je Schritt vier Steigungen und hält die Energie auf ein Millionstel genau.

**Zum Ausprobieren**

- [Halbieren Sie $h$](preset:Half step). Eulers anfänglicher Gewinn halbiert sich. Um welchen Faktor sinkt der Fehler von RK4?
- [Spielen Sie über das Ende hinaus](preset:Long run), bis Eulers Pendel überschlägt.
- Bei [kleinem Ausschlag](preset:Small swing) wächst Eulers Energie mit jedem Schritt um denselben Faktor. Um welchen?
- Stellen Sie das Verfahren auf `auto`, das seine Schritte selbst anpasst.
</translation>
    </message>
    <message>
        <source>time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Half step</source>
        <translation>Halber Schritt</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Langer Lauf</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Kleiner Ausschlag</translation>
    </message>
    <message>
        <source>Doubling time</source>
        <translation>Verdopplungszeit</translation>
    </message>
    <message>
        <source>After what time has Euler&apos;s method doubled the energy of a small swing?</source>
        <translation>Nach welcher Zeit hat das Euler-Verfahren die Energie einer kleinen Schwingung verdoppelt?</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Drag adds $-c theta&apos;$ to the angular acceleration. Small swings then shrink as $exp(-c t/2)$.

**Try this**

- Find a $c$ that brings the pendulum gradually to rest within the 20 s of the run.
- Raise $c$ until it no longer swings through the bottom. Compare with [the critical value](preset:Critical) $2 sqrt(g/L)$, which is 6.26 s⁻¹.
- [Go on to 12 s⁻¹](preset:Overdamped). Does it come to rest sooner, or later?
- Turn on *View ▸ Ghost of the Run Before* to compare two values.
</source>
        <translation>Der Widerstand fügt der Winkelbeschleunigung $-c theta&apos;$ hinzu. Kleine Ausschläge schrumpfen dann wie $exp(-c t/2)$.

**Zum Ausprobieren**

- Finden Sie ein $c$, das das Pendel in den 20 s des Laufs allmählich zur Ruhe bringt.
- Erhöhen Sie $c$, bis es nicht mehr durch den tiefsten Punkt schwingt. Vergleichen Sie mit [dem kritischen Wert](preset:Critical) $2 sqrt(g/L)$, also 6,26 s⁻¹.
- [Gehen Sie weiter auf 12 s⁻¹](preset:Overdamped). Kommt es früher oder später zur Ruhe?
- Schalten Sie *Ansicht ▸ Schatten des vorigen Laufs* ein, um zwei Werte zu vergleichen.
</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>Overdamped</source>
        <translation>Überdämpft</translation>
    </message>
    <message>
        <source>Half as wide</source>
        <translation>Halb so weit</translation>
    </message>
    <message>
        <source>With which $c$ is each small swing to the right half as wide as the one before it on that side?</source>
        <translation>Bei welchem $c$ ist jeder kleine Ausschlag nach rechts halb so weit wie der vorige auf dieser Seite?</translation>
    </message>
    <message>
        <source>Measure g and the damping of a pendulum</source>
        <translation>g und die Dämpfung eines Pendels messen</translation>
    </message>
    <message>
        <source>The points are the sideways position of a bob on a 0.75 m string, as a video at 30 frames a second would give it. They are **synthetic**: computed, with 4 mm of noise. The model starts with poor guesses, so the residuals below the chart are large.

**Try this**

- Move $g$, $c$ and the start of $theta$ until the residuals look like noise, or begin from [a better guess](preset:A better guess).
- In *Analysis ▸ Fit to the Measurements*, tick $g$, $c$ and $theta$. How exact is $g$?
- Tick $m$ too. Why can no video tell the mass?
- Film a pendulum, and bring in its track with *File ▸ Import Measurements*. Remove the sample in the Model pane first.
</source>
        <translation>Die Punkte sind die seitliche Lage eines Pendelkörpers an einem Faden von 0,75 m, wie sie ein Video mit 30 Bildern je Sekunde liefern würde. Sie sind **synthetisch**: berechnet, mit 4 mm Rauschen. Das Modell beginnt mit schlechten Schätzwerten; die Residuen unter dem Diagramm sind daher groß.

**Zum Ausprobieren**

- Verstellen Sie $g$, $c$ und den Start von $theta$, bis die Residuen wie Rauschen aussehen, oder beginnen Sie mit [einer besseren Schätzung](preset:A better guess).
- Kreuzen Sie in *Analyse ▸ An die Messwerte anpassen* $g$, $c$ und $theta$ an. Wie genau ist $g$?
- Kreuzen Sie auch $m$ an. Warum verrät kein Video die Masse?
- Filmen Sie ein Pendel, und holen Sie seine Spur mit *Datei ▸ Messwerte importieren*. Entfernen Sie zuvor das Beispiel im Bereich Modell.
</translation>
    </message>
    <message>
        <source>length of the string</source>
        <translation>Länge des Fadens</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>A better guess</source>
        <translation>Eine bessere Schätzung</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>Halbwertszeit</translation>
    </message>
    <message>
        <source>With the present $c$, how long does a small swing take to lose half of its amplitude?</source>
        <translation>Wie lange braucht eine kleine Schwingung beim jetzigen $c$, um die Hälfte ihrer Amplitude zu verlieren?</translation>
    </message>
    <message>
        <source>synthetic: computed, with noise</source>
        <translation>synthetisch: berechnet, mit Rauschen</translation>
    </message>
    <message>
        <source>The spring pendulum</source>
        <translation>Das elastische Pendel</translation>
    </message>
    <message>
        <source>A ball on a spring can bounce and swing. This spring is tuned so that it **bounces twice in each swing**. The bounce then pumps the swing, as a child does on a playground: a tilt of 2° grows until it holds nearly all the energy, and then hands it back.

The spring has the length $L0$ without a load, and $L = L0 + m g/k$ with the ball at rest. The ball starts $A$ further out.

**Try this**

- Spoil the tuning with a [stiffer spring](preset:Stiff spring). The swing stays small.
- Start with [half the bounce](preset:Gentle bounce). Does the swing take over sooner, or later?
- Start [exactly vertical](preset:No tilt). Why does no swing ever grow?
</source>
        <translation>Eine Kugel an einer Feder kann wippen und pendeln. Diese Feder ist so abgestimmt, dass sie **je Pendelschwingung zweimal wippt**. Das Wippen facht dann das Pendeln an, wie ein Kind die Schaukel: Eine Neigung von 2° wächst, bis sie fast die ganze Energie enthält, und gibt sie dann zurück.

Die Feder hat unbelastet die Länge $L0$ und mit ruhender Kugel $L = L0 + m g/k$. Die Kugel startet um $A$ weiter außen.

**Zum Ausprobieren**

- Verstimmen Sie sie mit einer [härteren Feder](preset:Stiff spring). Das Pendeln bleibt klein.
- Starten Sie mit [halbem Wippen](preset:Gentle bounce). Übernimmt das Pendeln früher oder später?
- Starten Sie [genau senkrecht](preset:No tilt). Warum wächst nie ein Pendeln an?
</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>length of the unloaded spring</source>
        <translation>Länge der unbelasteten Feder</translation>
    </message>
    <message>
        <source>first pull below the resting length</source>
        <translation>erste Dehnung über die Ruhelänge</translation>
    </message>
    <message>
        <source>length of the spring</source>
        <translation>Länge der Feder</translation>
    </message>
    <message>
        <source>Stretch and sway</source>
        <translation>Dehnung und Ausschlag</translation>
    </message>
    <message>
        <source>Where the energy is</source>
        <translation>Wo die Energie steckt</translation>
    </message>
    <message>
        <source>Stiff spring</source>
        <translation>Harte Feder</translation>
    </message>
    <message>
        <source>Gentle bounce</source>
        <translation>Sanftes Wippen</translation>
    </message>
    <message>
        <source>No tilt</source>
        <translation>Ohne Neigung</translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation>Drei zu eins</translation>
    </message>
    <message>
        <source>Which stiffness would make small bounces exactly three times as fast as small swings? Remember that the resting length depends on $k$.</source>
        <translation>Bei welcher Federkonstante wäre kleines Wippen genau dreimal so schnell wie kleines Pendeln? Bedenken Sie, dass die Ruhelänge von $k$ abhängt.</translation>
    </message>
    <message>
        <source>Kapitza&apos;s upturned pendulum</source>
        <translation>Kapizas umgekehrtes Pendel</translation>
    </message>
    <message>
        <source>The pivot shakes up and down 19 times a second, and the pendulum **stands on its head**. Nothing senses its lean. The run is played five times slower.

The shaking adds a small ripple to the angle. Ripple and shaking keep in step, so their product does not average out: it leaves a torque towards the vertical. The slow motion feels the effective potential

$m g L cos(theta) + 1/4 m (a w sin(theta))^2$

which has a valley at the top if the shaking is fast enough.

**Try this**

- [Shake more slowly](preset:Too slow), and it falls.
- Start from a [wide lean](preset:Wide lean), beyond the valley&apos;s rim.
- Is more always better? Try a [long stroke](preset:Long stroke), for which the ripple is no longer small.
</source>
        <translation>Der Drehpunkt vibriert 19-mal je Sekunde auf und ab, und das Pendel **steht kopf**. Nichts misst seine Neigung. Der Lauf wird fünffach verlangsamt abgespielt.

Die Vibration überlagert dem Winkel ein kleines Zittern. Zittern und Vibration bleiben im Takt, ihr Produkt mittelt sich also nicht weg: Es bleibt ein Drehmoment zur Senkrechten hin. Die langsame Bewegung spürt das effektive Potential

$m g L cos(theta) + 1/4 m (a w sin(theta))^2$

mit einem Tal ganz oben, wenn die Vibration schnell genug ist.

**Zum Ausprobieren**

- [Vibrieren Sie langsamer](preset:Too slow), und es fällt um.
- Starten Sie mit [großer Neigung](preset:Wide lean), jenseits des Talrands.
- Ist mehr immer besser? Probieren Sie einen [langen Hub](preset:Long stroke), bei dem das Zittern nicht mehr klein ist.
</translation>
    </message>
    <message>
        <source>angular frequency of the shaking</source>
        <translation>Kreisfrequenz der Vibration</translation>
    </message>
    <message>
        <source>amplitude of the shaking</source>
        <translation>Amplitude der Vibration</translation>
    </message>
    <message>
        <source>lean from upright</source>
        <translation>Neigung aus der Senkrechten</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>Effektives Potential</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Zu langsam</translation>
    </message>
    <message>
        <source>Wide lean</source>
        <translation>Große Neigung</translation>
    </message>
    <message>
        <source>Long stroke</source>
        <translation>Langer Hub</translation>
    </message>
    <message>
        <source>Slowest shaking</source>
        <translation>Langsamste Vibration</translation>
    </message>
    <message>
        <source>By the effective potential, what is the least $w$ that keeps the pendulum upright, with the present $a$ and $L$?</source>
        <translation>Welches kleinste $w$ hält das Pendel nach dem effektiven Potential aufrecht, beim jetzigen $a$ und $L$?</translation>
    </message>
    <message>
        <source>The rim</source>
        <translation>Der Talrand</translation>
    </message>
    <message>
        <source>By the effective potential, at which lean is the rim of the upper valley? Answer in degrees, or 0 if there is no valley.</source>
        <translation>Bei welcher Neigung liegt nach dem effektiven Potential der Rand des oberen Tals? Antworten Sie in Grad, oder mit 0, wenn es kein Tal gibt.</translation>
    </message>
    <message>
        <source>The spherical pendulum</source>
        <translation>Das sphärische Pendel</translation>
    </message>
    <message>
        <source>This pendulum is free to swing in any direction, and starts with a sideways push. The angle $phi$ round the vertical is missing from its Lagrangian, so the momentum that belongs to it is **conserved**:

$p = m L^2 sin(theta)^2 phi&apos;$

That keeps the ball away from the bottom, and makes it hurry round whenever it comes close. It weaves between two circles, in loops that creep forward.

**Try this**

- With just the right push, the circles merge and the rod sweeps a [cone](preset:Cone).
- A [small swing](preset:Small ellipse) is almost a closed ellipse. Why should a larger one fail to close?
- [Push hard](preset:Hard push). The start is now the lower circle, and the ball rises above the pivot.
</source>
        <translation>Dieses Pendel kann in jede Richtung schwingen und startet mit einem seitlichen Stoß. Der Winkel $phi$ um die Senkrechte fehlt in seiner Lagrange-Funktion; der zugehörige Impuls ist also **erhalten**:

$p = m L^2 sin(theta)^2 phi&apos;$

Das hält die Kugel vom tiefsten Punkt fern und lässt sie herumeilen, sobald sie ihm nahe kommt. Sie pendelt zwischen zwei Kreisen, in Schleifen, die langsam vorrücken.

**Zum Ausprobieren**

- Mit genau dem richtigen Stoß verschmelzen die Kreise, und der Stab überstreicht einen [Kegel](preset:Cone).
- Ein [kleiner Ausschlag](preset:Small ellipse) ist fast eine geschlossene Ellipse. Warum schließt sich ein größerer nicht?
- [Stoßen Sie kräftig](preset:Hard push). Der Start ist nun der untere Kreis, und die Kugel steigt über den Drehpunkt.
</translation>
    </message>
    <message>
        <source>angle round the vertical</source>
        <translation>Winkel um die Senkrechte</translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation>Von oben gesehen</translation>
    </message>
    <message>
        <source>Angle from the vertical</source>
        <translation>Winkel zur Senkrechten</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Small ellipse</source>
        <translation>Kleine Ellipse</translation>
    </message>
    <message>
        <source>Hard push</source>
        <translation>Kräftiger Stoß</translation>
    </message>
    <message>
        <source>Fastest turning</source>
        <translation>Schnellste Drehung</translation>
    </message>
    <message>
        <source>Use the start values and the result lower_circle. How large is $phi&apos;$ when the ball is lowest?</source>
        <translation>Nutzen Sie die Startwerte und das Ergebnis lower_circle. Wie groß ist $phi&apos;$, wenn die Kugel am tiefsten ist?</translation>
    </message>
    <message>
        <source>Up to the pivot</source>
        <translation>Bis zum Drehpunkt</translation>
    </message>
    <message>
        <source>The ball starts 60° from straight down, and is pushed level. Which starting $phi&apos;$ brings it just to the height of the pivot?</source>
        <translation>Die Kugel startet 60° von der Senkrechten nach unten und wird waagerecht angestoßen. Welches anfängliche $phi&apos;$ bringt sie gerade auf die Höhe des Drehpunkts?</translation>
    </message>
    <message>
        <source>Foucault&apos;s pendulum</source>
        <translation>Das Foucaultsche Pendel</translation>
    </message>
    <message>
        <source>We look down on a pendulum, with north at the top. The floor turns with the Earth, so the swing seems to turn the other way: **clockwise** in the northern hemisphere. On the floor, the cause is the Coriolis force, which bends each pass to the right.

Only the vertical part of the Earth&apos;s spin counts. The model is for small swings, and its day lasts one minute, so that you need not wait.

**Try this**

- At the [North Pole](preset:North Pole), the swing turns once in a day.
- On the [equator](preset:Equator), it does not turn at all.
- Which way does it go in [Sydney](preset:Sydney)?
- Watch an hour of a 67 m pendulum in [Paris, with the real day](preset:Paris). It turns by 11.3°.
</source>
        <translation>Wir blicken von oben auf ein Pendel, Norden ist oben. Der Boden dreht sich mit der Erde; die Schwingung scheint sich also andersherum zu drehen: auf der Nordhalbkugel **im Uhrzeigersinn**. Vom Boden aus ist die Ursache die Corioliskraft, die jeden Schwung nach rechts biegt.

Nur der senkrechte Anteil der Erddrehung zählt. Das Modell gilt für kleine Ausschläge, und sein Tag dauert eine Minute, damit Sie nicht warten müssen.

**Zum Ausprobieren**

- Am [Nordpol](preset:North Pole) dreht sich die Schwingung einmal am Tag.
- Am [Äquator](preset:Equator) dreht sie sich gar nicht.
- Wie herum dreht sie sich in [Sydney](preset:Sydney)?
- Sehen Sie eine Stunde eines Pendels von 67 m in [Paris, mit dem echten Tag](preset:Paris). Es dreht sich um 11,3°.
</translation>
    </message>
    <message>
        <source>north of the equator</source>
        <translation>nördlich des Äquators</translation>
    </message>
    <message>
        <source>time for one turn of the Earth</source>
        <translation>Dauer einer Erdumdrehung</translation>
    </message>
    <message>
        <source>length of the wire</source>
        <translation>Länge des Drahts</translation>
    </message>
    <message>
        <source>mass of the bob</source>
        <translation>Masse des Pendelkörpers</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East and north</source>
        <translation>Ost und Nord</translation>
    </message>
    <message>
        <source>Track on the floor</source>
        <translation>Spur am Boden</translation>
    </message>
    <message>
        <source>North Pole</source>
        <translation>Nordpol</translation>
    </message>
    <message>
        <source>Equator</source>
        <translation>Äquator</translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation>Sydney</translation>
    </message>
    <message>
        <source>Paris</source>
        <translation>Paris</translation>
    </message>
    <message>
        <source>Two days</source>
        <translation>Zwei Tage</translation>
    </message>
    <message>
        <source>At which northern latitude does the swing take two days to turn through 360°? Answer in degrees.</source>
        <translation>Auf welcher nördlichen Breite braucht die Schwingung zwei Tage für eine Drehung um 360°? Antworten Sie in Grad.</translation>
    </message>
    <message>
        <source>Missing the centre</source>
        <translation>An der Mitte vorbei</translation>
    </message>
    <message>
        <source>The bob is let go from rest on the turning floor, $A$ from the centre. By how far does it miss the centre? Think of its angular momentum, seen from the stars.</source>
        <translation>Der Pendelkörper wird auf dem sich drehenden Boden aus der Ruhe losgelassen, $A$ von der Mitte entfernt. Um wie viel verfehlt er die Mitte? Denken Sie an seinen Drehimpuls, von den Sternen aus gesehen.</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>Schwingungen</translation>
    </message>
    <message>
        <source>The orange force $F cos(f t)$ shakes a damped block at its natural frequency $sqrt(k/m)$. Held steady, that force would move it 4 cm. Shaking builds up **ten times as much**.

At resonance the block lags a quarter of a cycle behind the force. The force is then in step with the *velocity*, so it feeds in energy all the time, until damping takes it out as fast.

**Try this**

- Drive it [slowly](preset:Slow drive). The block follows the force.
- Drive it [fast](preset:Fast drive). It hardly moves, and goes against the force.
- [Halve the damping](preset:Light damping). What happens to the amplitude, and to the time that it takes to build?
- [Remove the damping](preset:No damping). The amplitude grows by the same amount in every cycle.
</source>
        <translation>Die orange Kraft $F cos(f t)$ rüttelt einen gedämpften Klotz mit seiner Eigenfrequenz $sqrt(k/m)$. Konstant gehalten, würde sie ihn um 4 cm verschieben. Das Rütteln baut **das Zehnfache** auf.

In Resonanz hinkt der Klotz der Kraft um eine Viertelperiode nach. Die Kraft ist dann im Takt mit der *Geschwindigkeit* und führt ständig Energie zu, bis die Dämpfung sie ebenso schnell entzieht.

**Zum Ausprobieren**

- Treiben Sie ihn [langsam](preset:Slow drive) an. Der Klotz folgt der Kraft.
- Treiben Sie ihn [schnell](preset:Fast drive) an. Er bewegt sich kaum, und zwar gegen die Kraft.
- [Halbieren Sie die Dämpfung](preset:Light damping). Was geschieht mit der Amplitude und mit der Zeit, die sie zum Aufbau braucht?
- [Entfernen Sie die Dämpfung](preset:No damping). Die Amplitude wächst in jeder Periode um denselben Betrag.
</translation>
    </message>
    <message>
        <source>mass of the block</source>
        <translation>Masse des Klotzes</translation>
    </message>
    <message>
        <source>from the resting place</source>
        <translation>aus der Ruhelage</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Resonanzkurve</translation>
    </message>
    <message>
        <source>Slow drive</source>
        <translation>Langsamer Antrieb</translation>
    </message>
    <message>
        <source>Fast drive</source>
        <translation>Schneller Antrieb</translation>
    </message>
    <message>
        <source>Light damping</source>
        <translation>Schwache Dämpfung</translation>
    </message>
    <message>
        <source>No damping</source>
        <translation>Keine Dämpfung</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Suppose that there is damping, and that the start has died away. What mean power does the drive supply at the present $f$?</source>
        <translation>Es gebe Dämpfung, und der Start sei abgeklungen. Welche mittlere Leistung liefert der Antrieb beim jetzigen $f$?</translation>
    </message>
    <message>
        <source>The true peak</source>
        <translation>Das wahre Maximum</translation>
    </message>
    <message>
        <source>Damping moves the greatest steady amplitude away from $sqrt(k/m)$. At which $f$ is it? Give four figures.</source>
        <translation>Die Dämpfung verschiebt die größte stationäre Amplitude von $sqrt(k/m)$ weg. Bei welchem $f$ liegt sie? Geben Sie vier Stellen an.</translation>
    </message>
    <message>
        <source>Coupled pendulums and beats</source>
        <translation>Gekoppelte Pendel und Schwebungen</translation>
    </message>
    <message>
        <source>A weak spring joins two pendulums, and only the blue one is pulled aside. It hands nearly all its motion to the red one, and then takes it back.

The start is an equal mixture of two **normal modes**. In one, the balls swing together and the spring does nothing. In the other, they swing against each other, a little faster. As the modes drift out of step and back, they cancel first at one ball and then at the other: these are **beats**.

**Try this**

- Start them [together](preset:Together), or [opposed](preset:Opposed). One mode alone has no beats.
- Use a [weaker spring](preset:Weak spring). Is less handed over, or is it only slower?
- Make the [red ball heavier](preset:Heavy partner). The blue one no longer comes to rest.
</source>
        <translation>Eine schwache Feder verbindet zwei Pendel, und nur das blaue wird ausgelenkt. Es gibt fast seine ganze Bewegung an das rote ab und holt sie sich dann zurück.

Der Start mischt zu gleichen Teilen zwei **Eigenschwingungen**. In der einen schwingen die Kugeln miteinander, und die Feder tut nichts. In der anderen schwingen sie gegeneinander, etwas schneller. Während beide aus dem Takt und wieder hinein geraten, löschen sie sich erst an der einen Kugel aus, dann an der anderen: Das sind **Schwebungen**.

**Zum Ausprobieren**

- Starten Sie sie [gleichsinnig](preset:Together) oder [gegensinnig](preset:Opposed). Eine Eigenschwingung allein hat keine Schwebung.
- Nehmen Sie eine [schwächere Feder](preset:Weak spring). Wird weniger übergeben, oder dauert es nur länger?
- Machen Sie die [rote Kugel schwerer](preset:Heavy partner). Die blaue kommt nicht mehr zur Ruhe.
</translation>
    </message>
    <message>
        <source>stiffness of the coupling</source>
        <translation>Federkonstante der Kopplung</translation>
    </message>
    <message>
        <source>blue ball</source>
        <translation>blaue Kugel</translation>
    </message>
    <message>
        <source>red ball</source>
        <translation>rote Kugel</translation>
    </message>
    <message>
        <source>length of the rods</source>
        <translation>Länge der Stäbe</translation>
    </message>
    <message>
        <source>blue pendulum</source>
        <translation>blaues Pendel</translation>
    </message>
    <message>
        <source>red pendulum</source>
        <translation>rotes Pendel</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Energy of each pendulum</source>
        <translation>Energie jedes Pendels</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gleichsinnig</translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>Gegensinnig</translation>
    </message>
    <message>
        <source>Weak spring</source>
        <translation>Schwache Feder</translation>
    </message>
    <message>
        <source>Heavy partner</source>
        <translation>Schwerer Partner</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>Übergabe</translation>
    </message>
    <message>
        <source>The red pendulum starts at rest, hanging straight down. For small swings, how long does its amplitude take to reach its first peak? Work from the frequencies of the two modes.</source>
        <translation>Das rote Pendel hängt anfangs in Ruhe senkrecht. Wie lange braucht seine Amplitude bei kleinen Ausschlägen bis zum ersten Maximum? Gehen Sie von den beiden Eigenfrequenzen aus.</translation>
    </message>
    <message>
        <source>Four times the mass</source>
        <translation>Vierfache Masse</translation>
    </message>
    <message>
        <source>Let the red ball have four times the mass of the blue one, and start at rest. What fraction of the blue ball&apos;s small starting angle does its amplitude reach?</source>
        <translation>Die rote Kugel habe die vierfache Masse der blauen und starte in Ruhe. Welchen Bruchteil des kleinen Startwinkels der blauen erreicht ihre Amplitude?</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Eigenschwingungen</translation>
    </message>
    <message>
        <source>Three equal masses lie between four equal springs. Any motion is a sum of three **normal modes**, in each of which all swing at one frequency: $omega^2$ is $(2 - sqrt(2)) k/m$, $2 k/m$ or $(2 + sqrt(2)) k/m$.

**Try this**

- Click on a mode&apos;s points to play it. One peak then stands far above the others in the spectrum.
- A weak drive acts on the first mass, and its response peaks at each mode. Click on a peak, or [drive harder at the second](preset:On a peak).
- [Make the middle mass heavy](preset:Heavy middle). Which mode does not notice?
</source>
        <translation>Drei gleiche Massen liegen zwischen vier gleichen Federn. Jede Bewegung ist eine Summe dreier **Eigenschwingungen**, in denen jeweils alle mit einer Frequenz schwingen: $omega^2$ ist $(2 - sqrt(2)) k/m$, $2 k/m$ oder $(2 + sqrt(2)) k/m$.

**Zum Ausprobieren**

- Klicken Sie auf die Punkte einer Eigenschwingung, um sie abzuspielen. Im Spektrum überragt dann eine Spitze alle anderen.
- Ein schwacher Antrieb wirkt auf die erste Masse; ihre Resonanzkurve hat bei jeder Eigenfrequenz eine Spitze. Klicken Sie auf eine, oder [treiben Sie bei der zweiten stärker an](preset:On a peak).
- [Machen Sie die mittlere Masse schwer](preset:Heavy middle). Welche Eigenschwingung merkt nichts davon?
</translation>
    </message>
    <message>
        <source>outer masses</source>
        <translation>äußere Massen</translation>
    </message>
    <message>
        <source>middle mass</source>
        <translation>mittlere Masse</translation>
    </message>
    <message>
        <source>drive on the first mass</source>
        <translation>Antrieb auf die erste Masse</translation>
    </message>
    <message>
        <source>Displacements</source>
        <translation>Auslenkungen</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>On a peak</source>
        <translation>Auf einer Spitze</translation>
    </message>
    <message>
        <source>Heavy middle</source>
        <translation>Schwere Mitte</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>With no damping, there are drive frequencies $f$ at which the driven mass can stand still while the other two swing. What is the lowest?</source>
        <translation>Ohne Dämpfung gibt es Antriebsfrequenzen $f$, bei denen die angetriebene Masse stillstehen kann, während die beiden anderen schwingen. Welche ist die niedrigste?</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Zwangsbedingungen</translation>
    </message>
    <message>
        <source>Pulleys and their rope tensions</source>
        <translation>Rollen und ihre Seilkräfte</translation>
    </message>
    <message>
        <source>*Three blocks on two pulleys* again, now with one height for each part. Two constraints keep the ropes&apos; lengths, and their forces are the **tensions**. The lower pulley has no mass.

**Try this**

- The upper tension is always twice the lower one. Why?
- Find the $m1$ that stays still. How does the upper tension then compare with its weight?
- [Make $m3$ very small](preset:Light third block). What happens to both tensions?
</source>
        <translation>Noch einmal *Drei Klötze an zwei Rollen*, nun mit einer Höhe für jedes Teil. Zwei Zwangsbedingungen halten die Längen der Seile fest, und ihre Kräfte sind die **Seilkräfte**. Die untere Rolle ist masselos.

**Zum Ausprobieren**

- Die obere Seilkraft ist stets doppelt so groß wie die untere. Warum?
- Finden Sie das $m1$, das in Ruhe bleibt. Wie verhält sich dann die obere Seilkraft zu seinem Gewicht?
- [Machen Sie $m3$ sehr klein](preset:Light third block). Was geschieht mit beiden Seilkräften?
</translation>
    </message>
    <message>
        <source>height of the lower pulley</source>
        <translation>Höhe der unteren Rolle</translation>
    </message>
    <message>
        <source>Tensions</source>
        <translation>Seilkräfte</translation>
    </message>
    <message>
        <source>Light third block</source>
        <translation>Leichter dritter Klotz</translation>
    </message>
    <message>
        <source>Greatest tension</source>
        <translation>Größte Seilkraft</translation>
    </message>
    <message>
        <source>Block 1 is made heavier and heavier. What does the tension in the upper rope approach?</source>
        <translation>Klotz 1 wird immer schwerer gemacht. Welchem Wert nähert sich die Kraft im oberen Seil?</translation>
    </message>
    <message>
        <source>Balancing a pole on a cart</source>
        <translation>Einen Stab auf einem Wagen balancieren</translation>
    </message>
    <message>
        <source>A ball on a light pole stands on a cart. A motor keeps it up by **feedback**, with the orange force

$u = kp theta + kd theta&apos; + kx x + kv x&apos;$

The first two terms drive the cart under the falling ball. The last two bring the cart home to the green mark, although they seem to push it away: the cart must first tip the pole towards home.

**Try this**

- Start [upright, left of home](preset:Wrong way first). Which way does the cart move first?
- Feed back [only the angle](preset:Angle only) and its rate. The pole stands, but the cart rolls off for ever.
- [Switch the motor off](preset:No control). The centre of mass moves only up and down, so the ball draws an ellipse.
</source>
        <translation>Eine Kugel auf einem leichten Stab steht auf einem Wagen. Ein Motor hält sie durch **Regelung** aufrecht, mit der orangen Kraft

$u = kp theta + kd theta&apos; + kx x + kv x&apos;$

Die ersten beiden Terme fahren den Wagen unter die fallende Kugel. Die letzten beiden holen ihn zur grünen Marke zurück, obwohl sie ihn wegzuschieben scheinen: Der Wagen muss den Stab zuerst zum Ziel hin kippen.

**Zum Ausprobieren**

- Starten Sie [aufrecht, links vom Ziel](preset:Wrong way first). Wohin fährt der Wagen zuerst?
- Führen Sie [nur den Winkel](preset:Angle only) und seine Geschwindigkeit zurück. Der Stab steht, aber der Wagen rollt für immer davon.
- [Schalten Sie den Motor ab](preset:No control). Der Schwerpunkt bewegt sich nur auf und ab; die Kugel zeichnet also eine Ellipse.
</translation>
    </message>
    <message>
        <source>gain on the angle</source>
        <translation>Verstärkung des Winkels</translation>
    </message>
    <message>
        <source>gain on the angle&apos;s rate</source>
        <translation>Verstärkung der Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>gain on the cart&apos;s place</source>
        <translation>Verstärkung des Wagenorts</translation>
    </message>
    <message>
        <source>gain on the cart&apos;s speed</source>
        <translation>Verstärkung der Wagengeschwindigkeit</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>length of the pole</source>
        <translation>Länge des Stabs</translation>
    </message>
    <message>
        <source>lean from upright, to the right</source>
        <translation>Neigung aus der Senkrechten, nach rechts</translation>
    </message>
    <message>
        <source>Cart and centre of mass</source>
        <translation>Wagen und Schwerpunkt</translation>
    </message>
    <message>
        <source>Wrong way first</source>
        <translation>Erst in die falsche Richtung</translation>
    </message>
    <message>
        <source>Angle only</source>
        <translation>Nur der Winkel</translation>
    </message>
    <message>
        <source>No control</source>
        <translation>Ohne Regelung</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>Kleinste Verstärkung</translation>
    </message>
    <message>
        <source>With $kx$ and $kv$ at 0, which value must $kp$ exceed to hold the pole up after a small nudge?</source>
        <translation>Welchen Wert muss $kp$ übersteigen, um den Stab nach einem kleinen Schubs zu halten, wenn $kx$ und $kv$ 0 sind?</translation>
    </message>
    <message>
        <source>Free cart</source>
        <translation>Freier Wagen</translation>
    </message>
    <message>
        <source>With the motor off, the pole falls from rest near the top and swings through. How far apart are the two ends of the cart&apos;s travel?</source>
        <translation>Bei abgeschaltetem Motor fällt der Stab aus der Ruhe nahe der Senkrechten und schwingt durch. Wie weit liegen die Umkehrpunkte des Wagens auseinander?</translation>
    </message>
    <message>
        <source>A bead on a spinning hoop</source>
        <translation>Eine Perle auf einem rotierenden Reifen</translation>
    </message>
    <message>
        <source>spin of the hoop</source>
        <translation>Drehung des Reifens</translation>
    </message>
    <message>
        <source>radius of the hoop</source>
        <translation>Radius des Reifens</translation>
    </message>
    <message>
        <source>mass of the bead</source>
        <translation>Masse der Perle</translation>
    </message>
    <message>
        <source>angle from the bottom</source>
        <translation>Winkel vom tiefsten Punkt</translation>
    </message>
    <message>
        <source>Slow spin</source>
        <translation>Langsame Drehung</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>Andere Seite</translation>
    </message>
    <message>
        <source>Fast spin</source>
        <translation>Schnelle Drehung</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>Auf halber Höhe</translation>
    </message>
    <message>
        <source>At which spin does the bead settle halfway in height between the bottom and the centre of the hoop?</source>
        <translation>Bei welcher Drehung kommt die Perle auf halber Höhe zwischen dem tiefsten Punkt und dem Mittelpunkt des Reifens zur Ruhe?</translation>
    </message>
    <message>
        <source>Rocking</source>
        <translation>Schaukeln</translation>
    </message>
    <message>
        <source>Leave out the damping. At the present spin, what is the angular frequency of small oscillations about the stable position?</source>
        <translation>Lassen Sie die Dämpfung weg. Welche Kreisfrequenz haben bei der jetzigen Drehung kleine Schwingungen um die stabile Lage?</translation>
    </message>
    <message>
        <source>A bead leaves a dome</source>
        <translation>Eine Perle verlässt die Kuppel</translation>
    </message>
    <message>
        <source>A bead slides from near the top of a smooth dome. The dome pushes less and less, and cannot pull. The bead leaves it at two thirds of its starting height, about 48° from the top.

**Try this**

- Click the *release* in the Events pane, and read the height from the table.
- [Change the mass, the radius and gravity](preset:Another dome). Does the angle change?
- [Give it a push](preset:Pushed) at the start. How fast must it go to leave at once?
</source>
        <translation>Eine Perle gleitet von nahe dem Scheitel einer glatten Kuppel herab. Die Kuppel drückt immer weniger und kann nicht ziehen. Die Perle verlässt sie bei zwei Dritteln ihrer Starthöhe, etwa 48° vom Scheitel.

**Zum Ausprobieren**

- Klicken Sie im Bereich Ereignisse auf das *Loslassen*, und lesen Sie die Höhe in der Tabelle ab.
- [Ändern Sie Masse, Radius und Fallbeschleunigung](preset:Another dome). Ändert sich der Winkel?
- [Geben Sie ihr am Start einen Schubs](preset:Pushed). Wie schnell muss sie sein, um sofort abzuheben?
</translation>
    </message>
    <message>
        <source>from the centre to the bead</source>
        <translation>vom Mittelpunkt zur Perle</translation>
    </message>
    <message>
        <source>starting angle from the top</source>
        <translation>Startwinkel vom Scheitel</translation>
    </message>
    <message>
        <source>starting speed</source>
        <translation>Startgeschwindigkeit</translation>
    </message>
    <message>
        <source>radius of the bead</source>
        <translation>Radius der Perle</translation>
    </message>
    <message>
        <source>Force of the dome</source>
        <translation>Kraft der Kuppel</translation>
    </message>
    <message>
        <source>Another dome</source>
        <translation>Eine andere Kuppel</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Angeschubst</translation>
    </message>
    <message>
        <source>Leaving speed</source>
        <translation>Tempo beim Abheben</translation>
    </message>
    <message>
        <source>How fast is the bead as it leaves the dome?</source>
        <translation>Wie schnell ist die Perle, wenn sie die Kuppel verlässt?</translation>
    </message>
    <message>
        <source>A string goes slack</source>
        <translation>Ein Faden erschlafft</translation>
    </message>
    <message>
        <source>A string can pull, but not push. The ball is struck at the bottom with the speed $v0$. Between $sqrt(2 g L)$ and $sqrt(5 g L)$, that is 4.43 and 7.00 m/s, it rises above the pivot, the string goes slack, and the ball flies on a parabola until the string snaps taut.

**Try this**

- With $v0 = sqrt(3.5 g L)$, the parabola [passes through the starting point](preset:Back to the start).
- Find the least speed for a full circle.
- How much energy does the snap take? Try [a stretchy string](preset:Stretchy), with $e$ near 1.
</source>
        <translation>Ein Faden kann ziehen, aber nicht drücken. Die Kugel wird unten mit der Geschwindigkeit $v0$ angestoßen. Zwischen $sqrt(2 g L)$ und $sqrt(5 g L)$, also 4,43 und 7,00 m/s, steigt sie über den Drehpunkt, der Faden erschlafft, und die Kugel fliegt auf einer Parabel, bis er sich ruckartig strafft.

**Zum Ausprobieren**

- Mit $v0 = sqrt(3.5 g L)$ [geht die Parabel durch den Startpunkt](preset:Back to the start).
- Finden Sie die kleinste Geschwindigkeit für einen vollen Kreis.
- Wie viel Energie kostet der Ruck? Probieren Sie [einen elastischen Faden](preset:Stretchy), mit $e$ nahe 1.
</translation>
    </message>
    <message>
        <source>restitution of the string</source>
        <translation>Stoßzahl des Fadens</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Fadenkraft</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Start</translation>
    </message>
    <message>
        <source>Stretchy</source>
        <translation>Elastischer Faden</translation>
    </message>
    <message>
        <source>Hit the pivot</source>
        <translation>Den Drehpunkt treffen</translation>
    </message>
    <message>
        <source>With which $v0$ does the ball fly through the pivot?</source>
        <translation>Mit welchem $v0$ fliegt die Kugel durch den Drehpunkt?</translation>
    </message>
    <message>
        <source>A falling ladder</source>
        <translation>Eine rutschende Leiter</translation>
    </message>
    <message>
        <source>A ladder slips between a smooth wall and a smooth floor. The wall speeds it up sideways, and cannot slow it down again. So the top **leaves the wall**, at two thirds of its starting height.

**Try this**

- Click the *release* in the Events pane, and check the height.
- What happens to the sideways speed from then on?
- [Start it steeper](preset:Steeper), or [make it longer](preset:Longer). Is it still two thirds?
</source>
        <translation>Eine Leiter rutscht zwischen einer glatten Wand und einem glatten Boden. Die Wand beschleunigt sie seitwärts und kann sie nicht wieder bremsen. Daher **löst sich das obere Ende von der Wand**, bei zwei Dritteln seiner Starthöhe.

**Zum Ausprobieren**

- Klicken Sie im Bereich Ereignisse auf das *Loslassen*, und prüfen Sie die Höhe.
- Was geschieht von da an mit der seitlichen Geschwindigkeit?
- [Stellen Sie sie steiler](preset:Steeper), oder [machen Sie sie länger](preset:Longer). Sind es immer noch zwei Drittel?
</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>angle to the floor</source>
        <translation>Winkel zum Boden</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>Seitliche Geschwindigkeit</translation>
    </message>
    <message>
        <source>Steeper</source>
        <translation>Steiler</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
    <message>
        <source>How fast does the middle of the ladder move sideways once its top has left the wall?</source>
        <translation>Wie schnell bewegt sich die Mitte der Leiter seitwärts, nachdem ihr oberes Ende die Wand verlassen hat?</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translation>Rampen</translation>
    </message>
    <message>
        <source>The warehouse, with friction</source>
        <translation>Das Lager, mit Reibung</translation>
    </message>
    <message>
        <source>Friction is $mu$ times the normal force, and a bend adds $v^2/R$ to that. So a curved ramp loses more than the line does, and the final speeds now differ.

The cycloid is no longer the best. At $mu = 0.5$ it takes 2.765 s, and the path that the program finds by optimisation takes 2.754 s.

**Try this**

- [Set friction to 0](preset:No friction). How do *Fastest* and *Cycloid* compare?
- Raise it to 0.9. Which books arrive? Which way does the best path change?
- Why does no path at all work once $mu = 1$?
</source>
        <translation>Die Reibung ist $mu$ mal die Normalkraft, und eine Krümmung erhöht diese um $v^2/R$. Eine gekrümmte Rampe verliert also mehr als die Gerade, und die Endgeschwindigkeiten sind nun verschieden.

Die Zykloide ist nicht mehr die beste. Bei $mu = 0.5$ braucht sie 2,765 s, und die Bahn, die das Programm durch Optimierung findet, 2,754 s.

**Zum Ausprobieren**

- [Setzen Sie die Reibung auf 0](preset:No friction). Wie verhalten sich *Fastest* und *Cycloid* zueinander?
- Erhöhen Sie sie auf 0,9. Welche Bücher kommen an? Wie ändert sich die beste Bahn?
- Warum geht ab $mu = 1$ gar keine Bahn mehr?
</translation>
    </message>
    <message>
        <source>No friction</source>
        <translation>Ohne Reibung</translation>
    </message>
    <message>
        <source>Twice as long</source>
        <translation>Doppelt so lange</translation>
    </message>
    <message>
        <source>With which friction does the book on the line take twice as long as it does with none?</source>
        <translation>Bei welcher Reibung braucht das Buch auf der Geraden doppelt so lange wie ohne?</translation>
    </message>
    <message>
        <source>Draw your own ramp</source>
        <translation>Zeichnen Sie Ihre eigene Rampe</translation>
    </message>
    <message>
        <source>Drag the square points of *Mine*, and watch its time in the table. The right button adds and removes points. *Typed* is a formula, which *Ramps ▸ Edit or Rename a Path* changes.

**Try this**

- Can you come **within 1%** of the cycloid? Can you beat it?
- Does it pay to dip **below B**? [Move B to the right](preset:Far end), and try again.
- Make a **hill** that is higher than A. Then make one that is only just lower.
- Which power $n$ makes the typed path fastest? Begin with [the fourth](preset:Fourth power).
</source>
        <translation>Ziehen Sie die eckigen Punkte von *Mine*, und beobachten Sie die Zeit in der Tabelle. Die rechte Maustaste fügt Punkte hinzu und entfernt sie. *Typed* ist eine Formel, die sich mit *Rampen ▸ Bahn bearbeiten oder umbenennen* ändern lässt.

**Zum Ausprobieren**

- Kommen Sie **bis auf 1 %** an die Zykloide heran? Können Sie sie schlagen?
- Lohnt es sich, **unter B** zu tauchen? [Schieben Sie B nach rechts](preset:Far end), und versuchen Sie es erneut.
- Bauen Sie einen **Hügel**, der höher ist als A. Dann einen, der knapp niedriger ist.
- Welche Potenz $n$ macht die eingegebene Bahn am schnellsten? Beginnen Sie mit [der vierten](preset:Fourth power).
</translation>
    </message>
    <message>
        <source>power of the typed path</source>
        <translation>Potenz der eingegebenen Bahn</translation>
    </message>
    <message>
        <source>Far end</source>
        <translation>Fernes Ende</translation>
    </message>
    <message>
        <source>Fourth power</source>
        <translation>Vierte Potenz</translation>
    </message>
    <message>
        <source>Dipping below</source>
        <translation>Untertauchen</translation>
    </message>
    <message>
        <source>Keep the drop from A to B, and move B sideways. Beyond what horizontal distance from A does the fastest ramp dip below B?</source>
        <translation>Behalten Sie den Höhenunterschied von A nach B bei, und verschieben Sie B seitlich. Ab welchem waagerechten Abstand von A taucht die schnellste Rampe unter B?</translation>
    </message>
    <message>
        <source>Rolling out a cycloid</source>
        <translation>Eine Zykloide abrollen</translation>
    </message>
    <message>
        <source>A wheel of radius $a$ rolls under a line, and a point on its rim draws the ramp: $x = x0 + a (t - sin(t))$ and $y = y0 - a (1 - cos(t))$, for $t$ from 0 to $t_f$. A sliding book keeps pace with a wheel that turns steadily, so it takes the time $T = t_f sqrt(a/g)$.

**Try this**

- [Move the start](preset:Moved), $x0$ and $y0$. Does the time change?
- Make $a$ [four times as large](preset:Large wheel). What happens to the time?
- Raise **$t_f$** past $pi$. Where is the book fastest? What about [a full turn](preset:Full turn)?
</source>
        <translation>Ein Rad vom Radius $a$ rollt unter einer Geraden, und ein Punkt auf seinem Rand zeichnet die Rampe: $x = x0 + a (t - sin(t))$ und $y = y0 - a (1 - cos(t))$, für $t$ von 0 bis $t_f$. Ein gleitendes Buch hält mit einem gleichmäßig drehenden Rad Schritt und braucht daher die Zeit $T = t_f sqrt(a/g)$.

**Zum Ausprobieren**

- [Verschieben Sie den Start](preset:Moved), $x0$ und $y0$. Ändert sich die Zeit?
- Machen Sie $a$ [viermal so groß](preset:Large wheel). Was geschieht mit der Zeit?
- Erhöhen Sie **$t_f$** über $pi$ hinaus. Wo ist das Buch am schnellsten? Und bei [einer vollen Umdrehung](preset:Full turn)?
</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>radius of the wheel</source>
        <translation>Radius des Rades</translation>
    </message>
    <message>
        <source>final parameter</source>
        <translation>Endparameter</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Large wheel</source>
        <translation>Großes Rad</translation>
    </message>
    <message>
        <source>Full turn</source>
        <translation>Volle Umdrehung</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchstgeschwindigkeit</translation>
    </message>
    <message>
        <source>What is the greatest speed of the book on its way?</source>
        <translation>Wie groß ist die höchste Geschwindigkeit des Buchs auf seinem Weg?</translation>
    </message>
    <message>
        <source>The same time from anywhere</source>
        <translation>Von überall dieselbe Zeit</translation>
    </message>
    <message>
        <source>Three books start from different places on one cycloid, which ends at its lowest point. They arrive together, after $T = pi sqrt(a/g)$, which is 1.003 s. Along the curve the pull is in proportion to the distance left, just as a spring&apos;s is. Huygens built pendulum clocks on this.

**Try this**

- [Move the release sliders](preset:Other starts). Can you make one book win?
- Change the paths to **circles**. Which book wins now?
- [Add friction](preset:A little friction). Is it still a dead heat? With more of it, which book does not start?
</source>
        <translation>Drei Bücher starten an verschiedenen Stellen einer Zykloide, die in ihrem tiefsten Punkt endet. Sie kommen zugleich an, nach $T = pi sqrt(a/g)$, also 1,003 s. Entlang der Kurve ist der Zug proportional zum restlichen Weg, genau wie bei einer Feder. Huygens baute darauf Pendeluhren.

**Zum Ausprobieren**

- [Verstellen Sie die Regler der Startpunkte](preset:Other starts). Können Sie ein Buch gewinnen lassen?
- Machen Sie aus den Bahnen **Kreise**. Welches Buch gewinnt nun?
- [Fügen Sie Reibung hinzu](preset:A little friction). Ist es noch ein totes Rennen? Welches Buch startet bei mehr Reibung nicht?
</translation>
    </message>
    <message>
        <source>Other starts</source>
        <translation>Andere Startpunkte</translation>
    </message>
    <message>
        <source>A little friction</source>
        <translation>Etwas Reibung</translation>
    </message>
    <message>
        <source>Halfway</source>
        <translation>Halber Weg</translation>
    </message>
    <message>
        <source>On the cycloid with no friction, after what time has a book covered half of its way?</source>
        <translation>Nach welcher Zeit hat ein Buch auf der Zykloide ohne Reibung die Hälfte seines Wegs zurückgelegt?</translation>
    </message>
    <message>
        <source>Sliding against rolling</source>
        <translation>Gleiten gegen Rollen</translation>
    </message>
    <message>
        <source>A body that rolls puts a share of its energy into spin. With $k = I/(m r^2)$ its speed is $v = sqrt(2 g h/(1 + k))$, as if gravity were weaker. So every time grows by the factor $sqrt(1 + k)$: a solid ball, with $k = 2/5$, takes 2.487 s on the cycloid, where a sliding book takes 2.102 s.

**Try this**

- Turn on *View ▸ Ghost of the Run Before*, and [let it slide](preset:Sliding), with $k = 0$. The charts then compare sliding with rolling.
- [A disc](preset:Disc) has $k = 1/2$, and [a hoop](preset:Hoop) $k = 1$. Does the **best shape** depend on $k$?
- Which is quicker: a ball on the cycloid, or a book on the line?
</source>
        <translation>Ein rollender Körper steckt einen Teil seiner Energie in die Drehung. Mit $k = I/(m r^2)$ ist seine Geschwindigkeit $v = sqrt(2 g h/(1 + k))$, als wäre die Schwerkraft schwächer. Jede Zeit wächst also um den Faktor $sqrt(1 + k)$: Eine Vollkugel, mit $k = 2/5$, braucht auf der Zykloide 2,487 s, ein gleitendes Buch 2,102 s.

**Zum Ausprobieren**

- Schalten Sie *Ansicht ▸ Schatten des vorigen Laufs* ein, und [lassen Sie ihn gleiten](preset:Sliding), mit $k = 0$. Die Diagramme vergleichen dann Gleiten und Rollen.
- [Eine Scheibe](preset:Disc) hat $k = 1/2$ und [ein Reifen](preset:Hoop) $k = 1$. Hängt die **beste Form** von $k$ ab?
- Was ist schneller: eine Kugel auf der Zykloide oder ein Buch auf der Geraden?
</translation>
    </message>
    <message>
        <source>I/(m r²): 0 slides, 2/5 is a ball, 1 a hoop</source>
        <translation>I/(m r²): 0 gleitet, 2/5 ist eine Kugel, 1 ein Reifen</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Gleitend</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>Dead heat</source>
        <translation>Totes Rennen</translation>
    </message>
    <message>
        <source>For which $k$ does a body that rolls down the cycloid tie with a book that slides down the line?</source>
        <translation>Für welches $k$ kommt ein Körper, der die Zykloide hinabrollt, zugleich mit einem Buch an, das die Gerade hinabgleitet?</translation>
    </message>
    <message>
        <source>Impacts and friction</source>
        <translation>Stöße und Reibung</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Springender Ball</translation>
    </message>
    <message>
        <source>Each bounce gives back the share $e$ of the speed, and so $e^2$ of the height. The bounces never end, yet they take a finite time: $sqrt(2 h/g) (1 + e)/(1 - e)$ from a drop of $h$. Here that is 5.75 s, and then the floor holds the ball.

**Try this**

- Find the *rest* in the Events pane, and compare its time.
- [Set $e$ to 1](preset:Elastic), and then [to 0](preset:Dead).
- What share of the energy does each impact take?
</source>
        <translation>Jeder Aufprall gibt den Anteil $e$ der Geschwindigkeit zurück, also $e^2$ der Höhe. Die Sprünge enden nie und dauern doch nur endlich lange: $sqrt(2 h/g) (1 + e)/(1 - e)$ bei einer Fallhöhe $h$. Hier sind das 5,75 s, danach trägt der Boden den Ball.

**Zum Ausprobieren**

- Suchen Sie im Bereich Ereignisse die *Ruhe*, und vergleichen Sie ihre Zeit.
- [Setzen Sie $e$ auf 1](preset:Elastic) und dann [auf 0](preset:Dead).
- Welchen Anteil der Energie kostet jeder Stoß?
</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Vertical speed</source>
        <translation>Senkrechte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastisch</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Plastisch</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Auf und ab</translation>
    </message>
    <message>
        <source>How far does the ball travel in all, counting only up and down, from its drop until it rests?</source>
        <translation>Welchen Weg legt der Ball vom Loslassen bis zur Ruhe insgesamt zurück, nur auf und ab gezählt?</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Das Kugelstoßpendel</translation>
    </message>
    <message>
        <source>first ball</source>
        <translation>erste Kugel</translation>
    </message>
    <message>
        <source>each other ball</source>
        <translation>jede andere Kugel</translation>
    </message>
    <message>
        <source>from ceiling to ball</source>
        <translation>von der Decke zur Kugel</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Zwei Kugeln</translation>
    </message>
    <message>
        <source>Lossy</source>
        <translation>Mit Verlust</translation>
    </message>
    <message>
        <source>Heavy first ball</source>
        <translation>Schwere erste Kugel</translation>
    </message>
    <message>
        <source>Heavy hitter</source>
        <translation>Schwerer Schläger</translation>
    </message>
    <message>
        <source>The blocks that count π</source>
        <translation>Die Klötze, die π zählen</translation>
    </message>
    <message>
        <source>A heavy block drives a light one against a wall. All impacts are elastic. With a mass ratio of $100^n$, their number spells the first digits of π: 3, then 31, then 314.

The lower chart shows why. With each speed weighted by the root of its mass, constant energy is a circle, and each pair of impacts steps round it by the same angle.

**Try this**

- Count the impacts in the Events pane. Then set $n$ [to 2](preset:Ratio 10,000), and [to 3](preset:Ratio 1,000,000).
- [Set $n$ to 0](preset:Equal blocks), and follow the three impacts one at a time with **N**.
</source>
        <translation>Ein schwerer Klotz treibt einen leichten gegen eine Wand. Alle Stöße sind elastisch. Bei einem Massenverhältnis von $100^n$ ergibt ihre Anzahl die ersten Ziffern von π: 3, dann 31, dann 314.

Das untere Diagramm zeigt, warum. Gewichtet man jede Geschwindigkeit mit der Wurzel ihrer Masse, ist konstante Energie ein Kreis, und jedes Stoßpaar rückt auf ihm um denselben Winkel weiter.

**Zum Ausprobieren**

- Zählen Sie die Stöße im Bereich Ereignisse. Setzen Sie dann $n$ [auf 2](preset:Ratio 10,000) und [auf 3](preset:Ratio 1,000,000).
- [Setzen Sie $n$ auf 0](preset:Equal blocks), und verfolgen Sie die drei Stöße einzeln mit **N**.
</translation>
    </message>
    <message>
        <source>digits after the first</source>
        <translation>Ziffern nach der ersten</translation>
    </message>
    <message>
        <source>light block</source>
        <translation>leichter Klotz</translation>
    </message>
    <message>
        <source>heavy block</source>
        <translation>schwerer Klotz</translation>
    </message>
    <message>
        <source>left face of the light block</source>
        <translation>linke Seite des leichten Klotzes</translation>
    </message>
    <message>
        <source>left face of the heavy block</source>
        <translation>linke Seite des schweren Klotzes</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>The energy circle</source>
        <translation>Der Energiekreis</translation>
    </message>
    <message>
        <source>Ratio 10,000</source>
        <translation>Verhältnis 10 000</translation>
    </message>
    <message>
        <source>Ratio 1,000,000</source>
        <translation>Verhältnis 1 000 000</translation>
    </message>
    <message>
        <source>Equal blocks</source>
        <translation>Gleiche Klötze</translation>
    </message>
    <message>
        <source>Four times as heavy</source>
        <translation>Viermal so schwer</translation>
    </message>
    <message>
        <source>How many impacts would there be in all if the heavy block were four times as heavy as it is now?</source>
        <translation>Wie viele Stöße gäbe es insgesamt, wenn der schwere Klotz viermal so schwer wäre wie jetzt?</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>Das ballistische Pendel</translation>
    </message>
    <message>
        <source>A bullet lodges in a hanging block: at that instant a trigger engages the constraint that glues them together. Momentum is kept in the impact, and energy in the swing. So the block rises by $h = (m v0/(m + M))^2/(2 g)$, and the rise gives the bullet&apos;s speed.

**Try this**

- What share of the energy **survives** the impact? Compare *kept* with $m/(m + M)$.
- A block rises by 10 cm. *Analysis ▸ Solve* the goal **rise = 0.1** for $v0$.
- Make the bullet [as heavy as the block](preset:Heavy bullet), and half as fast.
</source>
        <translation>Ein Geschoss bleibt in einem hängenden Klotz stecken: In diesem Augenblick schaltet ein Auslöser die Zwangsbedingung ein, die beide verbindet. Beim Stoß bleibt der Impuls erhalten, beim Ausschwingen die Energie. Der Klotz steigt also um $h = (m v0/(m + M))^2/(2 g)$, und aus dem Anstieg folgt die Geschwindigkeit des Geschosses.

**Zum Ausprobieren**

- Welcher Anteil der Energie **übersteht** den Stoß? Vergleichen Sie *kept* mit $m/(m + M)$.
- Ein Klotz steigt um 10 cm. Bestimmen Sie $v0$ mit *Analyse ▸ Lösen* und dem Ziel **rise = 0.1**.
- Machen Sie das Geschoss [so schwer wie den Klotz](preset:Heavy bullet) und halb so schnell.
</translation>
    </message>
    <message>
        <source>speed of the bullet</source>
        <translation>Geschwindigkeit des Geschosses</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>Schnur</translation>
    </message>
    <message>
        <source>Height of the block</source>
        <translation>Höhe des Klotzes</translation>
    </message>
    <message>
        <source>Heavy bullet</source>
        <translation>Schweres Geschoss</translation>
    </message>
    <message>
        <source>Swing to 60°</source>
        <translation>Ausschlag bis 60°</translation>
    </message>
    <message>
        <source>How fast must the bullet be to swing the cord out to 60°?</source>
        <translation>Wie schnell muss das Geschoss sein, damit die Schnur bis 60° ausschlägt?</translation>
    </message>
    <message>
        <source>A block with dry friction</source>
        <translation>Ein Klotz mit trockener Reibung</translation>
    </message>
    <message>
        <source>Dry friction has the same size at any speed, so the swings shrink by the same amount each time: $2 mu m g/k$ in each half swing. Once the block stops where the spring is too weak to move it, it **sticks**, and friction takes just the value that holds it.

**Try this**

- Compare the straight envelope here with the curved one in *Damping*.
- Does [twice the friction](preset:Rougher) change the period?
- Find a start from which it stops exactly in the middle.
</source>
        <translation>Trockene Reibung ist bei jeder Geschwindigkeit gleich groß; die Ausschläge schrumpfen also jedes Mal um denselben Betrag: $2 mu m g/k$ je Halbschwingung. Hält der Klotz dort an, wo die Feder zu schwach ist, ihn zu bewegen, dann **haftet** er, und die Reibung nimmt genau den Wert an, der ihn hält.

**Zum Ausprobieren**

- Vergleichen Sie die gerade Hüllkurve hier mit der gekrümmten in *Dämpfung*.
- Ändert [doppelte Reibung](preset:Rougher) die Periode?
- Finden Sie einen Start, von dem aus er genau in der Mitte stehen bleibt.
</translation>
    </message>
    <message>
        <source>coefficient of friction</source>
        <translation>Reibungszahl</translation>
    </message>
    <message>
        <source>stretch of the spring</source>
        <translation>Dehnung der Feder</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Rougher</source>
        <translation>Rauer</translation>
    </message>
    <message>
        <source>Whole way</source>
        <translation>Ganzer Weg</translation>
    </message>
    <message>
        <source>Let go from rest, how far does the block slide in all before it sticks?</source>
        <translation>Wie weit gleitet der Klotz, aus der Ruhe losgelassen, insgesamt, bis er haftet?</translation>
    </message>
    <message>
        <source>A block on a rough, sliding wedge</source>
        <translation>Ein Klotz auf einem rauen, gleitenden Keil</translation>
    </message>
    <message>
        <source>The wedge is free to slide on a smooth floor, and the block slides down its rough face. Friction follows the normal force, which is less than $m g cos(alpha)$ because the wedge gives way. The run ends at the foot of the wedge.

Nothing outside pushes sideways, so the wedge recoils by $m/(m + M)$ of the block&apos;s run along it, whatever the friction.

**Try this**

- [Raise $mu$](preset:Nearly stuck). The block stays put once $mu$ is $tan(alpha)$, which is 0.577 here. Does the wedge&apos;s mass matter to that?
- Make the wedge [very heavy](preset:Heavy wedge). What does the normal force become?
- *Analysis ▸ Solve* for the $mu$ that makes the **time** 2 s.
</source>
        <translation>Der Keil kann frei auf einem glatten Boden gleiten, und der Klotz rutscht seine raue Fläche hinab. Die Reibung folgt der Normalkraft, die kleiner ist als $m g cos(alpha)$, weil der Keil ausweicht. Der Lauf endet am Fuß des Keils.

Von außen drückt nichts seitwärts; der Keil weicht also um $m/(m + M)$ des waagerechten Wegs zurück, den der Klotz auf ihm macht, unabhängig von der Reibung.

**Zum Ausprobieren**

- [Erhöhen Sie $mu$](preset:Nearly stuck). Der Klotz bleibt liegen, sobald $mu$ gleich $tan(alpha)$ ist, hier 0,577. Spielt die Masse des Keils dabei eine Rolle?
- Machen Sie den Keil [sehr schwer](preset:Heavy wedge). Was wird aus der Normalkraft?
- Finden Sie mit *Analyse ▸ Lösen* das $mu$, für das **time** 2 s ist.
</translation>
    </message>
    <message>
        <source>friction on the face</source>
        <translation>Reibung auf der Fläche</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>length of the face</source>
        <translation>Länge der Fläche</translation>
    </message>
    <message>
        <source>block, down the face</source>
        <translation>Klotz, die Fläche hinab</translation>
    </message>
    <message>
        <source>block, off the face</source>
        <translation>Klotz, von der Fläche weg</translation>
    </message>
    <message>
        <source>Block and wedge</source>
        <translation>Klotz und Keil</translation>
    </message>
    <message>
        <source>Nearly stuck</source>
        <translation>Fast haftend</translation>
    </message>
    <message>
        <source>Heavy wedge</source>
        <translation>Schwerer Keil</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>How large is the acceleration of the wedge while the block slides?</source>
        <translation>Wie groß ist die Beschleunigung des Keils, während der Klotz gleitet?</translation>
    </message>
    <message>
        <source>Rolling and spinning</source>
        <translation>Rollen und Kreiseln</translation>
    </message>
    <message>
        <source>A cylinder rolls down a slope</source>
        <translation>Ein Zylinder rollt einen Hang hinab</translation>
    </message>
    <message>
        <source>Rolling ties the speed to the spin: $s&apos; = R phi&apos;$. The force of that constraint is the friction. With a moment of inertia $k m R^2$, the acceleration is $g sin(alpha)/(1 + k)$.

A solid cylinder (blue, $k = 1/2$) races a hoop ($k = 1$).

**Try this**

- Which wins? Can [a change of mass or radius](preset:Big and heavy) alter that?
- Set $k$ to 2/5 for [a ball](preset:Ball), and to 0 for [a body that slides](preset:Sliding).
- Divide the friction by $m g cos(alpha)$. How rough must the slope be?
</source>
        <translation>Rollen koppelt die Geschwindigkeit an die Drehung: $s&apos; = R phi&apos;$. Die Kraft dieser Zwangsbedingung ist die Reibung. Mit dem Trägheitsmoment $k m R^2$ ist die Beschleunigung $g sin(alpha)/(1 + k)$.

Ein Vollzylinder (blau, $k = 1/2$) tritt gegen einen Reifen ($k = 1$) an.

**Zum Ausprobieren**

- Wer gewinnt? Kann [eine andere Masse oder ein anderer Radius](preset:Big and heavy) das ändern?
- Setzen Sie $k$ auf 2/5 für [eine Kugel](preset:Ball) und auf 0 für [einen gleitenden Körper](preset:Sliding).
- Teilen Sie die Reibung durch $m g cos(alpha)$. Wie rau muss der Hang sein?
</translation>
    </message>
    <message>
        <source>inertia over m R²</source>
        <translation>Trägheitsmoment durch m R²</translation>
    </message>
    <message>
        <source>distance down the slope</source>
        <translation>Strecke den Hang hinab</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Big and heavy</source>
        <translation>Groß und schwer</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Steilster Hang</translation>
    </message>
    <message>
        <source>The coefficient of static friction is 0.3. What is the steepest slope, in degrees, down which the blue body rolls without slipping?</source>
        <translation>Die Haftreibungszahl ist 0,3. Wie steil, in Grad, darf der Hang höchstens sein, damit der blaue Körper ohne Gleiten rollt?</translation>
    </message>
    <message>
        <source>A bowling ball slides, then rolls</source>
        <translation>Eine Bowlingkugel gleitet, dann rollt sie</translation>
    </message>
    <message>
        <source>The ball leaves the hand with no spin. Friction (the orange arrow) slows it and spins it up, until the point that touches the lane is at rest. From then on it rolls at $5/7 v0$, and friction is 0.

**Try this**

- [Change $mu$](preset:Rough lane). The slide is $12 v0^2/(49 mu g)$ long, but does the final speed change?
- Give it [backspin on a rough lane](preset:Backspin), a negative $w0$. *Analysis ▸ Solve* finds the spin with which it stops dead: the goal is speed = 0.
- [Drop it](preset:Dropped) from a height, by raising the start of $y$.
</source>
        <translation>Die Kugel verlässt die Hand ohne Drall. Die Reibung (der orange Pfeil) bremst sie und bringt sie in Drehung, bis der Punkt, der die Bahn berührt, ruht. Von da an rollt sie mit $5/7 v0$, und die Reibung ist 0.

**Zum Ausprobieren**

- [Ändern Sie $mu$](preset:Rough lane). Die Gleitstrecke ist $12 v0^2/(49 mu g)$ lang, aber ändert sich die Endgeschwindigkeit?
- Geben Sie ihr [Rückwärtsdrall auf rauer Bahn](preset:Backspin), ein negatives $w0$. *Analyse ▸ Lösen* findet den Drall, mit dem sie liegen bleibt: Das Ziel ist speed = 0.
- [Lassen Sie sie fallen](preset:Dropped), indem Sie den Start von $y$ erhöhen.
</translation>
    </message>
    <message>
        <source>first speed</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>first spin, forwards</source>
        <translation>Anfangsdrall, vorwärts</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>radius, large for the picture</source>
        <translation>Radius, für das Bild vergrößert</translation>
    </message>
    <message>
        <source>Speed and spin</source>
        <translation>Tempo und Drall</translation>
    </message>
    <message>
        <source>Rough lane</source>
        <translation>Raue Bahn</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Rückwärtsdrall</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Fallen gelassen</translation>
    </message>
    <message>
        <source>Dead stop</source>
        <translation>Liegenbleiben</translation>
    </message>
    <message>
        <source>With which first spin $w0$ does the ball end up at rest? Backspin is negative.</source>
        <translation>Mit welchem Anfangsdrall $w0$ bleibt die Kugel am Ende liegen? Rückwärtsdrall ist negativ.</translation>
    </message>
    <message>
        <source>A rolling coin</source>
        <translation>Eine rollende Münze</translation>
    </message>
    <message>
        <source>A large, thin coin rolls without slipping. Two **constraints on rates** say that its point of contact advances along the heading $phi$, by $R$ for each radian of roll. They cannot be integrated: the coin can reach any place and heading, but never by sliding sideways.

A leaning coin steers into its fall, which brings the rim back under it. The floor does no work, so the wobble never dies away.

**Try this**

- Match the turning to the lean for a [steady circle](preset:Steady circle).
- Roll it [fast and almost upright](preset:Fast and upright). The lean stays small.
- Roll it [too slowly](preset:Too slow). It topples a long way, and yet gets up again.
- Let it [whirl on the spot](preset:On the spot), with its centre at rest, like a coin settling on a table.
</source>
        <translation>Eine große, dünne Münze rollt ohne Gleiten. Zwei **Zwangsbedingungen an die Geschwindigkeiten** besagen, dass ihr Berührpunkt in Richtung $phi$ vorrückt, um $R$ je Radiant Rollwinkel. Sie sind nicht integrierbar: Die Münze erreicht jeden Ort und jede Richtung, aber nie durch seitliches Rutschen.

Eine geneigte Münze lenkt in ihre Fallrichtung und bringt so den Rand wieder unter sich. Der Boden verrichtet keine Arbeit; das Taumeln klingt also nie ab.

**Zum Ausprobieren**

- Stimmen Sie die Drehung auf die Neigung ab, für einen [gleichmäßigen Kreis](preset:Steady circle).
- Rollen Sie sie [schnell und fast aufrecht](preset:Fast and upright). Die Neigung bleibt klein.
- Rollen Sie sie [zu langsam](preset:Too slow). Sie kippt weit und richtet sich doch wieder auf.
- Lassen Sie sie [auf der Stelle kreiseln](preset:On the spot), mit ruhendem Mittelpunkt, wie eine Münze, die auf dem Tisch ausläuft.
</translation>
    </message>
    <message>
        <source>forward speed of the centre at the start</source>
        <translation>Vorwärtsgeschwindigkeit der Mitte am Start</translation>
    </message>
    <message>
        <source>inertia over m R²: 0.5 for a disc, 1 for a ring</source>
        <translation>Trägheitsmoment durch m R²: 0,5 für eine Scheibe, 1 für einen Ring</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>width of the floor in the picture</source>
        <translation>Breite des Bodens im Bild</translation>
    </message>
    <message>
        <source>lean to the left</source>
        <translation>Neigung nach links</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>point of contact</source>
        <translation>Berührpunkt</translation>
    </message>
    <message>
        <source>Steady circle</source>
        <translation>Gleichmäßiger Kreis</translation>
    </message>
    <message>
        <source>Fast and upright</source>
        <translation>Schnell und aufrecht</translation>
    </message>
    <message>
        <source>On the spot</source>
        <translation>Auf der Stelle</translation>
    </message>
    <message>
        <source>Slowest roll</source>
        <translation>Langsamstes Rollen</translation>
    </message>
    <message>
        <source>Above which speed is rolling upright in a straight line stable? Linearise the equations, or hunt for it with a very small lean and $phi&apos;$ at 0.</source>
        <translation>Ab welcher Geschwindigkeit ist aufrechtes Geradeausrollen stabil? Linearisieren Sie die Gleichungen, oder suchen Sie sie mit sehr kleiner Neigung und $phi&apos;$ gleich 0.</translation>
    </message>
    <message>
        <source>The heavy top</source>
        <translation>Der schwere Kreisel</translation>
    </message>
    <message>
        <source>A spinning disc on a light axle is let go at a tilt. It starts to fall, but gravity&apos;s torque is sideways to its angular momentum, so the axle swings round the vertical instead: it **precesses**. It also nods, or **nutates**, and its tip stops at a cusp each time that it regains its first height.

The angles are Euler&apos;s: the tilt $theta$, the bearing $phi$, and $psi$ about the axle.

**Try this**

- Push it [backwards](preset:Loops), and the cusps open into loops.
- The right push forwards gives [steady precession](preset:Steady), with no nodding.
- [Double the spin](preset:Fast spin). What happens to the precession, and to the depth of the nods?
- Stand it [nearly upright](preset:Sleeping), where it “sleeps”. Then lower the spin until it wakes.
</source>
        <translation>Eine rotierende Scheibe auf einer leichten Achse wird geneigt losgelassen. Sie beginnt zu fallen, doch das Drehmoment der Schwerkraft steht quer zu ihrem Drehimpuls, und so schwenkt die Achse stattdessen um die Senkrechte: Sie **präzediert**. Außerdem nickt oder **nutiert** sie, und ihr Ende hält jedes Mal in einer Spitze an, wenn es die Anfangshöhe wieder erreicht.

Die Winkel sind die Eulerschen: die Neigung $theta$, die Richtung $phi$ und $psi$ um die Achse.

**Zum Ausprobieren**

- Stoßen Sie ihn [rückwärts](preset:Loops) an, und die Spitzen öffnen sich zu Schleifen.
- Der richtige Stoß vorwärts ergibt [reguläre Präzession](preset:Steady), ohne Nicken.
- [Verdoppeln Sie die Drehung](preset:Fast spin). Was geschieht mit der Präzession und mit der Tiefe des Nickens?
- Stellen Sie ihn [fast aufrecht](preset:Sleeping), wo er „schläft“. Senken Sie dann die Drehung, bis er aufwacht.
</translation>
    </message>
    <message>
        <source>angular velocity along the axle</source>
        <translation>Winkelgeschwindigkeit längs der Achse</translation>
    </message>
    <message>
        <source>radius of the thin disc</source>
        <translation>Radius der dünnen Scheibe</translation>
    </message>
    <message>
        <source>from the pivot to the disc</source>
        <translation>vom Drehpunkt zur Scheibe</translation>
    </message>
    <message>
        <source>mass of the disc</source>
        <translation>Masse der Scheibe</translation>
    </message>
    <message>
        <source>tilt from upright</source>
        <translation>Neigung aus der Senkrechten</translation>
    </message>
    <message>
        <source>angle about the axle</source>
        <translation>Winkel um die Achse</translation>
    </message>
    <message>
        <source>Path of the tip</source>
        <translation>Bahn des Achsenendes</translation>
    </message>
    <message>
        <source>Precession and nodding</source>
        <translation>Präzession und Nicken</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>Level axle</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>With the axle level and the present spin, at what rate can the top precess without nodding?</source>
        <translation>Mit welcher Winkelgeschwindigkeit kann der Kreisel bei waagerechter Achse und jetziger Drehung ohne Nicken präzedieren?</translation>
    </message>
    <message>
        <source>Waking</source>
        <translation>Aufwachen</translation>
    </message>
    <message>
        <source>What is the least spin at which this top can sleep upright?</source>
        <translation>Bei welcher kleinsten Drehung kann dieser Kreisel aufrecht schlafen?</translation>
    </message>
    <message>
        <source>Flight, orbits and fields</source>
        <translation>Flug, Umlaufbahnen und Felder</translation>
    </message>
    <message>
        <source>A projectile with drag</source>
        <translation>Ein Wurf mit Luftwiderstand</translation>
    </message>
    <message>
        <source>The air pushes back with a force $c v^2$. The run ends where the ball lands, and the Results pane follows the sliders. The twin flies in a vacuum, where the range is $v0^2 sin(2 alpha)/g$ and the best angle is 45°.

**Try this**

- *Analysis ▸ Solve*: **maximise** the range over $alpha$. With this drag [the best angle](preset:Best angle) is 39.3°.
- Solve the goal **range = 40**. Why are there two answers?
- Is the way up or the way down **quicker**? Throw it [steeply](preset:Steep) to see.
- Compare *heat* with the energy that is lost.
</source>
        <translation>Die Luft drückt mit der Kraft $c v^2$ zurück. Der Lauf endet, wo der Ball landet, und der Bereich Ergebnisse folgt den Reglern. Der Zwilling fliegt im Vakuum, wo die Wurfweite $v0^2 sin(2 alpha)/g$ und der beste Winkel 45° ist.

**Zum Ausprobieren**

- *Analyse ▸ Lösen*: **Maximieren** Sie die Wurfweite range über $alpha$. Bei diesem Widerstand ist [der beste Winkel](preset:Best angle) 39,3°.
- Lösen Sie das Ziel **range = 40**. Warum gibt es zwei Lösungen?
- Geht es hinauf oder hinab **schneller**? Werfen Sie [steil](preset:Steep), um es zu sehen.
- Vergleichen Sie *heat* mit der verlorenen Energie.
</translation>
    </message>
    <message>
        <source>launch angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>launch speed</source>
        <translation>Abwurfgeschwindigkeit</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Best angle</source>
        <translation>Bester Winkel</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>Steil</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>Senkrecht nach oben</translation>
    </message>
    <message>
        <source>Suppose that the ball is thrown straight up at $v0$. How fast is it when it lands?</source>
        <translation>Der Ball werde mit $v0$ senkrecht nach oben geworfen. Wie schnell ist er bei der Landung?</translation>
    </message>
    <message>
        <source>Kepler&apos;s orbits</source>
        <translation>Keplers Bahnen</translation>
    </message>
    <message>
        <source>Two planets leave the same place at the **same speed**, in different directions. Each follows an ellipse with the sun at a focus, and its line to the sun sweeps equal areas in equal times.

Equal speeds here mean equal energies. The energy alone fixes the long axis, and the long axis fixes the period. So the planets **meet again** at the start, after every orbit. The units make $GM$ and the first distance 1.

**Try this**

- Slow them until the first orbit is a [circle](preset:Circle). Do they still meet?
- At $sqrt(2)$ times that speed, they [escape](preset:Escape), whatever the direction.
- Add a small [inverse-cube force](preset:Rosette). The orbits no longer close, and their long axes creep forward.
</source>
        <translation>Zwei Planeten verlassen denselben Ort mit **gleicher Geschwindigkeit** in verschiedene Richtungen. Jeder folgt einer Ellipse mit der Sonne in einem Brennpunkt, und sein Fahrstrahl überstreicht in gleichen Zeiten gleiche Flächen.

Gleiche Geschwindigkeiten heißen hier gleiche Energien. Die Energie allein legt die große Achse fest, und diese die Umlaufzeit. Daher **treffen sich** die Planeten nach jedem Umlauf wieder am Start. Die Einheiten machen $GM$ und den Anfangsabstand zu 1.

**Zum Ausprobieren**

- Bremsen Sie sie, bis die erste Bahn ein [Kreis](preset:Circle) ist. Treffen sie sich noch?
- Beim $sqrt(2)$-Fachen dieser Geschwindigkeit [entkommen](preset:Escape) sie, gleich in welcher Richtung.
- Fügen Sie eine kleine [Kraft mit 1/r³](preset:Rosette) hinzu. Die Bahnen schließen sich nicht mehr, und ihre großen Achsen rücken langsam vor.
</translation>
    </message>
    <message>
        <source>speed at the start</source>
        <translation>Geschwindigkeit am Start</translation>
    </message>
    <message>
        <source>aim, outwards from the tangent</source>
        <translation>Richtung, von der Tangente nach außen</translation>
    </message>
    <message>
        <source>distance at the start</source>
        <translation>Abstand am Start</translation>
    </message>
    <message>
        <source>strength of the sun</source>
        <translation>Stärke der Sonne</translation>
    </message>
    <message>
        <source>strength of an extra inverse-cube pull</source>
        <translation>Stärke einer zusätzlichen Anziehung mit 1/r³</translation>
    </message>
    <message>
        <source>mass of a planet</source>
        <translation>Masse eines Planeten</translation>
    </message>
    <message>
        <source>Distance from the sun</source>
        <translation>Abstand von der Sonne</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeitsvektor</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosette</translation>
    </message>
    <message>
        <source>Five times as far</source>
        <translation>Fünfmal so weit</translation>
    </message>
    <message>
        <source>With no extra force, which speed along the tangent takes a planet out to $5 r0$, and no further?</source>
        <translation>Welche Geschwindigkeit längs der Tangente bringt einen Planeten ohne Zusatzkraft bis $5 r0$ und nicht weiter?</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Treffen</translation>
    </message>
    <message>
        <source>With no extra force, the planets start at 1.1 times the speed of a circular orbit. How long is it until they are both back at the start?</source>
        <translation>Ohne Zusatzkraft starten die Planeten mit dem 1,1-Fachen der Kreisbahngeschwindigkeit. Wie lange dauert es, bis beide wieder am Start sind?</translation>
    </message>
    <message>
        <source>A charge in a magnetic field</source>
        <translation>Eine Ladung im Magnetfeld</translation>
    </message>
    <message>
        <source>The magnetic field runs along the grey lines, to the right. Its force, in orange, is always at right angles to the velocity, so it **does no work**. The charge circles across the field and coasts along it, which makes a helix.

This force has no potential energy. It enters the Lagrangian as $q$ times the dot product of the velocity and the vector potential.

**Try this**

- [Double the speed](preset:Faster) across the field. The circle doubles, but each turn takes the same time.
- [Reverse the charge](preset:Negative charge), and it winds the other way.
- Let it go from rest in [crossed fields](preset:Crossed fields). It drifts at right angles to both.
- Pinch the field into a [bottle](preset:Bottle). The charge is turned back where the lines crowd together.
</source>
        <translation>Das Magnetfeld läuft längs der grauen Linien nach rechts. Seine Kraft, in Orange, steht stets senkrecht auf der Geschwindigkeit und **verrichtet daher keine Arbeit**. Die Ladung kreist quer zum Feld und gleitet längs davon weiter; das ergibt eine Schraubenlinie.

Diese Kraft hat keine potentielle Energie. In die Lagrange-Funktion geht sie als $q$ mal das Skalarprodukt aus Geschwindigkeit und Vektorpotential ein.

**Zum Ausprobieren**

- [Verdoppeln Sie die Geschwindigkeit](preset:Faster) quer zum Feld. Der Kreis verdoppelt sich, doch jeder Umlauf dauert gleich lange.
- [Kehren Sie die Ladung um](preset:Negative charge), und sie windet sich andersherum.
- Lassen Sie sie in [gekreuzten Feldern](preset:Crossed fields) aus der Ruhe los. Sie driftet senkrecht zu beiden.
- Schnüren Sie das Feld zu einer [Flasche](preset:Bottle) ein. Wo sich die Linien drängen, kehrt die Ladung um.
</translation>
    </message>
    <message>
        <source>magnetic field in the middle</source>
        <translation>Magnetfeld in der Mitte</translation>
    </message>
    <message>
        <source>charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>electric field, towards the viewer</source>
        <translation>elektrisches Feld, zum Betrachter hin</translation>
    </message>
    <message>
        <source>pinch: the field on the axis is B (1 + b x²)</source>
        <translation>Einschnürung: das Feld auf der Achse ist B (1 + b x²)</translation>
    </message>
    <message>
        <source>along the field</source>
        <translation>längs des Feldes</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>towards the viewer</source>
        <translation>zum Betrachter hin</translation>
    </message>
    <message>
        <source>Seen along the field</source>
        <translation>Längs des Feldes gesehen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Negative charge</source>
        <translation>Negative Ladung</translation>
    </message>
    <message>
        <source>Crossed fields</source>
        <translation>Gekreuzte Felder</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Ganghöhe</translation>
    </message>
    <message>
        <source>With no pinch and no electric field, how far does the charge advance along the field in one turn?</source>
        <translation>Wie weit rückt die Ladung ohne Einschnürung und ohne elektrisches Feld je Umlauf längs des Feldes vor?</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>There is no pinch, and an electric field of 2 V/m crosses the present $B$. At what mean speed does the charge drift across both?</source>
        <translation>Es gibt keine Einschnürung, und ein elektrisches Feld von 2 V/m kreuzt das jetzige $B$. Mit welcher mittleren Geschwindigkeit driftet die Ladung quer zu beiden?</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Two driven pendulums part</source>
        <translation>Zwei getriebene Pendel trennen sich</translation>
    </message>
    <message>
        <source>The pair from *Two driven pendulums fall into step*, with $A = 1.5 g/L$ and $c = 1/2 sqrt(g/L)$. The drive now throws them over the top, and the motion is **chaotic**.

B starts a thousandth of a radian away. The separation grows exponentially, until the two have nothing to do with each other.

**Try this**

- Start B [a thousand times closer](preset:Closer). How much time does that buy?
- Lower $A$ to [0.9 g/L](preset:Drive 0.9), and then to [1.35 g/L](preset:Drive 1.35). Is either chaotic?
- Set the method to `rk4`. After a while it shows another motion: its own error has grown in the same way.
</source>
        <translation>Das Paar aus *Zwei getriebene Pendel im Gleichtakt*, mit $A = 1.5 g/L$ und $c = 1/2 sqrt(g/L)$. Der Antrieb lässt sie nun überschlagen, und die Bewegung ist **chaotisch**.

B startet ein Tausendstel Radiant entfernt. Der Abstand wächst exponentiell, bis beide nichts mehr miteinander zu tun haben.

**Zum Ausprobieren**

- Starten Sie B [tausendmal näher](preset:Closer). Wie viel Zeit gewinnt man damit?
- Senken Sie $A$ auf [0,9 g/L](preset:Drive 0.9) und dann auf [1,35 g/L](preset:Drive 1.35). Ist eines davon chaotisch?
- Stellen Sie das Verfahren auf `rk4`. Nach einer Weile zeigt es eine andere Bewegung: Sein eigener Fehler ist ebenso gewachsen.
</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>Drive 0.9</source>
        <translation>Antrieb 0,9</translation>
    </message>
    <message>
        <source>Drive 1.35</source>
        <translation>Antrieb 1,35</translation>
    </message>
    <message>
        <source>Shrinking patch</source>
        <translation>Schrumpfender Fleck</translation>
    </message>
    <message>
        <source>A small patch of starts in the phase plot is stretched and folded as time goes on. After what time is its area 1% of what it was?</source>
        <translation>Ein kleiner Fleck von Startpunkten im Phasenbild wird mit der Zeit gestreckt und gefaltet. Nach welcher Zeit beträgt seine Fläche noch 1 % der ursprünglichen?</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Doppelpendel</translation>
    </message>
    <message>
        <source>One pendulum hangs from another. The twin B starts a thousandth of a radian away, and within seconds goes its own way. Both keep their energy.

**Try this**

- Drag the balls to [small angles](preset:Small angles). The twins then stay together.
- Set $theta2 = sqrt(2) theta1$, with both small: [a normal mode](preset:Normal mode).
- Make the lower ball [very light](preset:Light lower ball), and then [very heavy](preset:Heavy lower ball).
</source>
        <translation>Ein Pendel hängt an einem anderen. Der Zwilling B startet ein Tausendstel Radiant entfernt und geht binnen Sekunden eigene Wege. Beide behalten ihre Energie.

**Zum Ausprobieren**

- Ziehen Sie die Kugeln auf [kleine Winkel](preset:Small angles). Die Zwillinge bleiben dann beisammen.
- Setzen Sie $theta2 = sqrt(2) theta1$, beide klein: [eine Eigenschwingung](preset:Normal mode).
- Machen Sie die untere Kugel [sehr leicht](preset:Light lower ball) und dann [sehr schwer](preset:Heavy lower ball).
</translation>
    </message>
    <message>
        <source>upper mass</source>
        <translation>obere Masse</translation>
    </message>
    <message>
        <source>lower mass</source>
        <translation>untere Masse</translation>
    </message>
    <message>
        <source>upper rod</source>
        <translation>oberer Stab</translation>
    </message>
    <message>
        <source>lower rod</source>
        <translation>unterer Stab</translation>
    </message>
    <message>
        <source>upper rod, from straight down</source>
        <translation>oberer Stab, zur Senkrechten nach unten</translation>
    </message>
    <message>
        <source>lower rod, from straight down</source>
        <translation>unterer Stab, zur Senkrechten nach unten</translation>
    </message>
    <message>
        <source>Lower rod</source>
        <translation>Unterer Stab</translation>
    </message>
    <message>
        <source>Small angles</source>
        <translation>Kleine Winkel</translation>
    </message>
    <message>
        <source>Normal mode</source>
        <translation>Eigenschwingung</translation>
    </message>
    <message>
        <source>Light lower ball</source>
        <translation>Leichte untere Kugel</translation>
    </message>
    <message>
        <source>Heavy lower ball</source>
        <translation>Schwere untere Kugel</translation>
    </message>
    <message>
        <source>The other mode</source>
        <translation>Die andere Eigenschwingung</translation>
    </message>
    <message>
        <source>In one normal mode the rods swing against each other. What is its period, for small swings?</source>
        <translation>In einer Eigenschwingung schwingen die Stäbe gegeneinander. Welche Periode hat sie bei kleinen Ausschlägen?</translation>
    </message>
    <message>
        <source>The route to chaos</source>
        <translation>Der Weg ins Chaos</translation>
    </message>
    <message>
        <source>The driven pendulum of J. R. Taylor&apos;s *Classical Mechanics*, chapter 12. The drive&apos;s period is 1 s, and $gamma$ is its strength as a share of the weight.

The diagram shows the rate once a period, after the start has died away. The period doubles at $gamma$ = 1.0663, again at 1.0793 and again at 1.0821. Soon after, the motion is chaotic.

**Try this**

- Click on the diagram, or go to [1.06](preset:Drive 1.06), [1.078](preset:Drive 1.078), [1.081](preset:Drive 1.081) and [1.105](preset:Drive 1.105), and look at the spectrum each time.
- Zoom in on a fork. Each gap between doublings is about 4.67 times shorter than the last: Feigenbaum&apos;s number.
- Where does the largest exponent pass 0?
</source>
        <translation>Das getriebene Pendel aus J. R. Taylors *Classical Mechanics*, Kapitel 12. Die Periode des Antriebs ist 1 s, und $gamma$ ist seine Stärke als Anteil des Gewichts.

Das Diagramm zeigt die Geschwindigkeit einmal je Periode, nachdem der Start abgeklungen ist. Die Periode verdoppelt sich bei $gamma$ = 1,0663, erneut bei 1,0793 und erneut bei 1,0821. Bald danach ist die Bewegung chaotisch.

**Zum Ausprobieren**

- Klicken Sie ins Diagramm, oder gehen Sie zu [1,06](preset:Drive 1.06), [1,078](preset:Drive 1.078), [1,081](preset:Drive 1.081) und [1,105](preset:Drive 1.105), und betrachten Sie jedes Mal das Spektrum.
- Zoomen Sie in eine Gabelung. Jeder Abstand zwischen Verdopplungen ist etwa 4,67-mal kürzer als der vorige: die Feigenbaum-Konstante.
- Wo geht der größte Exponent durch 0?
</translation>
    </message>
    <message>
        <source>natural angular frequency</source>
        <translation>Eigenkreisfrequenz</translation>
    </message>
    <message>
        <source>Doublings</source>
        <translation>Verdopplungen</translation>
    </message>
    <message>
        <source>Exponents</source>
        <translation>Exponenten</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Drive 1.06</source>
        <translation>Antrieb 1,06</translation>
    </message>
    <message>
        <source>Drive 1.078</source>
        <translation>Antrieb 1,078</translation>
    </message>
    <message>
        <source>Drive 1.081</source>
        <translation>Antrieb 1,081</translation>
    </message>
    <message>
        <source>Drive 1.105</source>
        <translation>Antrieb 1,105</translation>
    </message>
    <message>
        <source>End of the doublings</source>
        <translation>Ende der Verdopplungen</translation>
    </message>
    <message>
        <source>From the doublings in the notes and Feigenbaum&apos;s number, at which $gamma$ has the period doubled infinitely often? Give four decimals.</source>
        <translation>Bei welchem $gamma$ hat sich die Periode unendlich oft verdoppelt, nach den Verdopplungen in den Notizen und der Feigenbaum-Konstante? Geben Sie vier Nachkommastellen an.</translation>
    </message>
    <message>
        <source>When does the double pendulum flip?</source>
        <translation>Wann überschlägt das Doppelpendel?</translation>
    </message>
    <message>
        <source>Each pixel of the map is a double pendulum, let go from rest at those two angles. Its colour is the time until either rod first goes over the top.

In the blank middle nothing flips within 10 s. Where $2 cos(theta1) + cos(theta2)$ exceeds 1, nothing ever will: the energy is too low.

**Try this**

- Click on the map to watch that pendulum. Then click one pixel away.
- Zoom in on the fringe with the wheel. Does it ever turn smooth?
- [Make the lower ball light](preset:Light lower ball), and watch the map change.
</source>
        <translation>Jedes Pixel der Karte ist ein Doppelpendel, das bei diesen zwei Winkeln aus der Ruhe losgelassen wird. Seine Farbe ist die Zeit, bis einer der Stäbe zum ersten Mal überschlägt.

In der leeren Mitte überschlägt binnen 10 s nichts. Wo $2 cos(theta1) + cos(theta2)$ größer als 1 ist, wird es nie geschehen: Die Energie ist zu klein.

**Zum Ausprobieren**

- Klicken Sie in die Karte, um dieses Pendel zu sehen. Klicken Sie dann ein Pixel daneben.
- Zoomen Sie mit dem Mausrad in den Saum. Wird er je glatt?
- [Machen Sie die untere Kugel leicht](preset:Light lower ball), und sehen Sie, wie sich die Karte ändert.
</translation>
    </message>
    <message>
        <source>Time to the first flip</source>
        <translation>Zeit bis zum ersten Überschlag</translation>
    </message>
    <message>
        <source>Least kick</source>
        <translation>Kleinster Stoß</translation>
    </message>
    <message>
        <source>Both rods hang straight down, at rest, and the lower ball is struck sideways. Below what speed is the energy too low for either rod ever to flip?</source>
        <translation>Beide Stäbe hängen in Ruhe senkrecht, und die untere Kugel wird seitlich angestoßen. Unterhalb welcher Geschwindigkeit reicht die Energie nie für den Überschlag eines Stabs?</translation>
    </message>
    <message>
        <source>The swinging Atwood machine</source>
        <translation>Die schwingende Atwood-Maschine</translation>
    </message>
    <message>
        <source>A rope runs over two tiny pulleys. The block is $mu$ times as heavy as the ball, and ought to win. But the ball **swings**, and as the rope draws it in, it whips round faster and pulls harder. So the lighter body can hold up the heavier one.

The model lets the ball circle its pulley without winding up the rope. Only the mass ratio and the start decide the pattern that it draws.

**Try this**

- Start it [hanging still](preset:No swing). This is Atwood&apos;s ordinary machine, and the ball runs into the pulley.
- With [equal masses](preset:Equal masses), a swing is enough to lift the block.
- At [three to one](preset:Three to one), the motion has a second conserved quantity besides the energy. It is the output $J$.
</source>
        <translation>Ein Seil läuft über zwei winzige Rollen. Der Klotz ist $mu$-mal so schwer wie die Kugel und müsste gewinnen. Doch die Kugel **schwingt**, und während das Seil sie heranzieht, wirbelt sie schneller herum und zieht stärker. So kann der leichtere Körper den schwereren halten.

Das Modell lässt die Kugel ihre Rolle umkreisen, ohne das Seil aufzuwickeln. Nur das Massenverhältnis und der Start bestimmen das Muster, das sie zeichnet.

**Zum Ausprobieren**

- Starten Sie sie [ruhig hängend](preset:No swing). Das ist die gewöhnliche Atwood-Maschine, und die Kugel läuft in die Rolle.
- Bei [gleichen Massen](preset:Equal masses) genügt ein Schwung, um den Klotz zu heben.
- Bei [drei zu eins](preset:Three to one) hat die Bewegung neben der Energie eine zweite Erhaltungsgröße. Es ist die Ausgabe $J$.
</translation>
    </message>
    <message>
        <source>mass of the block over that of the ball</source>
        <translation>Masse des Klotzes durch die der Kugel</translation>
    </message>
    <message>
        <source>from the pulley to the ball</source>
        <translation>von der Rolle zur Kugel</translation>
    </message>
    <message>
        <source>Path of the ball</source>
        <translation>Bahn der Kugel</translation>
    </message>
    <message>
        <source>No swing</source>
        <translation>Ohne Schwung</translation>
    </message>
    <message>
        <source>First pull</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Both bodies are let go from rest, with the ball level with its pulley. What is the tension just afterwards?</source>
        <translation>Beide Körper werden aus der Ruhe losgelassen, die Kugel auf der Höhe ihrer Rolle. Wie groß ist die Seilkraft unmittelbar danach?</translation>
    </message>
    <message>
        <source>Hénon and Heiles: order beside chaos</source>
        <translation>Hénon und Heiles: Ordnung neben Chaos</translation>
    </message>
    <message>
        <source>A star in a galaxy, as Hénon and Heiles modelled it in 1964. The section marks $y$ and $y&apos;$ each time that the star passes $x = 0$ to the right.

All the orbits have the energy $E$. A regular one draws closed curves, and a chaotic one scatters over the sea between them. Above $E = 1/6$ the star can escape from the triangle.

**Try this**

- Click on an empty place in the section to add an orbit, or on a point to watch its orbit.
- [Lower $E$ to 1/12](preset:Low energy), and [raise it to 0.16](preset:High energy). How much of the section is sea?
- Compare the exponents of an orbit on an island with those of one in the sea.
</source>
        <translation>Ein Stern in einer Galaxie, wie ihn Hénon und Heiles 1964 modellierten. Der Schnitt markiert $y$ und $y&apos;$ jedes Mal, wenn der Stern $x = 0$ nach rechts durchquert.

Alle Orbits haben die Energie $E$. Ein regulärer zeichnet geschlossene Kurven, ein chaotischer streut über das Meer dazwischen. Oberhalb von $E = 1/6$ kann der Stern aus dem Dreieck entkommen.

**Zum Ausprobieren**

- Klicken Sie auf eine leere Stelle des Schnitts, um einen Orbit hinzuzufügen, oder auf einen Punkt, um seinen Orbit zu sehen.
- [Senken Sie $E$ auf 1/12](preset:Low energy), und [erhöhen Sie es auf 0,16](preset:High energy). Wie viel vom Schnitt ist Meer?
- Vergleichen Sie die Exponenten eines Orbits auf einer Insel mit denen eines Orbits im Meer.
</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Low energy</source>
        <translation>Niedrige Energie</translation>
    </message>
    <message>
        <source>High energy</source>
        <translation>Hohe Energie</translation>
    </message>
    <message>
        <source>Edge of the section</source>
        <translation>Rand des Schnitts</translation>
    </message>
    <message>
        <source>What is the largest $y$ at which any orbit of energy $E$ can mark the section, without escaping?</source>
        <translation>Bei welchem größten $y$ kann ein Orbit der Energie $E$ den Schnitt markieren, ohne zu entkommen?</translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation>Leeres Projekt</translation>
    </message>
    <message>
        <source>Type the kinetic and the potential energy. Each new name becomes a parameter or a coordinate with one click.</source>
        <translation>Geben Sie die kinetische und die potentielle Energie ein. Jeder neue Name wird mit einem Klick zum Parameter oder zur Koordinate.</translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation>Eine Masse an einer Feder</translation>
    </message>
    <message>
        <source>One coordinate, with its kinetic and potential energy. Change them in the Model pane, and the equations, the scene and the charts follow as you type.</source>
        <translation>Eine Koordinate mit ihrer kinetischen und potentiellen Energie. Ändern Sie diese im Bereich Modell; Gleichungen, Szene und Diagramme folgen beim Tippen.</translation>
    </message>
    <message>
        <source>A pendulum</source>
        <translation>Ein Pendel</translation>
    </message>
    <message>
        <source>One angle, with the mass&apos;s x and y as definitions. A prime on any name is its rate, so the program works out the speed.</source>
        <translation>Ein Winkel, mit x und y der Masse als Definitionen. Ein Strich an einem Namen ist seine Zeitableitung; die Geschwindigkeit rechnet also das Programm aus.</translation>
    </message>
    <message>
        <source>A thrown ball</source>
        <translation>Ein geworfener Ball</translation>
    </message>
    <message>
        <source>A particle in a plane. The run ends when it lands, and the results say how far and how high it went.</source>
        <translation>Ein Teilchen in der Ebene. Der Lauf endet bei der Landung, und die Ergebnisse sagen, wie weit und wie hoch es flog.</translation>
    </message>
    <message>
        <source>A bead on a wire</source>
        <translation>Eine Perle auf einem Draht</translation>
    </message>
    <message>
        <source>Two coordinates and a constraint between them. The constraint&apos;s force is a column of the table.</source>
        <translation>Zwei Koordinaten und eine Zwangsbedingung zwischen ihnen. Die Zwangskraft ist eine Spalte der Tabelle.</translation>
    </message>
    <message>
        <source>A bar on a floor</source>
        <translation>Ein Stab auf dem Boden</translation>
    </message>
    <message>
        <source>A rigid body as a frame with a mass and an inertia, which give its energies. A contact at each end bounces and slides.</source>
        <translation>Ein starrer Körper als Bezugssystem mit Masse und Trägheitsmoment, die seine Energien ergeben. An jedem Ende prallt und gleitet ein Kontakt.</translation>
    </message>
    <message>
        <source>A race of ramps</source>
        <translation>Ein Rennen der Rampen</translation>
    </message>
    <message>
        <source>Paths between two ends, which you can drag. The Ramps menu adds more.</source>
        <translation>Bahnen zwischen zwei Enden, die Sie ziehen können. Das Menü Rampen fügt weitere hinzu.</translation>
    </message>
    <message>
        <source>difference from a more exact run</source>
        <translation>Abweichung von einem genaueren Lauf</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Verlässlichkeit</translation>
    </message>
    <message>
        <source>Damping makes two starts forget their difference.</source>
        <translation>Die Dämpfung lässt zwei Starts ihren Unterschied vergessen.</translation>
    </message>
    <message>
        <source>forced oscillator limit cycle steady state transient</source>
        <translation>erzwungene Schwingung Grenzzyklus Einschwingen</translation>
    </message>
    <message>
        <source>Block 1 balances a light pulley that carries blocks 2 and 3. $y1$ is how far block 1 has fallen, and $y2$ how far block 2 has fallen *against its pulley*. The arrows show each block&apos;s acceleration, with up as positive. Beside the lower pulley stands $y2&apos;&apos;$, block 2&apos;s acceleration against that pulley. Half a second is played ten times slower.

**Try this**

- Give all three blocks [equal masses](preset:Equal masses). What moves, and what does not?
- The masses start with **$m2 + m3 = m1$**. Why does block 1 fall all the same?
- **Which $m1$ stays still?** *Analysis ▸ Solve* finds it, with the goal drop = 0. Then find it from the equations.
</source>
        <translation>Klotz 1 hält eine leichte Rolle, die die Klötze 2 und 3 trägt. $y1$ ist die Fallstrecke von Klotz 1 und $y2$ die von Klotz 2 *relativ zu seiner Rolle*. Die Pfeile zeigen die Beschleunigung jedes Klotzes, nach oben positiv. Neben der unteren Rolle steht $y2&apos;&apos;$, die Beschleunigung von Klotz 2 relativ zu ihr. Eine halbe Sekunde wird zehnfach verlangsamt abgespielt.

**Zum Ausprobieren**

- Geben Sie allen drei Klötzen [gleiche Massen](preset:Equal masses). Was bewegt sich, was nicht?
- Anfangs gilt **$m2 + m3 = m1$**. Warum fällt Klotz 1 trotzdem?
- **Welches $m1$ bleibt in Ruhe?** *Analyse ▸ Lösen* findet es mit dem Ziel drop = 0. Bestimmen Sie es danach aus den Gleichungen.
</translation>
    </message>
    <message>
        <source>Why does a balanced block fall all the same?</source>
        <translation>Warum fällt ein ausbalancierter Klotz trotzdem?</translation>
    </message>
    <message>
        <source>double compound Atwood machine rope hanging masses</source>
        <translation>doppelte Atwoodsche Fallmaschine Seil Rolle Flaschenzug</translation>
    </message>
    <message>
        <source>Line, circle or cycloid: which ramp is fastest?</source>
        <translation>Gerade, Kreis oder Zykloide: Welche Rampe gewinnt?</translation>
    </message>
    <message>
        <source>brachistochrone race slide incline slope descent</source>
        <translation>Brachistochrone Rennen Rutsche schiefe Ebene</translation>
    </message>
    <message>
        <source>A jack with four tip masses rattles in a box of four walls. Each body has a place and an angle, and frames place the tips and walls. Each of the sixteen contacts is one tip, measured in one wall&apos;s frame.

Three forces act on the box: a *lift* equal to the weight of its walls, a *torque* that keeps it turning, and a *shake* that switches from side to side. The camera follows the box.

**Try this**

- The box sinks, although it is lifted by its own weight. **What lift would hold it?** Watch the chart of its height.
- Press **N** for the next impact. In the Events pane, compare the energy before and after.
- [Lower the restitution $e$](preset:Soft impacts). Where does the jack end up? Now [add friction](preset:Soft and rough), $mu$.
- Change the method from `rk4` to `auto`. How long do the two agree?
- Turn on *View ▸ Show in the Scene ▸ Frames*.
</source>
        <translation>Ein Kreuz mit vier Massen an den Spitzen klappert in einer Kiste aus vier Wänden. Jeder Körper hat einen Ort und einen Winkel, und Bezugssysteme legen Spitzen und Wände fest. Jeder der sechzehn Kontakte ist eine Spitze, gemessen im System einer Wand.

Drei Kräfte wirken auf die Kiste: ein Hub (*lift*) gleich dem Gewicht ihrer Wände, ein Drehmoment (*torque*), das sie in Drehung hält, und ein Rütteln (*shake*), das die Seite wechselt. Die Kamera folgt der Kiste.

**Zum Ausprobieren**

- Die Kiste sinkt, obwohl sie mit ihrem eigenen Gewicht gehoben wird. **Welcher Hub würde sie halten?** Beobachten Sie das Diagramm ihrer Höhe.
- Drücken Sie **N** für den nächsten Stoß. Vergleichen Sie im Bereich Ereignisse die Energie vorher und nachher.
- [Senken Sie die Stoßzahl $e$](preset:Soft impacts). Wo landet das Kreuz? [Fügen Sie nun Reibung hinzu](preset:Soft and rough), $mu$.
- Wechseln Sie das Verfahren von `rk4` zu `auto`. Wie lange stimmen beide überein?
- Schalten Sie *Ansicht ▸ In der Szene zeigen ▸ Bezugssysteme* ein.
</translation>
    </message>
    <message>
        <source>Two rigid bodies, and sixteen ways to collide.</source>
        <translation>Zwei starre Körper, und sechzehn Arten anzustoßen.</translation>
    </message>
    <message>
        <source>dice cup collision impact frames rigid body</source>
        <translation>Würfel Becher Stoß Bezugssystem starrer Körper</translation>
    </message>
    <message>
        <source>box, across</source>
        <translation>Kiste, seitlich</translation>
    </message>
    <message>
        <source>box, up</source>
        <translation>Kiste, Höhe</translation>
    </message>
    <message>
        <source>angle of the box</source>
        <translation>Winkel der Kiste</translation>
    </message>
    <message>
        <source>jack, across</source>
        <translation>Kreuz, seitlich</translation>
    </message>
    <message>
        <source>jack, up</source>
        <translation>Kreuz, Höhe</translation>
    </message>
    <message>
        <source>angle of the jack</source>
        <translation>Winkel des Kreuzes</translation>
    </message>
    <message>
        <source>How the period depends on length and swing.</source>
        <translation>Wie die Periode von Länge und Ausschlag abhängt.</translation>
    </message>
    <message>
        <source>bob harmonic motion SHM small angle oscillation</source>
        <translation>Fadenpendel harmonische Schwingung Kleinwinkel</translation>
    </message>
    <message>
        <source>Three ways to step, and what each does to energy.</source>
        <translation>Drei Verfahren, und was jedes mit der Energie macht.</translation>
    </message>
    <message>
        <source>numerical integration Runge Kutta step error</source>
        <translation>numerische Integration Runge Kutta Schrittweite Fehler</translation>
    </message>
    <message>
        <source>From a slow fade to no swing at all.</source>
        <translation>Vom langsamen Abklingen bis zum Kriechen.</translation>
    </message>
    <message>
        <source>damped overdamped underdamped critical decay</source>
        <translation>gedämpft Kriechfall aperiodischer Grenzfall</translation>
    </message>
    <message>
        <source>Fit a model to points from a video.</source>
        <translation>Ein Modell an Punkte aus einem Video anpassen.</translation>
    </message>
    <message>
        <source>experiment data fit least squares Tracker gravity</source>
        <translation>Experiment Messdaten Fit Ausgleich Erdbeschleunigung</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back.</source>
        <translation>Aus Wippen wird Pendeln, und umgekehrt.</translation>
    </message>
    <message>
        <source>elastic pendulum parametric resonance Hooke</source>
        <translation>elastisches Pendel parametrische Resonanz Hooke</translation>
    </message>
    <message>
        <source>Shake the pivot, and it stands on its head.</source>
        <translation>Rüttelt der Drehpunkt, steht es auf dem Kopf.</translation>
    </message>
    <message>
        <source>inverted pendulum vibration stability</source>
        <translation>umgekehrtes inverses Pendel Vibration Stabilität</translation>
    </message>
    <message>
        <source>A swing in space keeps its angular momentum.</source>
        <translation>Im Raum behält ein Pendel seinen Drehimpuls.</translation>
    </message>
    <message>
        <source>conical pendulum circular motion cyclic coordinate</source>
        <translation>Kegelpendel Kreisbewegung zyklische Koordinate</translation>
    </message>
    <message>
        <source>The Earth turns under a swinging pendulum.</source>
        <translation>Die Erde dreht sich unter einem Pendel.</translation>
    </message>
    <message>
        <source>Coriolis rotating frame fictitious force</source>
        <translation>Coriolis rotierendes Bezugssystem Scheinkraft</translation>
    </message>
    <message>
        <source>A small force at the right rate builds a large swing.</source>
        <translation>Eine kleine Kraft im rechten Takt schaukelt weit auf.</translation>
    </message>
    <message>
        <source>mass on a spring driven forced harmonic oscillator Hooke</source>
        <translation>Federschwinger erzwungene Schwingung Oszillator Hooke</translation>
    </message>
    <message>
        <source>Two pendulums pass their energy to and fro.</source>
        <translation>Zwei Pendel reichen ihre Energie hin und her.</translation>
    </message>
    <message>
        <source>coupled oscillators energy exchange</source>
        <translation>gekoppelte Oszillatoren Energieaustausch</translation>
    </message>
    <message>
        <source>Three masses, four springs, three pure motions.</source>
        <translation>Drei Massen, vier Federn, drei reine Schwingungen.</translation>
    </message>
    <message>
        <source>coupled oscillators eigenfrequency chain wave</source>
        <translation>gekoppelte Oszillatoren Eigenfrequenz Kette Welle</translation>
    </message>
    <message>
        <source>shift of the left mass</source>
        <translation>Auslenkung links</translation>
    </message>
    <message>
        <source>shift of the middle mass</source>
        <translation>Auslenkung Mitte</translation>
    </message>
    <message>
        <source>shift of the right mass</source>
        <translation>Auslenkung rechts</translation>
    </message>
    <message>
        <source>The ropes as constraints, and how hard they pull.</source>
        <translation>Die Seile als Zwangsbedingungen, und wie stark sie ziehen.</translation>
    </message>
    <message>
        <source>Atwood machine tension Lagrange multiplier string</source>
        <translation>Atwoodsche Fallmaschine Seilkraft Lagrange Multiplikator</translation>
    </message>
    <message>
        <source>height of block 1</source>
        <translation>Höhe von Klotz 1</translation>
    </message>
    <message>
        <source>height of block 2</source>
        <translation>Höhe von Klotz 2</translation>
    </message>
    <message>
        <source>height of block 3</source>
        <translation>Höhe von Klotz 3</translation>
    </message>
    <message>
        <source>Feedback keeps an upright pole from falling.</source>
        <translation>Eine Regelung hält den Stab aufrecht.</translation>
    </message>
    <message>
        <source>inverted pendulum control PID trolley</source>
        <translation>inverses Pendel Regler PID Wagen</translation>
    </message>
    <message>
        <source>Spin it faster, and the bead climbs.</source>
        <translation>Dreht er sich schneller, steigt die Perle.</translation>
    </message>
    <message>
        <source>rotating ring centrifugal bifurcation equilibrium wire</source>
        <translation>rotierender Ring Zentrifugalkraft Gleichgewicht Draht</translation>
    </message>
    <message>
        <source>Where does the normal force run out?</source>
        <translation>Wo geht die Normalkraft zu Ende?</translation>
    </message>
    <message>
        <source>sphere hemisphere igloo circular motion loses contact</source>
        <translation>Kugel Halbkugel Iglu Kreisbewegung Ablösen</translation>
    </message>
    <message>
        <source>distance across</source>
        <translation>seitlicher Abstand</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Too slow to go round, too fast to swing back.</source>
        <translation>Zu langsam für den Überschlag, zu schnell zum Umkehren.</translation>
    </message>
    <message>
        <source>vertical circle loop tension centripetal rope</source>
        <translation>senkrechter Kreis Looping Fadenkraft Zentripetalkraft</translation>
    </message>
    <message>
        <source>It slips, and leaves the wall on the way down.</source>
        <translation>Sie rutscht und löst sich dabei von der Wand.</translation>
    </message>
    <message>
        <source>sliding rod plank rigid body normal force</source>
        <translation>rutschender Stab Brett starrer Körper Normalkraft</translation>
    </message>
    <message>
        <source>mass of the ladder</source>
        <translation>Masse der Leiter</translation>
    </message>
    <message>
        <source>middle, from the wall</source>
        <translation>Mitte, ab der Wand</translation>
    </message>
    <message>
        <source>height of the middle</source>
        <translation>Höhe der Mitte</translation>
    </message>
    <message>
        <source>Bends cost more than a straight slope does.</source>
        <translation>Kurven kosten mehr als eine gerade Rampe.</translation>
    </message>
    <message>
        <source>incline inclined plane slide brachistochrone</source>
        <translation>schiefe Ebene Rutsche Brachistochrone</translation>
    </message>
    <message>
        <source>Drag a curve into shape, and race the cycloid.</source>
        <translation>Eine eigene Kurve im Rennen gegen die Zykloide.</translation>
    </message>
    <message>
        <source>roller coaster track spline brachistochrone</source>
        <translation>Achterbahn Bahn Spline Brachistochrone</translation>
    </message>
    <message>
        <source>The curve that a point on a wheel draws.</source>
        <translation>Die Kurve, die ein Punkt auf einem Rad zeichnet.</translation>
    </message>
    <message>
        <source>parametric curve brachistochrone</source>
        <translation>Parameterkurve Brachistochrone</translation>
    </message>
    <message>
        <source>Three starts on a cycloid, and one finish.</source>
        <translation>Drei Starts auf einer Zykloide, eine Ankunft.</translation>
    </message>
    <message>
        <source>tautochrone isochrone Huygens</source>
        <translation>Tautochrone Isochrone Huygens</translation>
    </message>
    <message>
        <source>What rolls is slower, by the same factor on any ramp.</source>
        <translation>Was rollt, ist auf jeder Rampe um denselben Faktor langsamer.</translation>
    </message>
    <message>
        <source>incline moment of inertia sphere hoop race</source>
        <translation>schiefe Ebene Trägheitsmoment Kugel Ring Rennen</translation>
    </message>
    <message>
        <source>Endless bounces in a finite time.</source>
        <translation>Endlos viele Sprünge in endlicher Zeit.</translation>
    </message>
    <message>
        <source>restitution free fall drop inelastic collision</source>
        <translation>Stoßzahl freier Fall unelastischer Stoß</translation>
    </message>
    <message>
        <source>Momentum passes through a row of balls.</source>
        <translation>Der Impuls läuft durch eine Reihe von Kugeln.</translation>
    </message>
    <message>
        <source>elastic collision conservation of momentum</source>
        <translation>elastischer Stoß Impulserhaltung Kugelstoßpendel</translation>
    </message>
    <message>
        <source>angle of ball 1</source>
        <translation>Winkel von Kugel 1</translation>
    </message>
    <message>
        <source>angle of ball 2</source>
        <translation>Winkel von Kugel 2</translation>
    </message>
    <message>
        <source>Count the collisions, and read off 3, 1, 4.</source>
        <translation>Die Zahl der Stöße ergibt 3, 1, 4.</translation>
    </message>
    <message>
        <source>pi elastic collision momentum Galperin</source>
        <translation>Pi elastischer Stoß Impuls Galperin</translation>
    </message>
    <message>
        <source>A bullet&apos;s speed from the height of a swing.</source>
        <translation>Die Geschwindigkeit einer Kugel aus der Steighöhe.</translation>
    </message>
    <message>
        <source>perfectly inelastic collision momentum</source>
        <translation>vollkommen unelastischer Stoß Impuls</translation>
    </message>
    <message>
        <source>The swings shrink evenly, and then it sticks.</source>
        <translation>Die Ausschläge schrumpfen gleichmäßig, dann haftet er.</translation>
    </message>
    <message>
        <source>Coulomb static kinetic friction mass on a spring</source>
        <translation>Coulomb Haftreibung Gleitreibung Federschwinger</translation>
    </message>
    <message>
        <source>The slope itself slides away.</source>
        <translation>Die schiefe Ebene gleitet selbst davon.</translation>
    </message>
    <message>
        <source>incline inclined plane ramp friction normal force</source>
        <translation>schiefe Ebene Rampe Reibung Normalkraft</translation>
    </message>
    <message>
        <source>A disc and a hoop race without slipping.</source>
        <translation>Scheibe und Ring rollen um die Wette.</translation>
    </message>
    <message>
        <source>incline inclined plane ramp wheel moment of inertia</source>
        <translation>schiefe Ebene Rampe Rad Trägheitsmoment</translation>
    </message>
    <message>
        <source>angle turned</source>
        <translation>Drehwinkel</translation>
    </message>
    <message>
        <source>Friction trades speed for spin.</source>
        <translation>Die Reibung tauscht Tempo gegen Drehung.</translation>
    </message>
    <message>
        <source>billiard rolling without slipping backspin torque</source>
        <translation>Billard Rollbedingung Rückwärtsdrall Drehmoment</translation>
    </message>
    <message>
        <source>Fast enough, it curves and does not fall.</source>
        <translation>Schnell genug, fährt sie Kurven und fällt nicht.</translation>
    </message>
    <message>
        <source>nonholonomic disc disk wheel</source>
        <translation>nichtholonom Scheibe Rad</translation>
    </message>
    <message>
        <source>Why a spinning top goes round, not down.</source>
        <translation>Warum ein Kreisel herumwandert, statt zu fallen.</translation>
    </message>
    <message>
        <source>gyroscope precession nutation Euler angles angular momentum</source>
        <translation>Gyroskop Präzession Nutation Eulerwinkel Drehimpuls</translation>
    </message>
    <message>
        <source>Range and best angle, with air and without.</source>
        <translation>Weite und bester Winkel, mit Luft und ohne.</translation>
    </message>
    <message>
        <source>throw cannon launch parabola air resistance trajectory</source>
        <translation>schiefer Wurf Kanone Parabel Luftwiderstand Flugbahn</translation>
    </message>
    <message>
        <source>Same speed, another direction, the same year.</source>
        <translation>Gleiches Tempo, andere Richtung, gleiches Jahr.</translation>
    </message>
    <message>
        <source>planet satellite gravitation central force ellipse</source>
        <translation>Planet Satellit Gravitation Zentralkraft Ellipse</translation>
    </message>
    <message>
        <source>distance up</source>
        <translation>Abstand nach oben</translation>
    </message>
    <message>
        <source>A force that does no work winds a helix.</source>
        <translation>Eine Kraft ohne Arbeit windet eine Schraube.</translation>
    </message>
    <message>
        <source>Lorentz cyclotron electron mirror drift</source>
        <translation>Lorentzkraft Zyklotron Elektron Spiegel Drift</translation>
    </message>
    <message>
        <source>A thousandth of a radian grows until nothing is alike.</source>
        <translation>Ein tausendstel Radiant wächst, bis nichts mehr gleich ist.</translation>
    </message>
    <message>
        <source>butterfly effect Lyapunov sensitive forced</source>
        <translation>Schmetterlingseffekt Ljapunow erzwungen</translation>
    </message>
    <message>
        <source>Two rods are enough for chaos.</source>
        <translation>Zwei Stäbe genügen für Chaos.</translation>
    </message>
    <message>
        <source>butterfly effect Lyapunov sensitive</source>
        <translation>Schmetterlingseffekt Ljapunow</translation>
    </message>
    <message>
        <source>The period doubles, and doubles again.</source>
        <translation>Die Periode verdoppelt sich, wieder und wieder.</translation>
    </message>
    <message>
        <source>bifurcation diagram Feigenbaum Poincare</source>
        <translation>Bifurkation Verzweigung Feigenbaum Poincare</translation>
    </message>
    <message>
        <source>Thousands of starts, in one picture.</source>
        <translation>Tausende Starts in einem Bild.</translation>
    </message>
    <message>
        <source>fractal map</source>
        <translation>Fraktal Karte</translation>
    </message>
    <message>
        <source>A light, swinging ball holds up a heavy block.</source>
        <translation>Eine leichte, pendelnde Kugel hält einen schweren Klotz.</translation>
    </message>
    <message>
        <source>pulley rope tension</source>
        <translation>Rolle Seil Seilkraft</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos.</source>
        <translation>Inseln der Ordnung in einem Meer aus Chaos.</translation>
    </message>
    <message>
        <source>Poincare section KAM Hamiltonian star</source>
        <translation>Poincare Schnitt KAM Hamilton Stern</translation>
    </message>
    <message>
        <source>Start from your own energies.</source>
        <translation>Mit eigenen Energien beginnen.</translation>
    </message>
    <message>
        <source>One coordinate: the simplest start.</source>
        <translation>Eine Koordinate: der einfachste Anfang.</translation>
    </message>
    <message>
        <source>stiffness of the spring</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>An angle, and a place that follows from it.</source>
        <translation>Ein Winkel, und ein Ort, der daraus folgt.</translation>
    </message>
    <message>
        <source>Flight in a plane, with range and height.</source>
        <translation>Flug in einer Ebene, mit Weite und Höhe.</translation>
    </message>
    <message>
        <source>A constraint, and its force.</source>
        <translation>Eine Zwangsbedingung und ihre Kraft.</translation>
    </message>
    <message>
        <source>how sharply the wire bends</source>
        <translation>Krümmung des Drahts</translation>
    </message>
    <message>
        <source>A rigid body that bounces and slides.</source>
        <translation>Ein starrer Körper, der springt und gleitet.</translation>
    </message>
    <message>
        <source>Paths between two ends, timed.</source>
        <translation>Bahnen zwischen zwei Enden, mit ihren Zeiten.</translation>
    </message>
    <message>
        <source>torque on the box</source>
        <translation>Drehmoment auf die Kiste</translation>
    </message>
    <message>
        <source>1 once the bullet is in</source>
        <translation>1, sobald die Kugel steckt</translation>
    </message>
    <message>
        <source>Spin along its own axes</source>
        <translation>Drehung längs der eigenen Achsen</translation>
    </message>
    <message>
        <source>The pendulum in Hamilton&apos;s form</source>
        <translation>Das Pendel in Hamiltons Form</translation>
    </message>
    <message>
        <source>This pendulum is given by its Hamiltonian alone, in the angle $theta$ and the momentum $p_theta$. In the phase plane each run stays on a line of constant $H$. The Equations pane has Hamilton&apos;s two equations.

**Try this**

- One twin swings, and one goes over the top. Which momentum lies on the border?
- Start [on that border](preset:Border), the **separatrix**. How long does it take to reach the top?
</source>
        <translation>Dieses Pendel ist allein durch seine Hamilton-Funktion gegeben, im Winkel $theta$ und im Impuls $p_theta$. In der Phasenebene bleibt jeder Lauf auf einer Linie mit konstantem $H$. Der Bereich Gleichungen zeigt Hamiltons zwei Gleichungen.

**Zum Ausprobieren**

- Ein Zwilling schwingt, und einer überschlägt sich. Welcher Impuls liegt auf der Grenze?
- Starten Sie [auf dieser Grenze](preset:Border), der **Separatrix**. Wie lange dauert es bis oben?
</translation>
    </message>
    <message>
        <source>Angle and momentum, on equal terms.</source>
        <translation>Winkel und Impuls, gleichberechtigt.</translation>
    </message>
    <message>
        <source>Hamiltonian canonical phase space separatrix momentum</source>
        <translation>Hamilton-Funktion kanonisch Phasenraum Separatrix Impuls</translation>
    </message>
    <message>
        <source>Phase plane</source>
        <translation>Phasenebene</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Überschlag</translation>
    </message>
    <message>
        <source>What is the least momentum at the bottom with which it goes over the top?</source>
        <translation>Welcher kleinste Impuls am tiefsten Punkt reicht für den Überschlag?</translation>
    </message>
    <message>
        <source>A plucked string of beads</source>
        <translation>Eine gezupfte Perlenschnur</translation>
    </message>
    <message>
        <source>$N$ beads sit on a taut string, which is pulled aside at one point and let go. The corner splits in two, and both run along the string and come back upside down.

**Try this**

- Raise $N$. The corners stay sharp for longer, as on a real string.
- Lower $N$ to [three](preset:Three beads). How many frequencies are left?
- Pluck it [in the middle](preset:Middle). The map shows the corners&apos; zigzag.
</source>
        <translation>$N$ Perlen sitzen auf einer gespannten Schnur, die an einer Stelle ausgelenkt und losgelassen wird. Der Knick teilt sich in zwei, und beide laufen die Schnur entlang und kehren umgekehrt zurück.

**Zum Ausprobieren**

- Erhöhen Sie $N$. Die Knicke bleiben länger scharf, wie auf einer echten Saite.
- Senken Sie $N$ auf [drei](preset:Three beads). Wie viele Frequenzen bleiben?
- Zupfen Sie [in der Mitte](preset:Middle). Die Karte zeigt den Zickzack der Knicke.
</translation>
    </message>
    <message>
        <source>Many masses on springs become a wave.</source>
        <translation>Viele Massen an Federn werden zur Welle.</translation>
    </message>
    <message>
        <source>wave loaded string standing travelling chain oscillators guitar</source>
        <translation>Welle Saite stehend laufend Kette Oszillatoren Gitarre</translation>
    </message>
    <message>
        <source>number of beads</source>
        <translation>Zahl der Perlen</translation>
    </message>
    <message>
        <source>where it is plucked</source>
        <translation>wo gezupft wird</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>Spannkraft</translation>
    </message>
    <message>
        <source>all the beads</source>
        <translation>alle Perlen</translation>
    </message>
    <message>
        <source>Velocity of the beads</source>
        <translation>Geschwindigkeit der Perlen</translation>
    </message>
    <message>
        <source>The wave over time</source>
        <translation>Die Welle über der Zeit</translation>
    </message>
    <message>
        <source>Three beads</source>
        <translation>Drei Perlen</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Lowest note</source>
        <translation>Tiefster Ton</translation>
    </message>
    <message>
        <source>What is the period of the slowest mode?</source>
        <translation>Wie groß ist die Periode der langsamsten Eigenschwingung?</translation>
    </message>
    <message>
        <source>Fermi, Pasta, Ulam and Tsingou</source>
        <translation>Fermi, Pasta, Ulam und Tsingou</translation>
    </message>
    <message>
        <source>A row of masses on slightly nonlinear springs starts in its slowest mode. Everyone expected the energy to spread evenly over all modes. In this computer experiment of 1955, it visited a few and then **came back**. The scene draws each shift upwards, and $E[n]$ is the energy of mode $n$.

**Try this**

- Make the springs [linear](preset:Linear). The modes no longer trade energy.
- Make them [more nonlinear](preset:Stronger). When does the energy come back now?
</source>
        <translation>Eine Reihe von Massen an leicht nichtlinearen Federn startet in ihrer langsamsten Eigenschwingung. Alle erwarteten, dass sich die Energie gleichmäßig auf alle Moden verteilt. In diesem Computerexperiment von 1955 besuchte sie einige und **kehrte zurück**. Die Szene zeichnet jede Auslenkung nach oben, und $E[n]$ ist die Energie der Mode $n$.

**Zum Ausprobieren**

- Machen Sie die Federn [linear](preset:Linear). Die Moden tauschen keine Energie mehr.
- Machen Sie sie [stärker nichtlinear](preset:Stronger). Wann kehrt die Energie nun zurück?
</translation>
    </message>
    <message>
        <source>The energy spreads, and then comes back.</source>
        <translation>Die Energie verteilt sich und kehrt dann zurück.</translation>
    </message>
    <message>
        <source>FPU FPUT recurrence nonlinear lattice equipartition soliton</source>
        <translation>FPU FPUT Wiederkehr nichtlineare Kette Gleichverteilung Soliton</translation>
    </message>
    <message>
        <source>nonlinearity</source>
        <translation>Nichtlinearität</translation>
    </message>
    <message>
        <source>number of masses</source>
        <translation>Zahl der Massen</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>Energy of the modes</source>
        <translation>Energie der Moden</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Stärker</translation>
    </message>
    <message>
        <source>First energy</source>
        <translation>Anfangsenergie</translation>
    </message>
    <message>
        <source>How much energy does the slowest mode have at the start?</source>
        <translation>Wie viel Energie hat die langsamste Mode zu Beginn?</translation>
    </message>
    <message>
        <source>A falling chain</source>
        <translation>Eine fallende Kette</translation>
    </message>
    <message>
        <source>A chain of $N$ links is held level and let go, beside a stone. At first both fall alike. Then the links near the pivot come to rest and pass their energy outwards, and the tip **whips** round.

**Try this**

- Watch the tension run along the chain.
- Raise $N$. What happens to the tip&apos;s highest speed?
- With [one link](preset:One link) it is a pendulum.
</source>
        <translation>Eine Kette aus $N$ Gliedern wird waagerecht gehalten und neben einem Stein losgelassen. Zuerst fallen beide gleich. Dann kommen die Glieder am Drehpunkt zur Ruhe und geben ihre Energie nach außen weiter, und das Ende **peitscht** herum.

**Zum Ausprobieren**

- Beobachten Sie, wie die Spannkraft die Kette entlangläuft.
- Erhöhen Sie $N$. Was wird aus dem Höchsttempo des Endes?
- Mit [einem Glied](preset:One link) ist sie ein Pendel.
</translation>
    </message>
    <message>
        <source>Its tip outruns a falling stone.</source>
        <translation>Ihr Ende überholt einen fallenden Stein.</translation>
    </message>
    <message>
        <source>rope whip links multiple pendulum faster than gravity</source>
        <translation>Seil Peitsche Glieder Mehrfachpendel schneller als die Schwerkraft</translation>
    </message>
    <message>
        <source>number of links</source>
        <translation>Zahl der Glieder</translation>
    </message>
    <message>
        <source>Speed of tip and stone</source>
        <translation>Tempo von Ende und Stein</translation>
    </message>
    <message>
        <source>Tension along the chain</source>
        <translation>Spannkraft entlang der Kette</translation>
    </message>
    <message>
        <source>One link</source>
        <translation>Ein Glied</translation>
    </message>
    <message>
        <source>Stiff rod</source>
        <translation>Starrer Stab</translation>
    </message>
    <message>
        <source>How fast would the tip be at the bottom if the chain were one stiff, uniform rod?</source>
        <translation>Wie schnell wäre das Ende unten, wenn die Kette ein starrer, gleichmäßiger Stab wäre?</translation>
    </message>
    <message>
        <source>Five equal balls hang so that they just touch. An impact passes from pair to pair within one instant, and the last ball leaves with the speed of the first.

**Try this**

- Give $theta[2]$ [the same start](preset:Two balls) as $theta[1]$. How many balls leave?
- [Lower the restitution to 0.95](preset:Lossy), and play on. How does it end?
- Make the first ball [twice as heavy](preset:Heavy first ball).
</source>
        <translation>Fünf gleiche Kugeln hängen so, dass sie sich gerade berühren. Ein Stoß läuft in einem Augenblick von Paar zu Paar, und die letzte Kugel fliegt mit der Geschwindigkeit der ersten davon.

**Zum Ausprobieren**

- Geben Sie $theta[2]$ [denselben Start](preset:Two balls) wie $theta[1]$. Wie viele Kugeln fliegen davon?
- [Senken Sie die Stoßzahl auf 0,95](preset:Lossy), und spielen Sie weiter. Wie endet es?
- Machen Sie die erste Kugel [doppelt so schwer](preset:Heavy first ball).
</translation>
    </message>
    <message>
        <source>number of balls</source>
        <translation>Zahl der Kugeln</translation>
    </message>
    <message>
        <source>angle of the others</source>
        <translation>Winkel der übrigen</translation>
    </message>
    <message>
        <source>Suppose that the first ball is three times as heavy as each of the others, and it alone is let go, from $theta[1]$. How fast does the last ball leave?</source>
        <translation>Die erste Kugel sei dreimal so schwer wie jede andere, und nur sie werde aus $theta[1]$ losgelassen. Wie schnell fliegt die letzte Kugel davon?</translation>
    </message>
    <message>
        <source>A gyroscope</source>
        <translation>Ein Kreiselgerät</translation>
    </message>
    <message>
        <source>A flywheel and a counterweight share a level axle on a pivot. The torque of their weights is level too, and at right angles to the wheel&apos;s angular momentum. So it turns that arrow, and the axle **precesses**.

**Try this**

- [Balance it](preset:Balanced), and the axle keeps its direction.
- Move the counterweight [further out](preset:Tail heavy). Which way does it go now?
- [Let it go from rest](preset:From rest). Where does the energy for the precession come from?
</source>
        <translation>Ein Schwungrad und ein Gegengewicht sitzen auf einer waagerechten Achse über einem Drehpunkt. Das Drehmoment ihrer Gewichte ist auch waagerecht und steht senkrecht zum Drehimpuls des Rades. Also dreht es diesen Pfeil, und die Achse **präzediert**.

**Zum Ausprobieren**

- [Gleichen Sie es aus](preset:Balanced), und die Achse behält ihre Richtung.
- Schieben Sie das Gegengewicht [weiter nach außen](preset:Tail heavy). Wohin geht es nun?
- [Lassen Sie es aus der Ruhe los](preset:From rest). Woher kommt die Energie für die Präzession?
</translation>
    </message>
    <message>
        <source>A weight turns it sideways, not down.</source>
        <translation>Ein Gewicht dreht es zur Seite, nicht nach unten.</translation>
    </message>
    <message>
        <source>precession torque angular momentum flywheel counterweight</source>
        <translation>Präzession Drehmoment Drehimpuls Schwungrad Gegengewicht Gyroskop</translation>
    </message>
    <message>
        <source>to the counterweight</source>
        <translation>bis zum Gegengewicht</translation>
    </message>
    <message>
        <source>counterweight</source>
        <translation>Gegengewicht</translation>
    </message>
    <message>
        <source>to the wheel</source>
        <translation>bis zum Rad</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>Tail heavy</source>
        <translation>Hinten schwer</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>Aus der Ruhe</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>Ein Umlauf</translation>
    </message>
    <message>
        <source>How long does the level axle take to go once round?</source>
        <translation>Wie lange braucht die waagerechte Achse für einen Umlauf?</translation>
    </message>
    <message>
        <source>The tennis racket theorem</source>
        <translation>Der Tennisschläger-Satz</translation>
    </message>
    <message>
        <source>A book floats with no torque on it, so its angular momentum stays fixed. It spins almost exactly about the axis of its **middle** moment of inertia, and yet it turns over again and again.

**Try this**

- Spin it about its [long axis](preset:Long axis), and then about its [short axis](preset:Short axis). Both are stable.
- Make the wobble $w1$ ten times smaller. How much later does it turn over?
- Turn on *View ▸ Show in the Scene ▸ Ellipsoid of Inertia*.
</source>
        <translation>Ein Buch schwebt ohne Drehmoment, also bleibt sein Drehimpuls fest. Es dreht sich fast genau um die Achse seines **mittleren** Trägheitsmoments und überschlägt sich doch immer wieder.

**Zum Ausprobieren**

- Drehen Sie es um seine [lange Achse](preset:Long axis) und dann um seine [kurze Achse](preset:Short axis). Beide sind stabil.
- Machen Sie die Störung $w1$ zehnmal kleiner. Wie viel später überschlägt es sich?
- Schalten Sie *Ansicht ▸ In der Szene zeigen ▸ Trägheitsellipsoid* ein.
</translation>
    </message>
    <message>
        <source>Spun about its middle axis, a body turns over.</source>
        <translation>Um die mittlere Achse gedreht, überschlägt sich ein Körper.</translation>
    </message>
    <message>
        <source>Dzhanibekov intermediate axis Euler&apos;s equations free rigid body book</source>
        <translation>Dschanibekow mittlere Achse Eulersche Gleichungen freier starrer Körper Buch</translation>
    </message>
    <message>
        <source>spin about the long axis</source>
        <translation>Drehung um die lange Achse</translation>
    </message>
    <message>
        <source>about the middle axis</source>
        <translation>um die mittlere Achse</translation>
    </message>
    <message>
        <source>about the short axis</source>
        <translation>um die kurze Achse</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>The path of the spin</source>
        <translation>Der Weg der Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>Long axis</source>
        <translation>Lange Achse</translation>
    </message>
    <message>
        <source>Short axis</source>
        <translation>Kurze Achse</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>A small wobble about the middle axis grows as $exp(lambda t)$. What is $lambda$? Linearise Euler&apos;s equations.</source>
        <translation>Eine kleine Störung um die mittlere Achse wächst wie $exp(lambda t)$. Wie groß ist $lambda$? Linearisieren Sie die Eulerschen Gleichungen.</translation>
    </message>
    <message>
        <source>A motor lifts a load</source>
        <translation>Ein Motor hebt eine Last</translation>
    </message>
    <message>
        <source>The current $I$ gives the motor the torque $k I$. As the motor speeds up, it makes the voltage $k phi&apos;$ against the supply, so the current falls until it just carries the load. The current is a **variable**: it has a rate of change, but no inertia.

**Try this**

- Why does the load first sink a little?
- Find the voltage that [only holds it](preset:Holding).
- [Switch the supply off](preset:No supply). The motor becomes a brake.
</source>
        <translation>Der Strom $I$ gibt dem Motor das Drehmoment $k I$. Wird der Motor schneller, erzeugt er die Spannung $k phi&apos;$ gegen die Quelle, also sinkt der Strom, bis er die Last gerade trägt. Der Strom ist eine **Variable**: Er hat eine Änderungsrate, aber keine Trägheit.

**Zum Ausprobieren**

- Warum sinkt die Last zuerst ein wenig?
- Finden Sie die Spannung, die sie [nur hält](preset:Holding).
- [Schalten Sie die Quelle ab](preset:No supply). Der Motor wird zur Bremse.
</translation>
    </message>
    <message>
        <source>A circuit and a winch, in one system.</source>
        <translation>Ein Stromkreis und eine Winde in einem System.</translation>
    </message>
    <message>
        <source>electric DC current winch back emf inductance electromechanical</source>
        <translation>elektrisch Gleichstrom Winde Gegenspannung Induktivität elektromechanisch</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>Quellspannung</translation>
    </message>
    <message>
        <source>load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>inductance</source>
        <translation>Induktivität</translation>
    </message>
    <message>
        <source>motor constant</source>
        <translation>Motorkonstante</translation>
    </message>
    <message>
        <source>inertia of the drum</source>
        <translation>Trägheit der Trommel</translation>
    </message>
    <message>
        <source>current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Speed of the load</source>
        <translation>Tempo der Last</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>No supply</source>
        <translation>Ohne Quelle</translation>
    </message>
    <message>
        <source>Steady speed</source>
        <translation>Endtempo</translation>
    </message>
    <message>
        <source>At what speed does the load rise in the end?</source>
        <translation>Mit welchem Tempo steigt die Last am Ende?</translation>
    </message>
    <message>
        <source>Three bodies on a figure eight</source>
        <translation>Drei Körper auf einer Acht</translation>
    </message>
    <message>
        <source>Three equal stars attract one another, and all follow the same figure eight. Cris Moore found this orbit in 1993, and Chenciner and Montgomery proved in 2000 that it exists. The units make $G$ and each mass 1.

**Try this**

- Give it a [small push](preset:Small push). Unlike most orbits of three bodies, it is stable.
- Give it a [large push](preset:Large push).
- Turn on *View ▸ Show in the Scene ▸ Centre of Mass*.
</source>
        <translation>Drei gleiche Sterne ziehen einander an, und alle folgen derselben Acht. Cris Moore fand diese Bahn 1993, und Chenciner und Montgomery bewiesen 2000, dass es sie gibt. Die Einheiten machen $G$ und jede Masse zu 1.

**Zum Ausprobieren**

- Geben Sie ihr einen [kleinen Stoß](preset:Small push). Anders als die meisten Bahnen dreier Körper ist sie stabil.
- Geben Sie ihr einen [großen Stoß](preset:Large push).
- Schalten Sie *Ansicht ▸ In der Szene zeigen ▸ Schwerpunkt* ein.
</translation>
    </message>
    <message>
        <source>Three stars chase one another on one path.</source>
        <translation>Drei Sterne jagen einander auf einer Bahn.</translation>
    </message>
    <message>
        <source>three-body problem choreography gravity orbit stars</source>
        <translation>Dreikörperproblem Choreografie Gravitation Umlaufbahn Sterne</translation>
    </message>
    <message>
        <source>factor on the speeds</source>
        <translation>Faktor der Geschwindigkeiten</translation>
    </message>
    <message>
        <source>strength of gravity</source>
        <translation>Stärke der Gravitation</translation>
    </message>
    <message>
        <source>Each follows the last</source>
        <translation>Jeder folgt dem vorigen</translation>
    </message>
    <message>
        <source>Path of one star</source>
        <translation>Bahn eines Sterns</translation>
    </message>
    <message>
        <source>Small push</source>
        <translation>Kleiner Stoß</translation>
    </message>
    <message>
        <source>Large push</source>
        <translation>Großer Stoß</translation>
    </message>
    <message>
        <source>The lag</source>
        <translation>Der Rückstand</translation>
    </message>
    <message>
        <source>How long after one star does the next pass the same point?</source>
        <translation>Wie lange nach einem Stern passiert der nächste denselben Punkt?</translation>
    </message>
    <message>
        <source>A two-stage rocket</source>
        <translation>Eine zweistufige Rakete</translation>
    </message>
    <message>
        <source>The thrust comes from a table, as a test stand would give it. The exhaust leaves at the speed $u$, so the mass $m$ falls at the thrust over $u$. Between the two burns, the empty first stage is dropped. There is no air.

**Try this**

- The twin keeps its empty stage. How much lower does it get?
- Open the table in the Model pane, and drag its points.
- [Halve the exhaust&apos;s speed](preset:Slow exhaust). The thrust is the same, so why does it fly higher?
</source>
        <translation>Der Schub stammt aus einer Tabelle, wie ein Prüfstand sie liefern würde. Das Gas strömt mit dem Tempo $u$ aus, also sinkt die Masse $m$ mit dem Schub geteilt durch $u$. Zwischen den beiden Brennphasen wird die leere erste Stufe abgeworfen. Es gibt keine Luft.

**Zum Ausprobieren**

- Der Zwilling behält seine leere Stufe. Wie viel niedriger bleibt er?
- Öffnen Sie die Tabelle im Bereich Modell und ziehen Sie ihre Punkte.
- [Halbieren Sie das Ausströmtempo](preset:Slow exhaust). Der Schub ist derselbe: Warum fliegt sie höher?
</translation>
    </message>
    <message>
        <source>Dropping the empty stage pays.</source>
        <translation>Die leere Stufe abzuwerfen lohnt sich.</translation>
    </message>
    <message>
        <source>Tsiolkovsky variable mass thrust curve exhaust</source>
        <translation>Ziolkowski veränderliche Masse Schubkurve Ausströmung</translation>
    </message>
    <message>
        <source>empty first stage</source>
        <translation>leere erste Stufe</translation>
    </message>
    <message>
        <source>speed of the exhaust</source>
        <translation>Ausströmtempo</translation>
    </message>
    <message>
        <source>mass at the start</source>
        <translation>Startmasse</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>Slow exhaust</source>
        <translation>Langsames Gas</translation>
    </message>
    <message>
        <source>First stage</source>
        <translation>Erste Stufe</translation>
    </message>
    <message>
        <source>The first burn has an impulse of 140.25 N s. How fast is the rocket when it ends, at 3 s?</source>
        <translation>Die erste Brennphase hat einen Kraftstoß von 140,25 N s. Wie schnell ist die Rakete an ihrem Ende, bei 3 s?</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Bodies, ropes and surfaces</source>
        <translation>Körper, Seile und Oberflächen</translation>
    </message>
    <message>
        <source>Incline and pulley</source>
        <translation>Schiefe Ebene und Rolle</translation>
    </message>
    <message>
        <source>A hanging block pulls another up a rough slope.</source>
        <translation>Ein hängender Klotz zieht einen anderen eine raue Ebene hinauf.</translation>
    </message>
    <message>
        <source>parts free-body diagram tension friction</source>
        <translation>Bauteile Freikörperbild Seilkraft Reibung</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>hanging block</source>
        <translation>hängender Klotz</translation>
    </message>
    <message>
        <source>pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>angle of the slope</source>
        <translation>Neigungswinkel</translation>
    </message>
    <message>
        <source>Heavy pulley</source>
        <translation>Schwere Rolle</translation>
    </message>
    <message>
        <source>Least weight</source>
        <translation>Kleinstes Gewicht</translation>
    </message>
    <message>
        <source>Which $m2$ just starts the box up the slope?</source>
        <translation>Welches $m2$ setzt die Kiste gerade bergauf in Bewegung?</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>Flaschenzug</translation>
    </message>
    <message>
        <source>One rope runs from the ceiling, under a hanging pulley and over a fixed one. Two of its spans carry the load.

**Try this**

- Compare how far the load rises with how far the weight falls.
- A weight of [half the load](preset:Balanced) holds it still. Why?
</source>
        <translation>Ein Seil läuft von der Decke unter einer losen Rolle hindurch und über eine feste. Zwei seiner Abschnitte tragen die Last.

**Zum Ausprobieren**

- Vergleichen Sie, wie weit die Last steigt und wie weit das Gewicht fällt.
- Ein Gewicht von der [halben Last](preset:Balanced) hält sie in Ruhe. Warum?
</translation>
    </message>
    <message>
        <source>Half the force, over twice the distance.</source>
        <translation>Die halbe Kraft auf dem doppelten Weg.</translation>
    </message>
    <message>
        <source>parts pulley mechanical advantage tension</source>
        <translation>Bauteile Rolle Kraftübersetzung Seilkraft</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>What is the upward acceleration of the load?</source>
        <translation>Wie groß ist die Beschleunigung der Last nach oben?</translation>
    </message>
    <message>
        <source>Three blocks, from parts</source>
        <translation>Drei Klötze, aus Bauteilen</translation>
    </message>
    <message>
        <source>These are the three blocks on two pulleys, stated as bodies and ropes. The program finds that two coordinates are enough.

**Try this**

- Read in *Equations* which two it chose.
- Why is the upper tension twice the lower? Look at the hanging pulley in *Free bodies*.
- Find the masses for which [block A stays still](preset:Blue stays still).
</source>
        <translation>Das sind die drei Klötze an zwei Rollen, als Körper und Seile angegeben. Das Programm findet heraus, dass zwei Koordinaten genügen.

**Zum Ausprobieren**

- Lesen Sie unter *Gleichungen*, welche beiden es gewählt hat.
- Warum ist die obere Seilkraft doppelt so groß wie die untere? Sehen Sie sich die lose Rolle unter *Freikörperbilder* an.
- Finden Sie die Massen, bei denen [Klotz A in Ruhe bleibt](preset:Blue stays still).
</translation>
    </message>
    <message>
        <source>The two pulleys again, with no energy typed.</source>
        <translation>Noch einmal die zwei Rollen, ohne eine getippte Energie.</translation>
    </message>
    <message>
        <source>parts double compound Atwood machine tension</source>
        <translation>Bauteile doppelte Atwoodsche Fallmaschine Seilkraft</translation>
    </message>
    <message>
        <source>What is the tension in the upper rope?</source>
        <translation>Wie groß ist die Kraft im oberen Seil?</translation>
    </message>
    <message>
        <source>Disc, hoop and ball</source>
        <translation>Scheibe, Reifen und Kugel</translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop start on three equal slopes. Nothing tells them to roll: friction does that, if there is enough of it.

**Try this**

- Does the winner depend on the mass or the radius?
- Make the slopes [slippery](preset:Slippery). Which body starts to skid first?
</source>
        <translation>Eine Kugel, eine Scheibe und ein Reifen starten auf drei gleichen Ebenen. Nichts schreibt ihnen das Rollen vor: Dafür sorgt die Reibung, wenn sie groß genug ist.

**Zum Ausprobieren**

- Hängt der Sieger von der Masse oder vom Radius ab?
- Machen Sie die Ebenen [rutschig](preset:Slippery). Welcher Körper beginnt zuerst zu rutschen?
</translation>
    </message>
    <message>
        <source>Which one rolls down first?</source>
        <translation>Wer rollt zuerst hinunter?</translation>
    </message>
    <message>
        <source>parts rolling race moment of inertia</source>
        <translation>Bauteile Rollen Wettlauf Trägheitsmoment</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Rutschig</translation>
    </message>
    <message>
        <source>Least friction</source>
        <translation>Kleinste Reibung</translation>
    </message>
    <message>
        <source>What is the least $mu$ for which the hoop rolls?</source>
        <translation>Was ist das kleinste $mu$, bei dem der Reifen rollt?</translation>
    </message>
    <message>
        <source>Tip or slide?</source>
        <translation>Kippen oder rutschen?</translation>
    </message>
    <message>
        <source>The push grows steadily. The box slides when the push beats friction, or tips when its torque about the front corner beats that of the weight.

**Try this**

- Watch in *Free bodies* how the normal force moves to the corner.
- Push [lower down](preset:Low push). At which height does the outcome change?
</source>
        <translation>Die Kraft wächst gleichmäßig. Die Kiste rutscht, wenn die Kraft die Reibung übertrifft, oder kippt, wenn ihr Drehmoment um die vordere Kante das des Gewichts übertrifft.

**Zum Ausprobieren**

- Beobachten Sie unter *Freikörperbilder*, wie die Normalkraft zur Kante wandert.
- Drücken Sie [weiter unten](preset:Low push). In welcher Höhe ändert sich der Ausgang?
</translation>
    </message>
    <message>
        <source>A growing push on a tall box.</source>
        <translation>Eine wachsende Kraft auf eine hohe Kiste.</translation>
    </message>
    <message>
        <source>parts statics torque friction toppling</source>
        <translation>Bauteile Statik Drehmoment Reibung Kippen</translation>
    </message>
    <message>
        <source>height of the push</source>
        <translation>Höhe der Kraft</translation>
    </message>
    <message>
        <source>width of the box</source>
        <translation>Breite der Kiste</translation>
    </message>
    <message>
        <source>growth of the push</source>
        <translation>Zunahme der Kraft</translation>
    </message>
    <message>
        <source>Low push</source>
        <translation>Tiefe Kraft</translation>
    </message>
    <message>
        <source>Tipping height</source>
        <translation>Kipphöhe</translation>
    </message>
    <message>
        <source>Above which height does the push tip the box before it slides?</source>
        <translation>Ab welcher Höhe kippt die Kraft die Kiste, bevor sie rutscht?</translation>
    </message>
    <message>
        <source>Leaning ladder</source>
        <translation>Angelehnte Leiter</translation>
    </message>
    <message>
        <source>The wall is smooth, so only friction at the foot holds the ladder. Here there is too little of it.

**Try this**

- Make the ground [rough](preset:Rough), and check in *Free bodies* that the forces and the torques add up to zero.
- As the ladder falls, its top leaves the wall. Find that instant in the chart.
</source>
        <translation>Die Wand ist glatt, also hält nur die Reibung am Fuß die Leiter. Hier ist sie zu klein.

**Zum Ausprobieren**

- Machen Sie den Boden [rau](preset:Rough), und prüfen Sie unter *Freikörperbilder*, dass sich die Kräfte und die Drehmomente aufheben.
- Beim Fallen verlässt das obere Ende die Wand. Finden Sie diesen Augenblick im Diagramm.
</translation>
    </message>
    <message>
        <source>How rough must the ground be?</source>
        <translation>Wie rau muss der Boden sein?</translation>
    </message>
    <message>
        <source>parts statics equilibrium friction</source>
        <translation>Bauteile Statik Gleichgewicht Reibung</translation>
    </message>
    <message>
        <source>angle to the ground</source>
        <translation>Winkel zum Boden</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rau</translation>
    </message>
    <message>
        <source>What is the least $mu$ for which the ladder stands?</source>
        <translation>Was ist das kleinste $mu$, bei dem die Leiter steht?</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>The track can only push. At the top of the loop the car stays on it only if gravity alone would bend its path less than the track does.

**Try this**

- Watch the normal force at the top, and lower the speed until it is zero.
- Come in [too slowly](preset:Too slow). Where does the car leave the track?
</source>
        <translation>Die Schiene kann nur drücken. Oben im Looping bleibt der Wagen nur dann auf ihr, wenn die Schwerkraft allein seine Bahn weniger krümmen würde als die Schiene.

**Zum Ausprobieren**

- Beobachten Sie die Normalkraft ganz oben, und senken Sie die Geschwindigkeit, bis sie null ist.
- Fahren Sie [zu langsam](preset:Too slow) hinein. Wo verlässt der Wagen die Schiene?
</translation>
    </message>
    <message>
        <source>How fast must the car come in?</source>
        <translation>Wie schnell muss der Wagen hineinfahren?</translation>
    </message>
    <message>
        <source>parts track circular motion normal force</source>
        <translation>Bauteile Schiene Kreisbewegung Normalkraft</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>Kleinste Geschwindigkeit</translation>
    </message>
    <message>
        <source>What is the least starting speed that takes the car round the loop?</source>
        <translation>Was ist die kleinste Anfangsgeschwindigkeit, die den Wagen durch den Looping bringt?</translation>
    </message>
    <message>
        <source>Slider-crank</source>
        <translation>Schubkurbel</translation>
    </message>
    <message>
        <source>The crank turns steadily, and a rod drives the piston along its guide. The rod and the guide give whatever forces that takes.

**Try this**

- At which end of its stroke is the piston accelerated most?
- With a [long rod](preset:Long rod) the motion is nearly a sine.
</source>
        <translation>Die Kurbel dreht sich gleichmäßig, und eine Stange treibt den Kolben entlang seiner Führung. Stange und Führung liefern die Kräfte, die das braucht.

**Zum Ausprobieren**

- An welchem Ende seines Hubs wird der Kolben am stärksten beschleunigt?
- Mit einer [langen Stange](preset:Long rod) ist die Bewegung fast ein Sinus.
</translation>
    </message>
    <message>
        <source>Turning becomes to and fro, but not quite as a sine.</source>
        <translation>Aus Drehen wird Hin und Her, aber nicht ganz als Sinus.</translation>
    </message>
    <message>
        <source>parts mechanism piston engine connecting rod</source>
        <translation>Bauteile Getriebe Kolben Motor Pleuel</translation>
    </message>
    <message>
        <source>angular velocity</source>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>Long rod</source>
        <translation>Lange Stange</translation>
    </message>
    <message>
        <source>How large is the piston&apos;s acceleration at the far end of its stroke?</source>
        <translation>Wie groß ist die Beschleunigung des Kolbens am äußeren Ende seines Hubs?</translation>
    </message>
    <message>
        <source>Trebuchet</source>
        <translation>Blide</translation>
    </message>
    <message>
        <source>The counterweight pulls the short end of the arm down. The stone slides along the ground until the sling lifts it. The run ends when the stone flies forward at 45°, which is where the sling would let go.

**Try this**

- What share of the counterweight&apos;s energy does the stone get?
- Try a [short sling](preset:Short sling). Which length gives the greatest speed?
</source>
        <translation>Das Gegengewicht zieht das kurze Ende des Arms nach unten. Der Stein gleitet über den Boden, bis die Schlinge ihn hebt. Der Lauf endet, wenn der Stein unter 45° nach vorn fliegt; dort würde die Schlinge loslassen.

**Zum Ausprobieren**

- Welchen Anteil der Energie des Gegengewichts erhält der Stein?
- Probieren Sie eine [kurze Schlinge](preset:Short sling). Welche Länge gibt die größte Geschwindigkeit?
</translation>
    </message>
    <message>
        <source>A falling weight, a lever and a sling.</source>
        <translation>Ein fallendes Gewicht, ein Hebel und eine Schlinge.</translation>
    </message>
    <message>
        <source>parts catapult lever energy transfer</source>
        <translation>Bauteile Katapult Trebuchet Hebel Energieübertragung</translation>
    </message>
    <message>
        <source>length of the sling</source>
        <translation>Länge der Schlinge</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Short sling</source>
        <translation>Kurze Schlinge</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>How far would the stone fly before it is back at the height at which it left?</source>
        <translation>Wie weit flöge der Stein, bis er wieder auf seiner Abwurfhöhe ist?</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominosteine</translation>
    </message>
    <message>
        <source>The first domino starts beyond its balance. Each that falls gives up more energy than the next one needs, so the wave goes on.

**Try this**

- Set them [closer together](preset:Closer). Does the wave get faster?
- What happens on a smooth table?
</source>
        <translation>Der erste Stein startet jenseits seines Gleichgewichts. Jeder, der fällt, gibt mehr Energie ab, als der nächste braucht, und so läuft die Welle weiter.

**Zum Ausprobieren**

- Stellen Sie sie [enger zusammen](preset:Closer). Wird die Welle schneller?
- Was geschieht auf einem glatten Tisch?
</translation>
    </message>
    <message>
        <source>Each one topples the next.</source>
        <translation>Jeder wirft den nächsten um.</translation>
    </message>
    <message>
        <source>parts toppling chain reaction impact friction</source>
        <translation>Bauteile Kippen Kettenreaktion Stoß Reibung</translation>
    </message>
    <message>
        <source>number of dominoes</source>
        <translation>Zahl der Steine</translation>
    </message>
    <message>
        <source>spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>friction on the table</source>
        <translation>Reibung auf dem Tisch</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Gleichgewicht</translation>
    </message>
    <message>
        <source>Through which angle must a domino be tilted to fall?</source>
        <translation>Um welchen Winkel muss ein Stein geneigt werden, damit er fällt?</translation>
    </message>
    <message>
        <source>A gas of discs</source>
        <translation>Ein Gas aus Scheiben</translation>
    </message>
    <message>
        <source>One disc starts fast, and the others at rest. Every impact is elastic, so the energy stays the same, but soon all of them have a share in it.

**Try this**

- Make the first disc [heavy](preset:Heavy first disc). Does it end up with more energy than the others?
- Lower the restitution, and watch the gas cool.
</source>
        <translation>Eine Scheibe startet schnell, die anderen ruhen. Jeder Stoß ist elastisch, also bleibt die Energie gleich, aber bald haben alle einen Anteil daran.

**Zum Ausprobieren**

- Machen Sie die erste Scheibe [schwer](preset:Heavy first disc). Hat sie am Ende mehr Energie als die anderen?
- Senken Sie die Stoßzahl, und sehen Sie zu, wie das Gas abkühlt.
</translation>
    </message>
    <message>
        <source>Collisions share the energy out.</source>
        <translation>Stöße verteilen die Energie.</translation>
    </message>
    <message>
        <source>parts kinetic theory equipartition temperature</source>
        <translation>Bauteile kinetische Gastheorie Gleichverteilung Temperatur</translation>
    </message>
    <message>
        <source>number of discs</source>
        <translation>Zahl der Scheiben</translation>
    </message>
    <message>
        <source>first disc</source>
        <translation>erste Scheibe</translation>
    </message>
    <message>
        <source>each other disc</source>
        <translation>jede andere Scheibe</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energien</translation>
    </message>
    <message>
        <source>Heavy first disc</source>
        <translation>Schwere erste Scheibe</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>In the long run, how much energy does each disc have on average?</source>
        <translation>Wie viel Energie hat jede Scheibe auf lange Sicht im Mittel?</translation>
    </message>
    <message>
        <source>Jack-in-the-box, from parts</source>
        <translation>Das Kreuz in der Kiste, aus Bauteilen</translation>
    </message>
    <message>
        <source>The box is two halves that are welded together, and the jack is one polygon. The program finds each contact between them by itself.

**Try this**

- Compare the first impacts with those of *Jack-in-the-box*, which types all sixteen gaps.
- Make the walls [soft and rough](preset:Soft and rough). Where does the jack end up?
</source>
        <translation>Die Kiste besteht aus zwei verschweißten Hälften, und das Kreuz ist ein einziges Vieleck. Das Programm findet jeden Kontakt zwischen ihnen selbst.

**Zum Ausprobieren**

- Vergleichen Sie die ersten Stöße mit denen von *Das Kreuz in der Kiste*, wo alle sechzehn Spalte getippt sind.
- Machen Sie die Wände [weich und rau](preset:Soft and rough). Wo landet das Kreuz?
</translation>
    </message>
    <message>
        <source>A cross in a hollow square, with no gap typed.</source>
        <translation>Ein Kreuz in einem hohlen Quadrat, ohne einen getippten Spalt.</translation>
    </message>
    <message>
        <source>parts polygon collision impact</source>
        <translation>Bauteile Vieleck Zusammenstoß Stoß</translation>
    </message>
    <message>
        <source>The file says only what is there: a few bodies, a pin, a rope and a rough surface. The equations and the picture follow from that.

**Try this**

- Open *Free bodies*, and compare the forces on the box with your own sketch.
- With a [light weight](preset:Balanced) nothing moves. Which way does friction point now?
- Give the [pulley a mass](preset:Heavy pulley). Why do the two tensions differ?
</source>
        <translation>Die Datei sagt nur, was da ist: einige Körper, ein Gelenk, ein Seil und eine raue Oberfläche. Die Gleichungen und das Bild folgen daraus.

**Zum Ausprobieren**

- Öffnen Sie *Freikörperbilder*, und vergleichen Sie die Kräfte auf die Kiste mit Ihrer eigenen Skizze.
- Mit einem [leichten Gewicht](preset:Balanced) bewegt sich nichts. Wohin zeigt die Reibung jetzt?
- Geben Sie der [Rolle eine Masse](preset:Heavy pulley). Warum unterscheiden sich die beiden Seilkräfte?
</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Draw the book&apos;s figure, with no formula.</source>
        <translation>Zeichnen Sie die Abbildung aus dem Buch, ohne Formel.</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>Verzweigung</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>Equilibria</source>
        <translation>Gleichgewichtslagen</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>growth rate</source>
        <translation>Wachstumsrate</translation>
    </message>
    <message>
        <source>normal coordinate</source>
        <translation>Normalkoordinate</translation>
    </message>
    <message>
        <source>Normal Coordinates</source>
        <translation>Normalkoordinaten</translation>
    </message>
    <message>
        <source>your path</source>
        <translation>Ihre Bahn</translation>
    </message>
    <message>
        <source>the true path</source>
        <translation>die wahre Bahn</translation>
    </message>
    <message>
        <source>stationary curve</source>
        <translation>stationäre Kurve</translation>
    </message>
    <message>
        <source>Least Action</source>
        <translation>Kleinste Wirkung</translation>
    </message>
    <message>
        <source>Stationary Curve</source>
        <translation>Stationäre Kurve</translation>
    </message>
    <message>
        <source>Steady Motion</source>
        <translation>Eingeschwungene Bewegung</translation>
    </message>
    <message>
        <source>Stability Chart</source>
        <translation>Stabilitätskarte</translation>
    </message>
    <message>
        <source>separatrix</source>
        <translation>Separatrix</translation>
    </message>
    <message>
        <source>the run</source>
        <translation>der Lauf</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>entartet</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>stable spiral</source>
        <translation>stabiler Strudel</translation>
    </message>
    <message>
        <source>stable node</source>
        <translation>stabiler Knoten</translation>
    </message>
    <message>
        <source>unstable spiral</source>
        <translation>instabiler Strudel</translation>
    </message>
    <message>
        <source>unstable node</source>
        <translation>instabiler Knoten</translation>
    </message>
    <message>
        <source>saddle</source>
        <translation>Sattel</translation>
    </message>
    <message>
        <source>Phase Portrait</source>
        <translation>Phasenporträt</translation>
    </message>
    <message>
        <source>effective potential</source>
        <translation>effektives Potential</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>Umkehrpunkte</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>Result against a Parameter</source>
        <translation>Ergebnis über einem Parameter</translation>
    </message>
    <message>
        <source>A motor turns the hoop at the steady rate $w$, and a bead slides on it with a little damping. Seen from the hoop, gravity pulls the bead down and the centrifugal force pushes it out. Together they make the **effective potential**.

On a slow hoop, the bottom is stable. Above $w = sqrt(g/R)$, here 4.43 rad/s, it becomes a hilltop with a new valley on each side: a **pitchfork bifurcation**. The green marks show the valleys, and the pane *The fork* follows them as the spin grows.

**Try this**

- [Spin slowly](preset:Slow spin), and the bead returns to the bottom.
- Start on the [other side](preset:Other side). The smallest tilt decides between the valleys.
- [Spin fast](preset:Fast spin). Why can the bead never settle level with the centre?
</source>
        <translation>Ein Motor dreht den Reifen gleichmäßig mit $w$, und eine Perle gleitet leicht gedämpft darauf. Vom Reifen aus gesehen zieht die Schwerkraft die Perle nach unten, und die Fliehkraft drückt sie nach außen. Zusammen ergeben sie das **effektive Potential**.

Auf einem langsamen Reifen ist der tiefste Punkt stabil. Oberhalb von $w = sqrt(g/R)$, hier 4,43 rad/s, wird er zur Kuppe mit einem neuen Tal auf jeder Seite: eine **Heugabel-Bifurkation**. Die grünen Marken zeigen die Täler, und das Bild *Die Verzweigung* folgt ihnen mit wachsender Drehung.

**Zum Ausprobieren**

- [Drehen Sie langsam](preset:Slow spin), und die Perle kehrt nach unten zurück.
- Starten Sie auf der [anderen Seite](preset:Other side). Die kleinste Neigung entscheidet zwischen den Tälern.
- [Drehen Sie schnell](preset:Fast spin). Warum kann die Perle nie auf Höhe des Mittelpunkts zur Ruhe kommen?
</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>Die Verzweigung</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Phasenporträt</translation>
    </message>
    <message>
        <source>Stability and least action</source>
        <translation>Stabilität und kleinste Wirkung</translation>
    </message>
    <message>
        <source>Orbits in an effective potential</source>
        <translation>Bahnen im effektiven Potential</translation>
    </message>
    <message>
        <source>A planet feels the pull $k/r^n$. Its angular momentum $l$ never changes, so the distance $r$ moves as if it were alone in the **effective potential**

$l^2/(2 m r^2) - k/((n - 1) r^(n - 1))$

The first term is a wall that keeps the planet away from the star. Where the energy line meets the curve, the planet turns back: those are the nearest and the farthest points of its orbit.

**Try this**

- Drag the energy line down to the bottom of the valley. The orbit becomes [a circle](preset:Circle).
- Raise it above 0, and the planet [escapes](preset:Escape).
- Make the pull fall off [a little faster](preset:Rosette) than gravity does. The orbit no longer closes.
</source>
        <translation>Ein Planet spürt die Anziehung $k/r^n$. Sein Drehimpuls $l$ ändert sich nie; der Abstand $r$ bewegt sich daher, als wäre er allein im **effektiven Potential**

$l^2/(2 m r^2) - k/((n - 1) r^(n - 1))$

Der erste Term ist eine Wand, die den Planeten vom Stern fernhält. Wo die Energielinie die Kurve trifft, kehrt der Planet um: Das sind der nächste und der fernste Punkt seiner Bahn.

**Zum Ausprobieren**

- Ziehen Sie die Energielinie auf den Grund des Tals. Die Bahn wird [ein Kreis](preset:Circle).
- Heben Sie sie über 0, und der Planet [entkommt](preset:Escape).
- Lassen Sie die Anziehung [etwas schneller](preset:Rosette) abfallen als die Schwerkraft. Die Bahn schließt sich nicht mehr.
</translation>
    </message>
    <message>
        <source>A whole orbit, read from one curve.</source>
        <translation>Eine ganze Bahn, aus einer Kurve abgelesen.</translation>
    </message>
    <message>
        <source>central force centrifugal barrier turning points apsides precession</source>
        <translation>Zentralkraft Drehimpulsbarriere Umkehrpunkte Apsiden Präzession</translation>
    </message>
    <message>
        <source>power by which the pull falls off</source>
        <translation>Potenz, mit der die Anziehung abfällt</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>strength of the pull</source>
        <translation>Stärke der Anziehung</translation>
    </message>
    <message>
        <source>mass of the planet</source>
        <translation>Masse des Planeten</translation>
    </message>
    <message>
        <source>distance from the star</source>
        <translation>Abstand vom Stern</translation>
    </message>
    <message>
        <source>angle around the star</source>
        <translation>Winkel um den Stern</translation>
    </message>
    <message>
        <source>The circle</source>
        <translation>Der Kreis</translation>
    </message>
    <message>
        <source>At which distance is the bottom of the valley?</source>
        <translation>In welchem Abstand liegt der Grund des Tals?</translation>
    </message>
    <message>
        <source>The Lagrange points</source>
        <translation>Die Lagrange-Punkte</translation>
    </message>
    <message>
        <source>We turn with the Earth and the Moon, so both stand still. Their distance, their total mass and their angular speed are each 1. A small probe feels both pulls and the centrifugal force, which together make the **landscape** in the pane.

It has five flat places. Three lie on the line through both bodies, and are passes. Two make equilateral triangles with them, and are **hilltops**. Yet a probe stays near a hilltop: as it starts to roll down, the Coriolis force bends its path around. That works while the Moon&apos;s share $mu$ of the mass is below 0.0385.

**Try this**

- With a [heavier moon](preset:Heavy moon), the probe drifts away.
- With a light one, it traces a long [tadpole](preset:Tadpole).
- Start at the [pass behind the Earth](preset:Far pass). How long does it stay?
</source>
        <translation>Wir drehen uns mit Erde und Mond, sodass beide stillstehen. Ihr Abstand, ihre Gesamtmasse und ihre Winkelgeschwindigkeit sind jeweils 1. Eine kleine Sonde spürt beide Anziehungen und die Fliehkraft; zusammen ergeben sie die **Landschaft** im Bild.

Sie hat fünf ebene Stellen. Drei liegen auf der Geraden durch beide Körper und sind Pässe. Zwei bilden mit ihnen gleichseitige Dreiecke und sind **Gipfel**. Trotzdem bleibt eine Sonde nahe einem Gipfel: Sobald sie hinabrollt, biegt die Corioliskraft ihre Bahn herum. Das gelingt, solange der Massenanteil $mu$ des Mondes unter 0,0385 liegt.

**Zum Ausprobieren**

- Mit einem [schwereren Mond](preset:Heavy moon) treibt die Sonde davon.
- Mit einem leichten zeichnet sie eine lange [Kaulquappe](preset:Tadpole).
- Starten Sie am [Pass hinter der Erde](preset:Far pass). Wie lange bleibt sie dort?
</translation>
    </message>
    <message>
        <source>Five places that keep pace with the Moon.</source>
        <translation>Fünf Orte, die mit dem Mond Schritt halten.</translation>
    </message>
    <message>
        <source>restricted three-body problem Trojan rotating frame Coriolis Jacobi tadpole</source>
        <translation>eingeschränktes Dreikörperproblem Trojaner rotierendes Bezugssystem Coriolis Jacobi Kaulquappe</translation>
    </message>
    <message>
        <source>the Moon&apos;s share of the mass</source>
        <translation>Massenanteil des Mondes</translation>
    </message>
    <message>
        <source>along the line to the Moon</source>
        <translation>entlang der Linie zum Mond</translation>
    </message>
    <message>
        <source>across that line</source>
        <translation>quer zu dieser Linie</translation>
    </message>
    <message>
        <source>Distance from the hilltop</source>
        <translation>Abstand vom Gipfel</translation>
    </message>
    <message>
        <source>The landscape</source>
        <translation>Die Landschaft</translation>
    </message>
    <message>
        <source>Heavy moon</source>
        <translation>Schwerer Mond</translation>
    </message>
    <message>
        <source>Tadpole</source>
        <translation>Kaulquappe</translation>
    </message>
    <message>
        <source>Far pass</source>
        <translation>Ferner Pass</translation>
    </message>
    <message>
        <source>The slow swing</source>
        <translation>Die langsame Schwingung</translation>
    </message>
    <message>
        <source>Near a hilltop the angular frequencies obey $w^4 - w^2 + 27/4 mu (1 - mu) = 0$. What is the largest $mu$, below 1/2, for which they are real?</source>
        <translation>Nahe einem Gipfel gilt für die Kreisfrequenzen $w^4 - w^2 + 27/4 mu (1 - mu) = 0$. Was ist das größte $mu$ unter 1/2, für das sie reell sind?</translation>
    </message>
    <message>
        <source>A stiffening spring remembers</source>
        <translation>Eine härter werdende Feder erinnert sich</translation>
    </message>
    <message>
        <source>This spring stiffens as it stretches: its force is $-k x - b x^3$. A wide swing is therefore a quick one, and the resonance peak **leans over** to the right.

Under the overhang there are three steady motions for one drive. The wide and the narrow one are stable; the dashed one between them is never seen. Raise the frequency slowly, and the block rides the upper branch until that ends. Lower it again, and the jump back comes at another frequency. That is **hysteresis**.

**Try this**

- From rest, the block finds the narrow swing. With the same drive, [a push](preset:Pushed) puts it on the wide one.
- With a [linear spring](preset:Linear), the peak stands upright.
- [Drive more gently](preset:Gentle), and the overhang goes.
</source>
        <translation>Diese Feder wird beim Dehnen härter: Ihre Kraft ist $-k x - b x^3$. Eine weite Schwingung ist daher eine schnelle, und die Resonanzspitze **neigt sich** nach rechts.

Unter dem Überhang gibt es zu einem Antrieb drei eingeschwungene Bewegungen. Die weite und die enge sind stabil; die gestrichelte dazwischen sieht man nie. Erhöhen Sie die Frequenz langsam, so folgt der Klotz dem oberen Ast, bis dieser endet. Senken Sie sie wieder, kommt der Rücksprung bei einer anderen Frequenz. Das ist **Hysterese**.

**Zum Ausprobieren**

- Aus der Ruhe findet der Klotz die enge Schwingung. Beim selben Antrieb bringt ihn [ein Stoß](preset:Pushed) auf die weite.
- Mit einer [linearen Feder](preset:Linear) steht die Spitze aufrecht.
- [Treiben Sie sanfter an](preset:Gentle), und der Überhang verschwindet.
</translation>
    </message>
    <message>
        <source>One drive, and two steady swings.</source>
        <translation>Ein Antrieb, und zwei bleibende Schwingungen.</translation>
    </message>
    <message>
        <source>Duffing hysteresis nonlinear resonance jump bistable</source>
        <translation>Duffing Hysterese nichtlineare Resonanz Sprung bistabil</translation>
    </message>
    <message>
        <source>amplitude of the drive</source>
        <translation>Amplitude des Antriebs</translation>
    </message>
    <message>
        <source>stiffening of the spring</source>
        <translation>Verhärtung der Feder</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Steady swings</source>
        <translation>Bleibende Schwingungen</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>The backbone</source>
        <translation>Die Skelettkurve</translation>
    </message>
    <message>
        <source>Leave out the drive and the damping, and try $x = A cos(w t)$. At what $w$ does a swing with $A$ = 1 m balance the terms in $cos(w t)$?</source>
        <translation>Lassen Sie Antrieb und Dämpfung weg, und setzen Sie $x = A cos(w t)$ an. Bei welchem $w$ heben sich für $A$ = 1 m die Terme mit $cos(w t)$ auf?</translation>
    </message>
    <message>
        <source>Pumping a swing</source>
        <translation>Schwung holen auf der Schaukel</translation>
    </message>
    <message>
        <source>The pivot moves up and down. In a suitable unit of time, the angle obeys

$theta&apos;&apos; + (a - 2 q cos(2 t)) sin(theta) = 0$

which for small angles is **Mathieu&apos;s equation**. $a$ compares the pendulum&apos;s frequency with half the pivot&apos;s, and $q$ measures the stroke.

Hanging still is always a solution. The chart shows where the least nudge grows all the same: in **tongues** that touch the axis at $a$ = 1, 4, 9 and so on. In the first, the pivot goes twice as fast as the pendulum, which is how a child pumps a swing. A click on the chart runs that case.

**Try this**

- [Between the tongues](preset:Between), a nudge stays small.
- The [second tongue](preset:Second tongue) is narrow, and the growth is slow.
- A negative $a$ is a pendulum on its head. There is a [thin stable strip](preset:Negative a) even there.
</source>
        <translation>Der Aufhängepunkt bewegt sich auf und ab. In einer passenden Zeiteinheit gilt für den Winkel

$theta&apos;&apos; + (a - 2 q cos(2 t)) sin(theta) = 0$

und für kleine Winkel ist das die **Mathieusche Gleichung**. $a$ vergleicht die Frequenz des Pendels mit der halben des Aufhängepunkts, und $q$ misst den Hub.

Ruhig zu hängen ist immer eine Lösung. Die Karte zeigt, wo der kleinste Anstoß trotzdem wächst: in **Zungen**, die die Achse bei $a$ = 1, 4, 9 und so weiter berühren. In der ersten ist der Aufhängepunkt doppelt so schnell wie das Pendel; so holt ein Kind auf der Schaukel Schwung. Ein Klick in die Karte rechnet diesen Fall.

**Zum Ausprobieren**

- [Zwischen den Zungen](preset:Between) bleibt ein Anstoß klein.
- Die [zweite Zunge](preset:Second tongue) ist schmal, und das Wachstum ist langsam.
- Ein negatives $a$ ist ein Pendel im Kopfstand. Selbst dort gibt es einen [dünnen stabilen Streifen](preset:Negative a).
</translation>
    </message>
    <message>
        <source>Where a shaken pendulum stays still, and where not.</source>
        <translation>Wo ein gerütteltes Pendel ruhig bleibt, und wo nicht.</translation>
    </message>
    <message>
        <source>Mathieu chart parametric resonance Floquet tongue Ince Strutt stability</source>
        <translation>Mathieu Karte parametrische Resonanz Floquet Zunge Ince Strutt Stabilität</translation>
    </message>
    <message>
        <source>the frequencies&apos; ratio, squared</source>
        <translation>Frequenzverhältnis zum Quadrat</translation>
    </message>
    <message>
        <source>strength of the shaking</source>
        <translation>Stärke des Rüttelns</translation>
    </message>
    <message>
        <source>angle from the rest position</source>
        <translation>Winkel zur Ruhelage</translation>
    </message>
    <message>
        <source>Stability chart</source>
        <translation>Stabilitätskarte</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Dazwischen</translation>
    </message>
    <message>
        <source>Second tongue</source>
        <translation>Zweite Zunge</translation>
    </message>
    <message>
        <source>Negative a</source>
        <translation>Negatives a</translation>
    </message>
    <message>
        <source>At $a$ = 1 and a small $q$, try $theta = e^(s t) (A cos(t) + B sin(t))$. What is the growth rate $s$, to first order in $q$?</source>
        <translation>Setzen Sie bei $a$ = 1 und kleinem $q$ an: $theta = e^(s t) (A cos(t) + B sin(t))$. Wie groß ist die Wachstumsrate $s$, in erster Ordnung in $q$?</translation>
    </message>
    <message>
        <source>Least action, by hand</source>
        <translation>Kleinste Wirkung, von Hand</translation>
    </message>
    <message>
        <source>A ball leaves your hand, and is back after the time $T$. Of all the ways in which its height could go, it takes the one with the least **action**: the integral of the kinetic energy less the potential energy.

Going high makes the potential energy large, which lowers the action. But to get there and back in time takes speed, which raises it. The parabola is the best bargain.

**Try this**

- Drag the orange path in the pane, and watch its action. Can you get below the true one?
- Choose *Let the Path Relax* from the pane&apos;s *Options*.
- [On the Moon](preset:Moon), height pays less. Where does the best path go?
</source>
        <translation>Ein Ball verlässt Ihre Hand und ist nach der Zeit $T$ zurück. Von allen denkbaren Verläufen seiner Höhe nimmt er den mit der kleinsten **Wirkung**: dem Integral der kinetischen Energie minus der potentiellen.

Hoch zu steigen macht die potentielle Energie groß, und das senkt die Wirkung. Um aber rechtzeitig hin und zurück zu kommen, braucht es Tempo, und das hebt sie. Die Parabel ist der beste Handel.

**Zum Ausprobieren**

- Ziehen Sie im Bild an der orangen Bahn und beobachten Sie ihre Wirkung. Kommen Sie unter die wahre?
- Wählen Sie *Bahn entspannen lassen* aus den *Optionen* des Bildes.
- [Auf dem Mond](preset:Moon) lohnt sich Höhe weniger. Wo verläuft die beste Bahn?
</translation>
    </message>
    <message>
        <source>Try to find a cheaper path than nature&apos;s.</source>
        <translation>Suchen Sie eine billigere Bahn als die der Natur.</translation>
    </message>
    <message>
        <source>Hamilton principle variation trial path stationary thrown ball</source>
        <translation>Hamiltonsches Prinzip Variation Probebahn stationär Wurf</translation>
    </message>
    <message>
        <source>time of the flight</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Trial path</source>
        <translation>Probebahn</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>The true action</source>
        <translation>Die wahre Wirkung</translation>
    </message>
    <message>
        <source>What is the action along the true path?</source>
        <translation>Wie groß ist die Wirkung entlang der wahren Bahn?</translation>
    </message>
    <message>
        <source>The hanging chain</source>
        <translation>Die hängende Kette</translation>
    </message>
    <message>
        <source>A chain is pulled down into a V, and let go. Damping takes its energy, until its centre of mass is as low as the links allow.

The pane finds that shape for a smooth chain, with no motion at all. It makes the integral of $y sqrt(1 + y&apos;^2)$, the weight&apos;s energy, stationary while the length stays $L$. The answer is no parabola, but the **catenary** $a cosh(x/a)$, moved down.

**Try this**

- Drag the orange path in the pane, and then choose *Let the Path Relax* from its *Options*.
- A [nearly taut](preset:Nearly taut) chain is close to a parabola. A [long one](preset:Long) is not.
- Change $g$. Why does the shape stay?
</source>
        <translation>Eine Kette wird zu einem V hinabgezogen und losgelassen. Die Dämpfung nimmt ihr Energie, bis ihr Schwerpunkt so tief liegt, wie die Glieder es erlauben.

Das Bild findet diese Form für eine glatte Kette, ganz ohne Bewegung. Es macht das Integral von $y sqrt(1 + y&apos;^2)$, die Lageenergie, stationär, während die Länge $L$ bleibt. Die Lösung ist keine Parabel, sondern die nach unten verschobene **Kettenlinie** $a cosh(x/a)$.

**Zum Ausprobieren**

- Ziehen Sie im Bild an der orangen Bahn, und wählen Sie dann *Bahn entspannen lassen* aus seinen *Optionen*.
- Eine [fast straffe](preset:Nearly taut) Kette ist nahe an einer Parabel, eine [lange](preset:Long) nicht.
- Ändern Sie $g$. Warum bleibt die Form?
</translation>
    </message>
    <message>
        <source>The lowest shape of a given length.</source>
        <translation>Die tiefste Form bei gegebener Länge.</translation>
    </message>
    <message>
        <source>catenary variation isoperimetric constraint cosh functional</source>
        <translation>Kettenlinie Variation isoperimetrisch Nebenbedingung cosh Funktional</translation>
    </message>
    <message>
        <source>length of the chain</source>
        <translation>Länge der Kette</translation>
    </message>
    <message>
        <source>distance between the hooks</source>
        <translation>Abstand der Haken</translation>
    </message>
    <message>
        <source>mass of a bead</source>
        <translation>Masse einer Perle</translation>
    </message>
    <message>
        <source>The lowest shape</source>
        <translation>Die tiefste Form</translation>
    </message>
    <message>
        <source>Nearly taut</source>
        <translation>Fast straff</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>The V</source>
        <translation>Das V</translation>
    </message>
    <message>
        <source>How far below the hooks is the centre of mass of a smooth chain that is pulled into a V?</source>
        <translation>Wie tief unter den Haken liegt der Schwerpunkt einer glatten Kette, die zu einem V gezogen ist?</translation>
    </message>
    <message>
        <source>The curve that makes an integral least</source>
        <translation>Die Kurve, die ein Integral minimiert</translation>
    </message>
    <message>
        <source>Nothing moves here. Type your own integrand, in x, y and y′, under *Options ▸ Edit Analysis* of the picture. The Equations pane has the Euler–Lagrange equation.</source>
        <translation>Hier bewegt sich nichts. Geben Sie Ihren Integranden in x, y und y′ unter *Optionen ▸ Analyse bearbeiten* des Bildes ein. Unter Gleichungen steht die Euler-Lagrange-Gleichung.</translation>
    </message>
    <message>
        <source>A problem of the calculus of variations.</source>
        <translation>Eine Aufgabe der Variationsrechnung.</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>linkes Ende</translation>
    </message>
    <message>
        <source>its height</source>
        <translation>seine Höhe</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>rechtes Ende</translation>
    </message>
    <message>
        <source>A long row</source>
        <translation>Eine lange Reihe</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Zykloide</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Schnellste</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>orange block</source>
        <translation>oranger Klotz</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>“%1” has not been computed yet. Bring its pane to the front first.</source>
        <translation>„%1“ ist noch nicht berechnet. Holen Sie zuerst seinen Bereich nach vorn.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>an adaptive Taylor method, to a relative tolerance of %1 in each step</source>
        <translation>adaptives Taylor-Verfahren, relative Toleranz %1 je Schritt</translation>
    </message>
    <message>
        <source>%1, with a step of %2 s</source>
        <translation>%1, Schrittweite %2 s</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Versuchsbericht</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>am Start</translation>
    </message>
    <message>
        <source>%1, at the start</source>
        <translation>%1, am Start</translation>
    </message>
    <message>
        <source>its rate, at the start</source>
        <translation>Geschwindigkeit dazu, am Start</translation>
    </message>
    <message>
        <source>The appendix has the working.</source>
        <translation>Der Rechenweg steht im Anhang.</translation>
    </message>
    <message>
        <source>Lagrange Lab integrated the equations from t = 0 to %1 s by %2. It sampled the motion every %3 s.</source>
        <translation>Lagrange Lab hat die Gleichungen von t = 0 bis %1 s integriert (%2). Die Bewegung wurde alle %3 s abgetastet.</translation>
    </message>
    <message>
        <source>The twin %1 used %2.</source>
        <translation>Für den Zwilling %1 galt: %2.</translation>
    </message>
    <message>
        <source>After each step the state was projected back onto the constraints.</source>
        <translation>Nach jedem Schritt wurde der Zustand auf die Zwangsbedingungen zurückprojiziert.</translation>
    </message>
    <message>
        <source>Impacts were located in time as roots of the gaps, and resolved by Newton&apos;s law of restitution.</source>
        <translation>Die Stoßzeiten wurden als Nullstellen der Abstände bestimmt und die Stöße nach Newtons Stoßgesetz gelöst.</translation>
    </message>
    <message>
        <source>Friction followed Coulomb&apos;s law, in sliding, in sticking and in impacts.</source>
        <translation>Die Reibung folgte dem Coulombschen Gesetz, beim Gleiten, beim Haften und in Stößen.</translation>
    </message>
    <message>
        <source>The run ended at the located instant when %1.</source>
        <translation>Der Lauf endete in dem genau bestimmten Augenblick, in dem %1 galt.</translation>
    </message>
    <message>
        <source>The run ended before its duration of %1 s.</source>
        <translation>Der Lauf endete vor seiner Dauer von %1 s.</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>With no fit, the model misses the points by a root mean square of %1.</source>
        <translation>Ohne Anpassung verfehlt das Modell die Punkte im quadratischen Mittel um %1.</translation>
    </message>
    <message>
        <source>The fit left a residual with a root mean square of %1.</source>
        <translation>Die Anpassung ließ Residuen mit einem quadratischen Mittel von %1.</translation>
    </message>
    <message>
        <source>The project has changed since, so the figures do not show this fit.</source>
        <translation>Das Projekt wurde seither geändert; die Abbildungen zeigen daher nicht diese Anpassung.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>Answer: %1. This is right.</source>
        <translation>Antwort: %1. Das ist richtig.</translation>
    </message>
    <message>
        <source>Answer: %1. This is not right.</source>
        <translation>Antwort: %1. Das ist nicht richtig.</translation>
    </message>
    <message>
        <source>Answer: %1. It is not marked.</source>
        <translation>Antwort: %1. Sie ist nicht geprüft.</translation>
    </message>
    <message>
        <source>Lagrange Lab took the integrals by adaptive Chebyshev quadrature, to about 12 digits. Where the body is at rest the time&apos;s integrand is infinite, and a change of variable removed that.</source>
        <translation>Lagrange Lab hat die Integrale mit adaptiver Tschebyschow-Quadratur auf etwa 12 Stellen berechnet. Wo der Körper ruht, ist der Integrand der Zeit unendlich; eine Substitution hat das behoben.</translation>
    </message>
    <message>
        <source>The cycloid&apos;s constants $a$ and $t_f$ are the root of two equations that have no closed solution. Newton&apos;s method replaces both by their tangents, solves those, and repeats. The first guess was $a = %1$ and $t_f = %2$.</source>
        <translation>Die Konstanten $a$ und $t_f$ der Zykloide lösen zwei Gleichungen, die keine geschlossene Lösung haben. Das Newton-Verfahren ersetzt beide durch ihre Tangenten, löst diese und wiederholt das. Der erste Schätzwert war $a = %1$ und $t_f = %2$.</translation>
    </message>
    <message>
        <source>The results use the same root, found again with no guess: the ratio of the equations holds only the final angle, and has one root between 0 and 2π.</source>
        <translation>Die Ergebnisse nutzen dieselbe Lösung, ohne Schätzwert neu bestimmt: Der Quotient der Gleichungen enthält nur den Endwinkel und hat zwischen 0 und 2π genau eine Lösung.</translation>
    </message>
    <message>
        <source>As a check, the change of the energy was compared with the work and the heat, which were computed from the forces and impulses: the energy balances to %1.</source>
        <translation>Zur Probe wurde die Änderung der Energie mit der Arbeit und der Wärme verglichen, die aus den Kräften und Kraftstößen berechnet wurden: Die Energiebilanz stimmt auf %1.</translation>
    </message>
    <message>
        <source>Appendix %1:</source>
        <translation>Anhang %1:</translation>
    </message>
    <message>
        <source>Names: %1</source>
        <translation>Namen: %1</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>whose names of months a date has</comment>
        <translation>de_DE</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>[this report has no figure or table “%1”]</source>
        <translation>[dieser Bericht hat keine Abbildung oder Tabelle „%1“]</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>centrifugal</source>
        <translation>zentrifugal</translation>
    </message>
    <message>
        <source>Coriolis</source>
        <translation>Coriolis</translation>
    </message>
    <message>
        <source>These are 0 unless you watch from something that turns.</source>
        <translation>Diese sind 0, außer Sie beobachten aus etwas, das sich dreht.</translation>
    </message>
    <message>
        <source>The kinetic energy does not tell each body&apos;s mass.</source>
        <translation>Die kinetische Energie verrät nicht die Masse jedes Körpers.</translation>
    </message>
    <message>
        <source>Click on a body, and give its shape a mass.</source>
        <translation>Klicken Sie auf einen Körper und geben Sie seiner Form eine Masse.</translation>
    </message>
    <message>
        <source>A flash every %1 s</source>
        <translation>Ein Blitz alle %1 s</translation>
    </message>
    <message>
        <source>world</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>x axis</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>y axis</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>constraint or contact force</source>
        <translation>Zwangs- oder Kontaktkraft</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>net force, m a</source>
        <translation>Gesamtkraft, m a</translation>
    </message>
    <message>
        <source>angular velocity</source>
        <translation>Winkelgeschwindigkeit</translation>
    </message>
    <message>
        <source>angular momentum about the centre</source>
        <translation>Drehimpuls um den Schwerpunkt</translation>
    </message>
    <message>
        <source>z axis</source>
        <translation>z-Achse</translation>
    </message>
</context>
<context>
    <name>Storing</name>
    <message>
        <source>Import measurements</source>
        <translation>Messwerte importieren</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>remark</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>final speed</source>
        <translation>Endtempo</translation>
    </message>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>Zwilling</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1 vor</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1 nach</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>cycloid</source>
        <translation>Zykloide</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>spline</source>
        <translation>Spline</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>schnellste</translation>
    </message>
    <message>
        <source>oblique</source>
        <translation>schräg</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>side</source>
        <translation>seitlich</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violett</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>himmelblau</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>release</source>
        <translation>Loslassen</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>stepping</source>
        <translation>Zeitschritte</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>%1 (energy balances to %2)</source>
        <translation>%1 (Energiebilanz stimmt auf %2)</translation>
    </message>
    <message>
        <source>dimension</source>
        <translation>Maßlinie</translation>
    </message>
    <message>
        <source>dashed</source>
        <translation>Strichlinie</translation>
    </message>
    <message>
        <source>ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>protractor</source>
        <translation>Winkelmesser</translation>
    </message>
    <message>
        <source>stopwatch</source>
        <translation>Stoppuhr</translation>
    </message>
    <message>
        <source>level</source>
        <translation>waagerecht</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Untergrund</translation>
    </message>
    <message>
        <source>mount</source>
        <translation>Halterung</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>Vieleck</translation>
    </message>
    <message>
        <source>push</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>Massenpunkt</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>track</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>weld</source>
        <translation>Schweißnaht</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>bead</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>Potential</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>Seilkraft</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>kinetisch</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erste</translation>
    </message>
    <message>
        <source>average</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>widest</source>
        <translation>größter Ausschlag</translation>
    </message>
    <message>
        <source>swing share</source>
        <translation>Anteil des Pendelns</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>swing</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>lowest height</source>
        <translation>kleinste Höhe</translation>
    </message>
    <message>
        <source>effective</source>
        <translation>effektiv</translation>
    </message>
    <message>
        <source>lower circle</source>
        <translation>unterer Kreis</translation>
    </message>
    <message>
        <source>upper circle</source>
        <translation>oberer Kreis</translation>
    </message>
    <message>
        <source>greatest tension</source>
        <translation>größte Seilkraft</translation>
    </message>
    <message>
        <source>turned clockwise</source>
        <translation>Drehung im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>widest red</source>
        <translation>größter roter Ausschlag</translation>
    </message>
    <message>
        <source>least blue share</source>
        <translation>kleinster blauer Anteil</translation>
    </message>
    <message>
        <source>travel</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>greatest force</source>
        <translation>größte Kraft</translation>
    </message>
    <message>
        <source>last lean</source>
        <translation>letzte Neigung</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>last angle</source>
        <translation>letzter Winkel</translation>
    </message>
    <message>
        <source>top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>rise</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>erhalten</translation>
    </message>
    <message>
        <source>recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>grip</source>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>least lean</source>
        <translation>kleinste Neigung</translation>
    </message>
    <message>
        <source>greatest lean</source>
        <translation>größte Neigung</translation>
    </message>
    <message>
        <source>mean turning</source>
        <translation>mittlere Drehrate</translation>
    </message>
    <message>
        <source>least tilt</source>
        <translation>kleinste Neigung</translation>
    </message>
    <message>
        <source>greatest tilt</source>
        <translation>größte Neigung</translation>
    </message>
    <message>
        <source>mean precession</source>
        <translation>mittlere Präzession</translation>
    </message>
    <message>
        <source>precession</source>
        <translation>Präzession</translation>
    </message>
    <message>
        <source>turns over</source>
        <translation>Überschläge</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>zugeführt</translation>
    </message>
    <message>
        <source>lifted</source>
        <translation>gehoben</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>Gipfelhöhe</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>kleinster Abstand</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>größter Abstand</translation>
    </message>
    <message>
        <source>span</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>area rate</source>
        <translation>Flächenrate</translation>
    </message>
    <message>
        <source>period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>along</source>
        <translation>längs</translation>
    </message>
    <message>
        <source>across</source>
        <translation>quer</translation>
    </message>
    <message>
        <source>astray</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>last centre</source>
        <translation>letzte Mitte</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>kürzeste</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>längste</translation>
    </message>
    <message>
        <source>change in J</source>
        <translation>Änderung von J</translation>
    </message>
</context>
<context>
    <name>llab::AboutDialog</name>
    <message>
        <source>About Lagrange Lab</source>
        <translation>Über Lagrange Lab</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Lagrange Lab %1&lt;/h3&gt;&lt;p&gt;A laboratory for classical mechanics. It is free software under the GNU General Public License, version 3, and comes with no warranty.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Lagrange Lab %1&lt;/h3&gt;&lt;p&gt;Ein Labor für die klassische Mechanik. Es ist freie Software unter der GNU General Public License, Version 3, und kommt ohne Gewährleistung.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
</context>
<context>
    <name>llab::AnalysisPane</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Cancelled: the picture is not complete.</source>
        <translation>Abgebrochen: Das Bild ist unvollständig.</translation>
    </message>
    <message>
        <source>A click on a point opens its orbit, and one beside the points adds an orbit.</source>
        <translation>Ein Klick auf einen Punkt öffnet seinen Orbit, ein Klick daneben fügt einen hinzu.</translation>
    </message>
    <message>
        <source>A click opens that run. Zooming computes the picture anew.</source>
        <translation>Ein Klick öffnet diesen Lauf. Zoomen berechnet das Bild neu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Add an orbit</source>
        <translation>Orbit hinzufügen</translation>
    </message>
    <message>
        <source>Open a run of %1</source>
        <translation>Einen Lauf aus %1 öffnen</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>%1 zoomen</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>&amp;Edit Analysis…</source>
        <translation>Analyse &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Orbits at the &amp;Same Energy</source>
        <translation>Orbits &amp;gleicher Energie</translation>
    </message>
    <message>
        <source>Change an analysis</source>
        <translation>Analyse ändern</translation>
    </message>
    <message>
        <source>Remove the &amp;Orbits</source>
        <translation>&amp;Orbits entfernen</translation>
    </message>
    <message>
        <source>Play Mode %1</source>
        <translation>Eigenschwingung %1 abspielen</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Remove Analysis</source>
        <translation>Analyse &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove an analysis</source>
        <translation>Analyse entfernen</translation>
    </message>
    <message>
        <source>A click starts an orbit. With Shift, it puts down a patch of starts.</source>
        <translation>Ein Klick startet eine Bahn. Mit Umschalt setzt er einen Fleck von Startwerten.</translation>
    </message>
    <message>
        <source>Drag to shape your path. Options lets it relax.</source>
        <translation>Ziehen Sie, um Ihre Bahn zu formen. Optionen lässt sie entspannen.</translation>
    </message>
    <message>
        <source>Drag the energy line up or down.</source>
        <translation>Ziehen Sie die Energielinie nach oben oder unten.</translation>
    </message>
    <message>
        <source>Remove the &amp;Patch</source>
        <translation>&amp;Fleck entfernen</translation>
    </message>
    <message>
        <source>Let a &amp;Patch of Starts Flow</source>
        <translation>Einen &amp;Fleck von Startwerten fließen lassen</translation>
    </message>
    <message>
        <source>&amp;Let the Path Relax</source>
        <translation>Bahn e&amp;ntspannen lassen</translation>
    </message>
    <message>
        <source>&amp;Straighten the Path</source>
        <translation>Bahn be&amp;gradigen</translation>
    </message>
    <message>
        <source>With &amp;Damping</source>
        <translation>Mit &amp;Dämpfung</translation>
    </message>
    <message>
        <source>Shape the trial path</source>
        <translation>Probebahn formen</translation>
    </message>
    <message>
        <source>This start cannot be written, since all of “%1” share one formula for theirs.</source>
        <translation>Dieser Start lässt sich nicht eintragen, da alle von „%1“ eine Formel für ihren Start teilen.</translation>
    </message>
    <message>
        <source>This start puts numbers in place of the formulas that place the bodies. These parameters then go, until you undo it: %1. Go on?</source>
        <translation>Dieser Start setzt Zahlen an die Stelle der Formeln, die die Körper platzieren. Diese Parameter entfallen dann, bis Sie es rückgängig machen: %1. Fortfahren?</translation>
    </message>
</context>
<context>
    <name>llab::AnswerDialog</name>
    <message>
        <source>The run stops at once, so there is nothing to compare with.</source>
        <translation>Der Lauf bricht sofort ab; es gibt also nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>✓ It agrees with the program&apos;s, at all %1 states tried, with these parameters and with others.</source>
        <translation>✓ Sie stimmt in allen %1 geprüften Zuständen mit der des Programms überein, mit diesen Parametern und mit anderen.</translation>
    </message>
    <message>
        <source>✗ It does not agree.</source>
        <translation>✗ Sie stimmt nicht überein.</translation>
    </message>
    <message>
        <source>It is right for this very run, but not for other values. Is a factor of 1 or a term of 0 missing?</source>
        <translation>Für genau diesen Lauf stimmt sie, für andere Werte nicht. Fehlt ein Faktor, der 1 ist, oder ein Term, der 0 ist?</translation>
    </message>
    <message>
        <source>Only its sign is wrong.</source>
        <translation>Nur das Vorzeichen ist falsch.</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>Bei %1:</translation>
    </message>
    <message>
        <source>yours gives %1 %3, and the program&apos;s %2 %3.</source>
        <translation>Ihre ergibt %1 %3, die des Programms %2 %3.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>keinen Wert</translation>
    </message>
    <message>
        <source>a formula of the parameters, coordinates, rates and t</source>
        <translation>eine Formel aus Parametern, Koordinaten, Geschwindigkeiten und t</translation>
    </message>
    <message>
        <source>Check My Answer</source>
        <translation>Meine Lösung prüfen</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation>Was gefragt ist</translation>
    </message>
    <message>
        <source>Choose what you have derived by hand, and type it.</source>
        <translation>Wählen Sie, was Sie von Hand hergeleitet haben, und tippen Sie es ein.</translation>
    </message>
    <message>
        <source>Working out the formulas…</source>
        <translation>Die Formeln werden ausgerechnet…</translation>
    </message>
    <message>
        <source>An equation of motion:</source>
        <translation>Eine Bewegungsgleichung:</translation>
    </message>
    <message>
        <source>The Lagrangian:</source>
        <translation>Die Lagrange-Funktion:</translation>
    </message>
    <message>
        <source>At equilibrium, %1</source>
        <translation>Im Gleichgewicht %1</translation>
    </message>
    <message>
        <source>✓ It agrees with the program&apos;s, at other states and parameters too.</source>
        <translation>✓ Es stimmt mit dem Programm überein, auch bei anderen Zuständen und Parametern.</translation>
    </message>
</context>
<context>
    <name>llab::AnswerField</name>
    <message>
        <source>Your answer, in your own words</source>
        <translation>Ihre Antwort, in eigenen Worten</translation>
    </message>
    <message>
        <source>Your answer, then Enter</source>
        <translation>Ihre Antwort, dann Eingabe</translation>
    </message>
</context>
<context>
    <name>llab::AssignDialog</name>
    <message>
        <source>Assign as Homework</source>
        <translation>Als Hausaufgabe verteilen</translation>
    </message>
    <message>
        <source>Give a parameter a range, and each student gets a value of their own from it. A locked slider cannot be moved.</source>
        <translation>Geben Sie einem Parameter einen Bereich, und jede Person erhält daraus einen eigenen Wert. Ein gesperrter Schieberegler lässt sich nicht bewegen.</translation>
    </message>
    <message>
        <source>the &amp;derivation</source>
        <translation>die &amp;Herleitung</translation>
    </message>
    <message>
        <source>the solved &amp;formulas</source>
        <translation>die aufgelösten &amp;Formeln</translation>
    </message>
    <message>
        <source>the r&amp;esults</source>
        <translation>die &amp;Ergebnisse</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>&amp;Roster</source>
        <translation>&amp;Kursliste</translation>
    </message>
    <message>
        <source>The Roster</source>
        <translation>Die Kursliste</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.xlsx *.xls);;All files (*)</source>
        <translation>Tabellen (*.csv *.txt *.tsv *.xlsx *.xls);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A table with the columns id and name</source>
        <translation>Eine Tabelle mit den Spalten id und name</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>The Folder for the Students&apos; Files</source>
        <translation>Der Ordner für die Dateien der Studierenden</translation>
    </message>
    <message>
        <source>&amp;Preview as a Student</source>
        <translation>Vor&amp;schau für Studierende</translation>
    </message>
    <message>
        <source>&amp;Assign</source>
        <translation>&amp;Verteilen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>Ausgelost von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>in Schritten von</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>To draw %1, fill in all three: from, to and the step.</source>
        <translation>Um %1 auszulosen, füllen Sie alle drei aus: von, bis und den Schritt.</translation>
    </message>
    <message>
        <source>Drawing values…</source>
        <translation>Werte werden ausgelost…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Choose a roster, and a folder for the students&apos; files.</source>
        <translation>Wählen Sie eine Kursliste und einen Ordner für die Dateien der Studierenden.</translation>
    </message>
    <message>
        <source>Reading the roster…</source>
        <translation>Die Kursliste wird gelesen…</translation>
    </message>
    <message>
        <source>Set as homework</source>
        <translation>Als Hausaufgabe stellen</translation>
    </message>
    <message>
        <source>The files of %1 students are in %2.</source>
        <translation>Die Dateien für %1 Personen liegen in %2.</translation>
    </message>
    <message>
        <source>Their values are recorded in %1. Keep it beside the project, and give neither to the students.</source>
        <translation>Ihre Werte sind in %1 verzeichnet. Lassen Sie diese Datei neben dem Projekt, und geben Sie keine von beiden an die Studierenden.</translation>
    </message>
</context>
<context>
    <name>llab::Board</name>
    <message>
        <source>Mend the mistake in the text first.</source>
        <translation>Beheben Sie zuerst den Fehler im Text.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>llab::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Drag the picture, and scale it with the wheel. Then choose a tool, or press Esc.</source>
        <translation>Ziehen Sie das Bild und skalieren Sie es mit dem Mausrad. Wählen Sie dann ein Werkzeug oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>Type a number, or a name to make it a symbol. Then press Enter.</source>
        <translation>Tippen Sie eine Zahl, oder einen Namen für ein Symbol. Drücken Sie dann die Eingabetaste.</translation>
    </message>
    <message>
        <source>Space plays and pauses. Rewind to go on drawing.</source>
        <translation>Die Leertaste spielt ab und hält an. Spulen Sie zurück, um weiterzuzeichnen.</translation>
    </message>
    <message>
        <source>Click the number to type another.</source>
        <translation>Klicken Sie auf die Zahl, um eine andere zu tippen.</translation>
    </message>
    <message>
        <source>Choose a piece or a body from the palette, and click here to put it down.</source>
        <translation>Wählen Sie ein Stück oder einen Körper aus der Palette und klicken Sie hier zum Ablegen.</translation>
    </message>
    <message>
        <source>For two bodies, click μ to set their friction.</source>
        <translation>Klicken Sie bei zwei Körpern auf μ, um ihre Reibung festzulegen.</translation>
    </message>
    <message>
        <source>Space plays. Click a part to change it, and right-click it to ask about it.</source>
        <translation>Die Leertaste spielt ab. Ein Klick ändert ein Bauteil, ein Rechtsklick stellt Fragen dazu.</translation>
    </message>
    <message>
        <source>Drag it or its handles, or click a number. Right-click to plot or find something.</source>
        <translation>Ziehen Sie es oder seine Griffe, oder klicken Sie auf eine Zahl. Ein Rechtsklick zeichnet oder sucht etwas.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag a handle</source>
        <translation>Einen Griff ziehen</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Zeichnen: %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>llab::CanvasPane</name>
    <message>
        <source>Drawing &amp;Canvas</source>
        <translation>&amp;Zeichenfläche</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Change between the drawing and the scene in 3D</source>
        <translation>Zwischen der Zeichnung und der Szene in 3D wechseln</translation>
    </message>
    <message>
        <source>Start from &amp;Here</source>
        <translation>Von &amp;hier starten</translation>
    </message>
    <message>
        <source>It stays at rest</source>
        <translation>Es bleibt in Ruhe</translation>
    </message>
    <message>
        <source>Degrees of freedom: %1</source>
        <translation>Freiheitsgrade: %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds neither parts nor a picture.</source>
        <translation>Die Zwischenablage enthält weder Bauteile noch ein Bild.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>U&amp;mbenennen</translation>
    </message>
    <message>
        <source>Turn &amp;Anticlockwise</source>
        <translation>&amp;Gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn Cloc&amp;kwise</source>
        <translation>&amp;Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select the Ne&amp;xt Part</source>
        <translation>&amp;Nächstes Bauteil auswählen</translation>
    </message>
    <message>
        <source>Select the Part Be&amp;fore</source>
        <translation>&amp;Voriges Bauteil auswählen</translation>
    </message>
    <message>
        <source>Ask a&amp;bout It</source>
        <translation>Danach &amp;fragen</translation>
    </message>
    <message>
        <source>T&amp;race a Picture…</source>
        <translation>Ein &amp;Bild abpausen…</translation>
    </message>
    <message>
        <source>Trace a Picture</source>
        <translation>Ein Bild abpausen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture.</source>
        <translation>„%1“ lässt sich nicht als Bild lesen.</translation>
    </message>
    <message>
        <source>&amp;Move or Scale the Picture</source>
        <translation>Das Bild verschieben oder &amp;skalieren</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Picture</source>
        <translation>Das Bild en&amp;tfernen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Von hier starten</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Ein Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Bestimmen…</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Ein Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Trace Its Path</source>
        <translation>&amp;Spur zeichnen</translation>
    </message>
    <message>
        <source>Trace a path</source>
        <translation>Eine Spur zeichnen</translation>
    </message>
    <message>
        <source>Free-&amp;Body Diagram</source>
        <translation>&amp;Freikörperbild</translation>
    </message>
    <message>
        <source>Let It &amp;Roll</source>
        <translation>&amp;Rollen lassen</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <translation>Rollen lassen</translation>
    </message>
</context>
<context>
    <name>llab::ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>named after what it shows</source>
        <translation>nach dem Inhalt benannt</translation>
    </message>
    <message>
        <source>A column or formula on each line</source>
        <translation>Eine Spalte oder Formel je Zeile</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Spalte hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>&amp;Über</translation>
    </message>
    <message>
        <source>&amp;Unit of formulas</source>
        <translation>&amp;Einheit der Formeln</translation>
    </message>
    <message>
        <source>A curve for each member</source>
        <translation>Eine Kurve je Glied</translation>
    </message>
    <message>
        <source>Against the index, at one instant</source>
        <translation>Über dem Index, zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>In colours, over index and time</source>
        <translation>Farbig über Index und Zeit</translation>
    </message>
    <message>
        <source>&amp;Repeat for</source>
        <translation>&amp;Wiederholen für</translation>
    </message>
    <message>
        <source>&amp;Show as</source>
        <translation>&amp;Zeigen als</translation>
    </message>
</context>
<context>
    <name>llab::ChartPane</name>
    <message>
        <source>&amp;Edit Chart…</source>
        <translation>Diagramm &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Change a chart</source>
        <translation>Diagramm ändern</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Remove Chart</source>
        <translation>Diagramm &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation>Diagramm entfernen</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Logarithmic Vertical Axis</source>
        <translation>Senkrechte Achse logarithmisch</translation>
    </message>
    <message>
        <source>Logarithmic Horizontal Axis</source>
        <translation>Waagerechte Achse logarithmisch</translation>
    </message>
    <message>
        <source>Wrap Vertical Angles</source>
        <translation>Senkrechte Winkel falten</translation>
    </message>
    <message>
        <source>Wrap Horizontal Angles</source>
        <translation>Waagerechte Winkel falten</translation>
    </message>
    <message>
        <source>Equal Scales</source>
        <translation>Gleicher Maßstab</translation>
    </message>
    <message>
        <source>Show Twins</source>
        <translation>Zwillinge zeigen</translation>
    </message>
    <message>
        <source>Show the period</source>
        <translation>Periode zeigen</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>Show the &amp;Period</source>
        <translation>&amp;Periode zeigen</translation>
    </message>
    <message>
        <source>Right-click for the value or the slope there. Drag with Shift for a mean, an area or a period.</source>
        <translation>Rechtsklick für den Wert oder die Steigung dort. Ziehen mit Umschalt für Mittelwert, Fläche oder Periode.</translation>
    </message>
    <message>
        <source>Add a Resul&amp;t</source>
        <translation>Er&amp;gebnis hinzufügen</translation>
    </message>
    <message>
        <source>Value of %1 at t = %2</source>
        <translation>Wert von %1 bei t = %2</translation>
    </message>
    <message>
        <source>Slope of %1 at t = %2</source>
        <translation>Steigung von %1 bei t = %2</translation>
    </message>
    <message>
        <source>Mean of %1 over t = %2</source>
        <translation>Mittelwert von %1 über t = %2</translation>
    </message>
    <message>
        <source>Area under %1 over t = %2</source>
        <translation>Fläche unter %1 über t = %2</translation>
    </message>
    <message>
        <source>Mean Slope of %1 over t = %2</source>
        <translation>Mittlere Steigung von %1 über t = %2</translation>
    </message>
    <message>
        <source>Period of %1 over t = %2</source>
        <translation>Periode von %1 über t = %2</translation>
    </message>
</context>
<context>
    <name>llab::ChartPlot</name>
    <message>
        <source>period %1 s</source>
        <translation>Periode %1 s</translation>
    </message>
</context>
<context>
    <name>llab::ColumnChoices</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>is the model&apos;s</source>
        <translation>ist im Modell</translation>
    </message>
</context>
<context>
    <name>llab::ConditionDialog</name>
    <message>
        <source>Add a result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Period of</source>
        <translation>&amp;Periode von</translation>
    </message>
    <message>
        <source>&amp;Highest Value of</source>
        <translation>&amp;Höchster Wert von</translation>
    </message>
    <message>
        <source>&amp;Lowest Value of</source>
        <translation>&amp;Niedrigster Wert von</translation>
    </message>
    <message>
        <source>&amp;Mean of</source>
        <translation>&amp;Mittelwert von</translation>
    </message>
    <message>
        <source>&amp;Start Value of</source>
        <translation>&amp;Startwert von</translation>
    </message>
    <message>
        <source>&amp;Final Value of</source>
        <translation>&amp;Endwert von</translation>
    </message>
    <message>
        <source>&amp;Integral over Time of</source>
        <translation>Zeit&amp;integral von</translation>
    </message>
    <message>
        <source>&amp;Time When…</source>
        <translation>&amp;Zeit, zu der…</translation>
    </message>
    <message>
        <source>&amp;Value When…</source>
        <translation>&amp;Wert, wenn…</translation>
    </message>
    <message>
        <source>How &amp;Often…</source>
        <translation>Wie &amp;oft…</translation>
    </message>
    <message>
        <source>Add a Result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>The value of</source>
        <translation>Der Wert von</translation>
    </message>
    <message>
        <source>The time when</source>
        <translation>Die Zeit, zu der</translation>
    </message>
    <message>
        <source>at the instant when</source>
        <translation>in dem Augenblick, in dem</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Which time (1 is the first)</source>
        <translation>Das wievielte Mal (1 ist das erste)</translation>
    </message>
    <message>
        <source>The run now lasts %1 s, since a period needs more than one swing.</source>
        <translation>Der Lauf dauert jetzt %1 s, denn eine Periode braucht mehr als eine Schwingung.</translation>
    </message>
</context>
<context>
    <name>llab::DiskWatcher</name>
    <message>
        <source>Changed on Disk</source>
        <translation>Datei wurde geändert</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved edits here. If you load it, Undo brings your edits back.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, und Sie haben hier ungespeicherte Änderungen. Wenn Sie die Datei laden, holt Rückgängig Ihre Änderungen zurück.</translation>
    </message>
    <message>
        <source>&amp;Load It</source>
        <translation>&amp;Laden</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>Meine &amp;behalten</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>Datei neu laden</translation>
    </message>
</context>
<context>
    <name>llab::DrawingDocks</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bauteil</translation>
    </message>
</context>
<context>
    <name>llab::EnergyPane</name>
    <message>
        <source>This project gives accelerations, and so has no energies.</source>
        <translation>Dieses Projekt gibt Beschleunigungen an und hat daher keine Energien.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potentiell</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>kinetisch</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energien</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>work done</source>
        <translation>verrichtete Arbeit</translation>
    </message>
    <message>
        <source>mechanical</source>
        <translation>mechanisch</translation>
    </message>
</context>
<context>
    <name>llab::EntryForm</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Renaming follows through every formula.</source>
        <translation>Ein neuer Name wird in alle Formeln übernommen.</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>(the world)</source>
        <translation>(die Welt)</translation>
    </message>
    <message>
        <source>(default)</source>
        <translation>(Vorgabe)</translation>
    </message>
    <message>
        <source>There are no constraints.</source>
        <translation>Es gibt keine Zwangsbedingungen.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add a Formula</source>
        <translation>Formel hinzufügen</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Set a Value</source>
        <translation>Wert setzen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keiner)</translation>
    </message>
    <message>
        <source>(an eyelet)</source>
        <translation>(eine Öse)</translation>
    </message>
    <message>
        <source>(any body)</source>
        <translation>(jeder Körper)</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nichts)</translation>
    </message>
</context>
<context>
    <name>llab::EquationsPane</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Go to a section</source>
        <translation>Zu einem Abschnitt gehen</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Conserved: %1</source>
        <translation>Erhalten: %1</translation>
    </message>
    <message>
        <source>Equations of Motion as &amp;Text</source>
        <translation>Bewegungsgleichungen als &amp;Text</translation>
    </message>
    <message>
        <source>Equations of Motion as &amp;LaTeX</source>
        <translation>Bewegungsgleichungen als &amp;LaTeX</translation>
    </message>
    <message>
        <source>Whole Derivation as Text</source>
        <translation>Ganze Herleitung als Text</translation>
    </message>
    <message>
        <source>Whole Derivation as LaTeX</source>
        <translation>Ganze Herleitung als LaTeX</translation>
    </message>
    <message>
        <source>Deriving the equations…</source>
        <translation>Die Gleichungen werden hergeleitet…</translation>
    </message>
    <message>
        <source>Try a limit…</source>
        <translation>Grenzfall prüfen…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Kopieren…</translation>
    </message>
</context>
<context>
    <name>llab::FileController</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Die Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Projects (*.llab);;All files (*)</source>
        <translation>Projekte (*.llab);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Projekt speichern</translation>
    </message>
</context>
<context>
    <name>llab::Finder</name>
    <message>
        <source>Find Anything</source>
        <translation>Alles finden</translation>
    </message>
    <message>
        <source>A command, a lesson, or a word of the manual</source>
        <translation>Ein Befehl, eine Lektion oder ein Wort aus dem Handbuch</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Gefundenes</translation>
    </message>
</context>
<context>
    <name>llab::FitDialog</name>
    <message>
        <source>Fit to the Measurements</source>
        <translation>An die Messwerte anpassen</translation>
    </message>
    <message>
        <source>Tick the values to be found from “%1”. Their present values are the first guesses.</source>
        <translation>Kreuzen Sie die Werte an, die aus „%1“ bestimmt werden sollen. Ihre jetzigen Werte sind die ersten Schätzungen.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>rate at the start</source>
        <translation>Geschwindigkeit am Start</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>am Start</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>An&amp;passen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Wird angepasst…</translation>
    </message>
    <message>
        <source>The residual&apos;s root mean square is %1. Each error is one standard error.</source>
        <translation>Das quadratische Mittel der Residuen ist %1. Jeder Fehler ist ein Standardfehler.</translation>
    </message>
</context>
<context>
    <name>llab::FormulaEdit</name>
    <message>
        <source>Greek letters. Typing theta does as well.</source>
        <translation>Griechische Buchstaben. Sie können auch theta tippen.</translation>
    </message>
    <message>
        <source>&amp;Greek Letters</source>
        <translation>&amp;Griechische Buchstaben</translation>
    </message>
</context>
<context>
    <name>llab::FormulaField</name>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>New Parameter</source>
        <translation>Neuer Parameter</translation>
    </message>
    <message>
        <source>New Coordinate</source>
        <translation>Neue Koordinate</translation>
    </message>
    <message>
        <source>“%1” is not defined yet.</source>
        <translation>„%1“ ist noch nicht definiert.</translation>
    </message>
    <message>
        <source>“%1” has a prime, so it changes with time.</source>
        <translation>„%1“ hat einen Strich, ändert sich also mit der Zeit.</translation>
    </message>
</context>
<context>
    <name>llab::FreeBodyPane</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
</context>
<context>
    <name>llab::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>llab::GoalRows</name>
    <message>
        <source>meet a goal</source>
        <translation>ein Ziel zu erfüllen</translation>
    </message>
    <message>
        <source>maximise</source>
        <translation>zu maximieren</translation>
    </message>
    <message>
        <source>minimise</source>
        <translation>zu minimieren</translation>
    </message>
    <message>
        <source>find where a condition changes</source>
        <translation>zu finden, wo eine Bedingung wechselt</translation>
    </message>
    <message>
        <source>Results, parameters, and final(…), highest(…), lowest(…) or integral(…) of any column.</source>
        <translation>Ergebnisse, Parameter und final(…), highest(…), lowest(…) oder integral(…) einer beliebigen Spalte.</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variieren</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>V&amp;on</translation>
    </message>
    <message>
        <source>So as t&amp;o</source>
        <translation>&amp;Um</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Up to</source>
        <translation>&amp;Bis</translation>
    </message>
</context>
<context>
    <name>llab::GradeDialog</name>
    <message>
        <source>Marking the hand-ins…</source>
        <translation>Die Abgaben werden bewertet…</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Bewertung: %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Handed in: %1 of %2. Other files, at the end of the table: %3.</source>
        <translation>Abgegeben: %1 von %2. Weitere Dateien, am Ende der Tabelle: %3.</translation>
    </message>
    <message>
        <source>&amp;Open the Hand-In</source>
        <translation>Abgabe ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Feedback Pages…</source>
        <translation>&amp;Rückmeldungen speichern…</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Common wrong answers</source>
        <translation>Häufige falsche Antworten</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>nicht bewertet</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>&amp;Punkte</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>&amp;Kommentar</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>Given: %1</source>
        <translation>Gegeben: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Richtig: %1</translation>
    </message>
    <message>
        <source>%1 gave: %2</source>
        <translation>%1-mal: %2</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Bewertung speichern</translation>
    </message>
    <message>
        <source>The Folder for the Feedback Pages</source>
        <translation>Der Ordner für die Rückmeldungen</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Die Seiten werden geschrieben…</translation>
    </message>
</context>
<context>
    <name>llab::ImportDialog</name>
    <message>
        <source>Import Measurements: %1</source>
        <translation>Messwerte importieren: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>as found</source>
        <translation>wie erkannt</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erste</translation>
    </message>
    <message>
        <source>last</source>
        <translation>letzte</translation>
    </message>
    <message>
        <source>The instant of the file at which the model starts. Rows before it are left out.</source>
        <translation>Der Zeitpunkt der Datei, an dem das Modell startet. Frühere Zeilen entfallen.</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Trennzeichen</translation>
    </message>
    <message>
        <source>&amp;Decimal sign</source>
        <translation>&amp;Dezimalzeichen</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>Zei&amp;len</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>&amp;Range (s)</source>
        <translation>&amp;Bereich (s)</translation>
    </message>
    <message>
        <source>&amp;Zero at (s)</source>
        <translation>&amp;Nullpunkt bei (s)</translation>
    </message>
    <message>
        <source>&amp;Keep one row in</source>
        <translation>&amp;Eine Zeile von je</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Die Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Tick a column to import.</source>
        <translation>Kreuzen Sie eine Spalte zum Importieren an.</translation>
    </message>
    <message>
        <source>A project holds up to %1 measurements. Remove some in the Model pane, or tick fewer.</source>
        <translation>Ein Projekt fasst bis zu %1 Messungen. Entfernen Sie einige im Bereich Modell, oder kreuzen Sie weniger an.</translation>
    </message>
    <message>
        <source>The header ends on line %1.</source>
        <translation>Der Tabellenkopf endet in Zeile %1.</translation>
    </message>
    <message>
        <source>There is no header.</source>
        <translation>Es gibt keinen Tabellenkopf.</translation>
    </message>
    <message>
        <source>“%1” against “%2”: %3 of %4 rows, from t = %5 s to %6 s.</source>
        <translation>„%1“ über „%2“: %3 von %4 Zeilen, von t = %5 s bis %6 s.</translation>
    </message>
    <message>
        <source>A project holds up to %1 rows of a measurement. Choose a shorter range, or keep one row in %2.</source>
        <translation>Ein Projekt fasst bis zu %1 Zeilen je Messung. Wählen Sie einen kürzeren Bereich, oder behalten Sie eine Zeile von je %2.</translation>
    </message>
    <message>
        <source>Import Measurements</source>
        <translation>Messwerte importieren</translation>
    </message>
    <message>
        <source>Which column has the times? Choose it under “Time”.</source>
        <translation>Welche Spalte enthält die Zeiten? Wählen Sie sie unter „Zeit“.</translation>
    </message>
    <message>
        <source>The times are in “%1”, which is no unit that is known. Choose theirs beside “Time”.</source>
        <translation>Die Zeiten sind in „%1“, und diese Einheit ist unbekannt. Wählen Sie sie neben „Zeit“.</translation>
    </message>
    <message>
        <source>The file does not say whether “%1” is in degrees or in radians. Under “times”, choose pi/180 for degrees or 1 for radians.</source>
        <translation>Die Datei sagt nicht, ob „%1“ in Grad oder im Bogenmaß ist. Wählen Sie unter „mal“ pi/180 für Grad oder 1 für das Bogenmaß.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.dat *.xlsx *.xls *.zip);;All files (*)</source>
        <translation>Tabellen (*.csv *.txt *.tsv *.dat *.xlsx *.xls *.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file has several tables. Which one?</source>
        <translation>Die Datei hat mehrere Tabellen. Welche soll es sein?</translation>
    </message>
</context>
<context>
    <name>llab::MainWindow</name>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>Impacts: %1</source>
        <translation>Stöße: %1</translation>
    </message>
    <message>
        <source>One second of playback shows %1 s</source>
        <translation>Eine Sekunde Wiedergabe zeigt %1 s</translation>
    </message>
    <message>
        <source>Rows before t = %1 s are computed again when you go back</source>
        <translation>Zeilen vor t = %1 s werden beim Zurückgehen neu berechnet</translation>
    </message>
    <message>
        <source>Computing: t = %1 s. Esc stops it</source>
        <translation>Wird berechnet: t = %1 s. Esc hält an</translation>
    </message>
    <message>
        <source>Stopped at t = %1 s</source>
        <translation>Angehalten bei t = %1 s</translation>
    </message>
    <message>
        <source>Import Measurements</source>
        <translation>Messwerte importieren</translation>
    </message>
    <message>
        <source>Measurements need a model to lie over. Open a lesson or a project with coordinates first.</source>
        <translation>Messwerte brauchen ein Modell zum Vergleich. Öffnen Sie zuerst eine Lektion oder ein Projekt mit Koordinaten.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Open a &amp;Lesson</source>
        <translation>&amp;Lektion öffnen</translation>
    </message>
    <message>
        <source>Start &amp;Page, or Back</source>
        <translation>S&amp;tartseite oder zurück</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>Messwerte &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Scene…</source>
        <translation>&amp;Szene…</translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation>&amp;Diagramm…</translation>
    </message>
    <message>
        <source>E&amp;quations…</source>
        <translation>&amp;Gleichungen…</translation>
    </message>
    <message>
        <source>&amp;Animation…</source>
        <translation>&amp;Animation…</translation>
    </message>
    <message>
        <source>&amp;Table as CSV…</source>
        <translation>&amp;Tabelle als CSV…</translation>
    </message>
    <message>
        <source>&amp;Events as CSV…</source>
        <translation>&amp;Ereignisse als CSV…</translation>
    </message>
    <message>
        <source>&amp;Results as CSV…</source>
        <translation>E&amp;rgebnisse als CSV…</translation>
    </message>
    <message>
        <source>Write the Repor&amp;t…</source>
        <translation>Beri&amp;cht schreiben…</translation>
    </message>
    <message>
        <source>Computing the analyses…</source>
        <translation>Die Analysen werden berechnet…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Selected &amp;Cells</source>
        <translation>Markierte &amp;Zellen</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>Messwerte &amp;einfügen…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;Twin</source>
        <translation>&amp;Zwilling hinzufügen</translation>
    </message>
    <message>
        <source>Edit the Project in &amp;Forms</source>
        <translation>Projekt in &amp;Formularen bearbeiten</translation>
    </message>
    <message>
        <source>Edit the Project&apos;s Te&amp;xt</source>
        <translation>Projektte&amp;xt bearbeiten</translation>
    </message>
    <message>
        <source>F&amp;ind in the Text…</source>
        <translation>Im Text &amp;suchen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Oblique</source>
        <translation>Schrä&amp;g</translation>
    </message>
    <message>
        <source>From the &amp;Front</source>
        <translation>Von &amp;vorn</translation>
    </message>
    <message>
        <source>From the &amp;Side</source>
        <translation>Von der &amp;Seite</translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation>Von &amp;oben</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Vergröße&amp;rn</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>&amp;Ghost of the Run Before</source>
        <translation>Scha&amp;tten des vorigen Laufs</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>B&amp;ereiche</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>Anor&amp;dnung zurücksetzen</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>Vor&amp;iger Bereich</translation>
    </message>
    <message>
        <source>Pr&amp;esentation</source>
        <translation>&amp;Präsentation</translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation>&amp;Voreinstellungen</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>D&amp;iagramme</translation>
    </message>
    <message>
        <source>&amp;Add a Chart…</source>
        <translation>Diagramm &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nalyse</translation>
    </message>
    <message>
        <source>&amp;Solve…</source>
        <translation>&amp;Lösen…</translation>
    </message>
    <message>
        <source>&amp;Check My Answer…</source>
        <translation>&amp;Meine Lösung prüfen…</translation>
    </message>
    <message>
        <source>&amp;Fit to the Measurements…</source>
        <translation>An die Messwerte &amp;anpassen…</translation>
    </message>
    <message>
        <source>In This Pro&amp;ject</source>
        <translation>&amp;In diesem Projekt</translation>
    </message>
    <message>
        <source>&amp;Ramps</source>
        <translation>&amp;Rampen</translation>
    </message>
    <message>
        <source>&amp;Find the Cycloid&apos;s Constants</source>
        <translation>&amp;Konstanten der Zykloide finden</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>M&amp;anual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>A&amp;bout Lagrange Lab</source>
        <translation>Ü&amp;ber Lagrange Lab</translation>
    </message>
    <message>
        <source>Energy balances to %1</source>
        <translation>Energiebilanz stimmt auf %1</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Write down the energies.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;In the Model pane below, choose &lt;i&gt;Energies&lt;/i&gt; and type the kinetic and the potential energy. A space multiplies, and a prime is a rate: &lt;code&gt;1/2 m x&apos;^2&lt;/code&gt;. Each new name becomes a parameter or a coordinate with one click.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Schreiben Sie die Energien auf.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Wählen Sie unten im Bereich Modell &lt;i&gt;Energien&lt;/i&gt; und geben Sie die kinetische und die potentielle Energie ein. Ein Leerzeichen multipliziert, und ein Strich ist eine Rate: &lt;code&gt;1/2 m x&apos;^2&lt;/code&gt;. Jeder neue Name wird mit einem Klick zum Parameter oder zur Koordinate.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Add a &amp;Result</source>
        <translation>E&amp;rgebnis hinzufügen</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Scene.&lt;/b&gt; Point at a body for its numbers, and drag it to set its start. Drag elsewhere to orbit, or with the right button or Shift to pan. The wheel zooms, and a double click fits all.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Charts.&lt;/b&gt; A click goes to that instant. Drag to pan. The wheel zooms; with Ctrl only across, and with Shift only up. A double click shows all, and the right button opens the chart&apos;s menu.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Analyses.&lt;/b&gt; A click opens that run, or in a section&apos;s empty space adds an orbit. Drag and the wheel move the picture.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Keys.&lt;/b&gt; Space plays and pauses. Comma and full stop step. Home rewinds. N goes to the next impact. F6 goes from pane to pane. In the scene and in a chart, the arrow keys move the view; in a chart, + and − zoom.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Szene.&lt;/b&gt; Zeigen Sie auf einen Körper, um seine Werte zu sehen, und ziehen Sie ihn, um seinen Start festzulegen. Ziehen daneben dreht die Ansicht, mit der rechten Taste oder Umschalt verschiebt es sie. Das Mausrad zoomt, und ein Doppelklick zeigt alles.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Diagramme.&lt;/b&gt; Ein Klick springt zu diesem Zeitpunkt. Ziehen verschiebt. Das Mausrad zoomt, mit Strg nur waagerecht, mit Umschalt nur senkrecht. Ein Doppelklick zeigt alles, und die rechte Taste öffnet das Menü des Diagramms.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Analysen.&lt;/b&gt; Ein Klick öffnet diesen Lauf oder fügt an einer leeren Stelle eines Schnitts einen Orbit hinzu. Ziehen und Mausrad bewegen das Bild.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Tasten.&lt;/b&gt; Die Leertaste spielt ab und hält an. Komma und Punkt gehen schrittweise. Pos1 springt zum Anfang, N zum nächsten Stoß. F6 wechselt den Bereich. In der Szene und in Diagrammen bewegen die Pfeiltasten die Ansicht; in Diagrammen zoomen + und −.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Turn Parts into F&amp;ormulas</source>
        <translation>Bauteile in F&amp;ormeln umwandeln</translation>
    </message>
    <message>
        <source>&amp;Python…</source>
        <translation>&amp;Python…</translation>
    </message>
    <message>
        <source>Writing the script…</source>
        <translation>Das Skript wird geschrieben…</translation>
    </message>
    <message>
        <source>Export as Python</source>
        <translation>Als Python exportieren</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Drawing</source>
        <translation>&amp;Zeichnung</translation>
    </message>
    <message>
        <source>New Drawing</source>
        <translation>Neue Zeichnung</translation>
    </message>
    <message>
        <source>From &amp;Energies or a Template…</source>
        <translation>Aus &amp;Energien oder einer Vorlage…</translation>
    </message>
    <message>
        <source>New from Energies</source>
        <translation>Neu aus Energien</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Zeichnen</translation>
    </message>
    <message>
        <source>Tr&amp;y a Limit…</source>
        <translation>&amp;Grenzfall prüfen…</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Kurs</translation>
    </message>
    <message>
        <source>&amp;Assign as Homework…</source>
        <translation>Als Hausaufgabe &amp;verteilen…</translation>
    </message>
    <message>
        <source>Grade a &amp;Folder…</source>
        <translation>&amp;Ordner bewerten…</translation>
    </message>
    <message>
        <source>The Folder of Hand-Ins</source>
        <translation>Der Ordner mit den Abgaben</translation>
    </message>
    <message>
        <source>Grade a &amp;ZIP…</source>
        <translation>&amp;ZIP bewerten…</translation>
    </message>
    <message>
        <source>The Archive of Hand-Ins</source>
        <translation>Das Archiv mit den Abgaben</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Abgeben…</translation>
    </message>
    <message>
        <source>S&amp;ketch</source>
        <translation>Ski&amp;zzieren</translation>
    </message>
    <message>
        <source>&amp;Equilibria and Stability</source>
        <translation>Gleich&amp;gewicht und Stabilität</translation>
    </message>
    <message>
        <source>Least Acti&amp;on</source>
        <translation>Kleinste &amp;Wirkung</translation>
    </message>
    <message>
        <source>Manual: %1</source>
        <translation>Handbuch: %1</translation>
    </message>
    <message>
        <source>&amp;Find Anything…</source>
        <translation>Alles &amp;finden…</translation>
    </message>
    <message>
        <source>Take the &amp;Tour</source>
        <translation>&amp;Rundgang machen</translation>
    </message>
    <message>
        <source>Find a number</source>
        <translation>Eine Zahl finden</translation>
    </message>
    <message>
        <source>Find a formula</source>
        <translation>Eine Formel finden</translation>
    </message>
    <message>
        <source>Show the &amp;Answers as Formulas</source>
        <translation>Antworten als Formeln &amp;zeigen</translation>
    </message>
    <message>
        <source>Find a picture</source>
        <translation>Ein Bild finden</translation>
    </message>
    <message>
        <source>C&amp;haos, Spectra and Accuracy</source>
        <translation>C&amp;haos, Spektren und Genauigkeit</translation>
    </message>
    <message>
        <source>How It Depends on a &amp;Parameter</source>
        <translation>Abhängigkeit von einem Para&amp;meter</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;The project does not run yet.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;The bar above says why. &lt;i&gt;Show&lt;/i&gt; there leads to the place.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Das Projekt läuft noch nicht.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Die Leiste oben sagt, warum. &lt;i&gt;Zeigen&lt;/i&gt; führt dort zur Stelle.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A picture of the scene: PNG, SVG or PDF</source>
        <translation>Ein Bild der Szene: PNG, SVG oder PDF</translation>
    </message>
    <message>
        <source>A film of the run: GIF, or video as MP4 or WebM</source>
        <translation>Ein Film des Laufs: GIF, oder Video als MP4 oder WebM</translation>
    </message>
</context>
<context>
    <name>llab::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>llab::ModelPane</name>
    <message>
        <source>Parts of the project</source>
        <translation>Teile des Projekts</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The forms need a text that can be read. Mend line %1 in the Text pane, or undo. %2</source>
        <translation>Die Formulare brauchen einen lesbaren Text. Korrigieren Sie Zeile %1 im Bereich Text, oder machen Sie die Änderung rückgängig. %2</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Start from What Is Shown Now</source>
        <translation>Vom jetzt Gezeigten ausgehen</translation>
    </message>
    <message>
        <source>A project with none of its own gets a guess. This writes the guess into the project.</source>
        <translation>Hat ein Projekt keine eigenen, werden sie erraten. Dies schreibt den Vorschlag ins Projekt.</translation>
    </message>
    <message>
        <source>Keep the guess</source>
        <translation>Vorschlag übernehmen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>llab::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>The notes go on in the Text pane.</source>
        <translation>Die Notizen gehen im Bereich Text weiter.</translation>
    </message>
</context>
<context>
    <name>llab::Palette</name>
    <message>
        <source>Pieces</source>
        <translation>Stücke</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Esc also brings you back to this.</source>
        <translation>Auch Esc bringt Sie hierher zurück.</translation>
    </message>
</context>
<context>
    <name>llab::Panes</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Root finding</source>
        <translation>Nullstellensuche</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>&amp;Show or Hide</source>
        <translation>&amp;Ein- oder ausblenden</translation>
    </message>
    <message>
        <source>This fills in as soon as the project runs.</source>
        <translation>Dies füllt sich, sobald das Projekt läuft.</translation>
    </message>
    <message>
        <source>Impacts are listed here, and whatever else happens at an instant.</source>
        <translation>Hier stehen Stöße und alles andere, was in einem Augenblick geschieht.</translation>
    </message>
    <message>
        <source>Add a Contact</source>
        <translation>Kontakt hinzufügen</translation>
    </message>
    <message>
        <source>Add a Trigger</source>
        <translation>Auslöser hinzufügen</translation>
    </message>
    <message>
        <source>Notes tell a reader what the project is about, and what to try.</source>
        <translation>Notizen sagen, worum es im Projekt geht und was man ausprobieren kann.</translation>
    </message>
    <message>
        <source>Write Notes</source>
        <translation>Notizen schreiben</translation>
    </message>
    <message>
        <source>Free bodies</source>
        <translation>Freikörperbilder</translation>
    </message>
    <message>
        <source>The coordinates</source>
        <translation>Die Koordinaten</translation>
    </message>
</context>
<context>
    <name>llab::ParameterPane</name>
    <message>
        <source>as the original</source>
        <translation>wie das Original</translation>
    </message>
    <message>
        <source>method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>Verfahren ändern</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Add a Twin</source>
        <translation>Zwilling hinzufügen</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Release, as a share of the length</source>
        <translation>Startpunkt, als Anteil der Länge</translation>
    </message>
    <message>
        <source>Twin %1</source>
        <translation>Zwilling %1</translation>
    </message>
    <message>
        <source>Differs in</source>
        <translation>Weicht ab in</translation>
    </message>
    <message>
        <source>Change a twin</source>
        <translation>Zwilling ändern</translation>
    </message>
    <message>
        <source>Remove This Twin</source>
        <translation>Diesen Zwilling entfernen</translation>
    </message>
    <message>
        <source>Remove a twin</source>
        <translation>Zwilling entfernen</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Zwilling hinzufügen</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Rechenverfahren</translation>
    </message>
    <message>
        <source>How the equations are solved. Most projects need no change here.</source>
        <translation>Wie die Gleichungen gelöst werden. Die meisten Projekte brauchen hier keine Änderung.</translation>
    </message>
    <message>
        <source>time between rows</source>
        <translation>Zeit zwischen Zeilen</translation>
    </message>
    <message>
        <source>start, across</source>
        <translation>Start, seitlich</translation>
    </message>
    <message>
        <source>start, height</source>
        <translation>Start, Höhe</translation>
    </message>
    <message>
        <source>end, across</source>
        <translation>Ziel, seitlich</translation>
    </message>
    <message>
        <source>end, height</source>
        <translation>Ziel, Höhe</translation>
    </message>
</context>
<context>
    <name>llab::PartPanel</name>
    <message>
        <source>Type a number, or a name to make it a symbol. Then press Enter.</source>
        <translation>Tippen Sie eine Zahl, oder einen Namen für ein Symbol. Drücken Sie dann die Eingabetaste.</translation>
    </message>
    <message>
        <source>The drawing</source>
        <translation>Die Zeichnung</translation>
    </message>
    <message>
        <source>All its settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>none: it is fixed</source>
        <translation>keine: Es ist fest</translation>
    </message>
    <message>
        <source>Click a part to see its numbers here. Shift adds to the selection: with two bodies, you can set their friction and how they collide.

Ctrl turns snapping off. The wheel zooms, and the right button drags the view.</source>
        <translation>Klicken Sie ein Teil an, um hier seine Zahlen zu sehen. Umschalt erweitert die Auswahl: Bei zwei Körpern können Sie ihre Reibung und ihren Stoß einstellen.

Strg schaltet das Einrasten aus. Das Rad zoomt, und die rechte Taste verschiebt die Ansicht.</translation>
    </message>
</context>
<context>
    <name>llab::PathDialog</name>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Zykloide</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>Spline</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Schnellste</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Release</source>
        <translation>&amp;Startpunkt</translation>
    </message>
    <message>
        <source>empty if y is a formula of x</source>
        <translation>leer, wenn y eine Formel in x ist</translation>
    </message>
    <message>
        <source>Straight from A to B.</source>
        <translation>Gerade von A nach B.</translation>
    </message>
    <message>
        <source>The arc that leaves A vertically.</source>
        <translation>Der Bogen, der A senkrecht verlässt.</translation>
    </message>
    <message>
        <source>The arc with its cusp at A.</source>
        <translation>Der Bogen mit seiner Spitze in A.</translation>
    </message>
    <message>
        <source>y as a formula of x, or both as formulas of u from 0 to 1. It must meet both ends, which are x_A, y_A and x_B, y_B.</source>
        <translation>y als Formel in x, oder beide als Formeln in u von 0 bis 1. Die Bahn muss beide Enden treffen: x_A, y_A und x_B, y_B.</translation>
    </message>
    <message>
        <source>A smooth curve through points that you drag. The right button adds and removes them.</source>
        <translation>Eine glatte Kurve durch Punkte, die Sie ziehen. Die rechte Maustaste fügt Punkte hinzu und entfernt sie.</translation>
    </message>
    <message>
        <source>Found by numerical optimisation, friction included.</source>
        <translation>Durch numerische Optimierung gefunden, samt Reibung.</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>Bahn hinzufügen</translation>
    </message>
    <message>
        <source>Change a path</source>
        <translation>Bahn ändern</translation>
    </message>
</context>
<context>
    <name>llab::PathPane</name>
    <message>
        <source>Paths</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Move an end</source>
        <translation>Ende verschieben</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Add a Point to %1 Here</source>
        <translation>Hier einen Punkt zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Add a Path…</source>
        <translation>Bahn &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename a Path</source>
        <translation>Bahn &amp;bearbeiten oder umbenennen</translation>
    </message>
    <message>
        <source>&amp;Remove a Path</source>
        <translation>Bahn &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove a path</source>
        <translation>Bahn entfernen</translation>
    </message>
    <message>
        <source>Show the &amp;Wheel That Rolls Out the Cycloid</source>
        <translation>Das &amp;Rad zeigen, das die Zykloide abrollt</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Szene ändern</translation>
    </message>
</context>
<context>
    <name>llab::PictureDialog</name>
    <message>
        <source>Export a Picture or Animation</source>
        <translation>Bild oder Animation exportieren</translation>
    </message>
    <message>
        <source>Frame to preview</source>
        <translation>Bild für die Vorschau</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Co&amp;py to Clipboard</source>
        <translation>In die &amp;Zwischenablage</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>PDF-Seite</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF-Animation</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>the start, with no cursor</source>
        <translation>der Start, ohne Zeitmarke</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>A&amp;nsichten</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Time (s)</source>
        <translation>Zei&amp;t (s)</translation>
    </message>
    <message>
        <source>F&amp;rom (s)</source>
        <translation>&amp;Von (s)</translation>
    </message>
    <message>
        <source>T&amp;o (s)</source>
        <translation>B&amp;is (s)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>Fra&amp;mes a second</source>
        <translation>Bi&amp;lder pro Sekunde</translation>
    </message>
    <message>
        <source>%1 frames, playing for %2 s</source>
        <translation>%1 Bilder, Spieldauer %2 s</translation>
    </message>
</context>
<context>
    <name>llab::ProblemBar</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>And %1 more, marked in the Model and Text panes.</source>
        <translation>Und %1 weitere, markiert in den Bereichen Modell und Text.</translation>
    </message>
    <message>
        <source>The last good model is still shown.</source>
        <translation>Gezeigt wird noch das letzte gültige Modell.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>llab::QuestionPane</name>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation>Nicht richtig.</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Frage beantworten</translation>
    </message>
    <message>
        <source>Trying it with other values…</source>
        <translation>Wird mit anderen Werten geprüft…</translation>
    </message>
    <message>
        <source>Answer for the sliders as you got them, and then choose *Class ▸ Hand In*.</source>
        <translation>Antworten Sie für die Schieberegler, wie Sie sie erhalten haben, und wählen Sie dann *Kurs ▸ Abgeben*.</translation>
    </message>
    <message>
        <source>Your own values are: %1.</source>
        <translation>Ihre eigenen Werte sind: %1.</translation>
    </message>
    <message>
        <source>(points: %1)</source>
        <translation>(Punkte: %1)</translation>
    </message>
</context>
<context>
    <name>llab::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Lagrange Lab did not close properly, and “%1” had unsaved changes from %2.</source>
        <translation>Lagrange Lab wurde nicht ordnungsgemäß beendet, und „%1“ hatte ungespeicherte Änderungen vom %2.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>&amp;Später fragen</translation>
    </message>
</context>
<context>
    <name>llab::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save as &amp;PDF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;HTML…</source>
        <translation>Als &amp;HTML speichern…</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Setting the equations…</source>
        <translation>Die Gleichungen werden gesetzt…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Figures and Tables</source>
        <translation>Abbildungen und Tabellen</translation>
    </message>
    <message>
        <source>Names, Date and Paper</source>
        <translation>Namen, Datum, Papier</translation>
    </message>
    <message>
        <source>the day on which it is saved</source>
        <translation>der Tag, an dem er gespeichert wird</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>Abbildung: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Your own caption</source>
        <translation>Ihre eigene Beschriftung</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
</context>
<context>
    <name>llab::ResultTable</name>
    <message>
        <source>%1, which is 0 within the error of the computation</source>
        <translation>%1, also 0 im Rahmen des Rechenfehlers</translation>
    </message>
</context>
<context>
    <name>llab::ResultsPane</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Add a Result</source>
        <translation>Ergebnis hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>A result is one number for the whole run: a period, a height, the time at which something happens.</source>
        <translation>Ein Ergebnis ist eine Zahl für den ganzen Lauf: eine Periode, eine Höhe, die Zeit, zu der etwas geschieht.</translation>
    </message>
    <message>
        <source>Period of %1</source>
        <translation>Periode von %1</translation>
    </message>
    <message>
        <source>Highest %1</source>
        <translation>Maximum von %1</translation>
    </message>
    <message>
        <source>As Formulas</source>
        <translation>Als Formeln</translation>
    </message>
    <message>
        <source>Show the answers in symbols, under the equations</source>
        <translation>Die Lösungen in Symbolen zeigen, unter den Gleichungen</translation>
    </message>
</context>
<context>
    <name>llab::RichDocument</name>
    <message>
        <source>Plot it</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>[image]</source>
        <translation>[Bild]</translation>
    </message>
</context>
<context>
    <name>llab::RunTable</name>
    <message>
        <source>no value</source>
        <translation>keinen Wert</translation>
    </message>
</context>
<context>
    <name>llab::SceneBar</name>
    <message>
        <source>The World</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Bezugssystem %1</translation>
    </message>
    <message>
        <source>What the scene shows</source>
        <translation>Was die Szene zeigt</translation>
    </message>
    <message>
        <source>S&amp;how in the Scene</source>
        <translation>In der Szene zei&amp;gen</translation>
    </message>
    <message>
        <source>&amp;Velocity</source>
        <translation>&amp;Geschwindigkeit</translation>
    </message>
    <message>
        <source>&amp;Acceleration</source>
        <translation>&amp;Beschleunigung</translation>
    </message>
    <message>
        <source>&amp;Momentum</source>
        <translation>&amp;Impuls</translation>
    </message>
    <message>
        <source>&amp;Centre of Mass</source>
        <translation>&amp;Schwerpunkt</translation>
    </message>
    <message>
        <source>&amp;Strobe Picture</source>
        <translation>S&amp;troboskopbild</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>Be&amp;zugssysteme</translation>
    </message>
    <message>
        <source>&amp;Grid and Shadows</source>
        <translation>Gitter &amp;und Schatten</translation>
    </message>
    <message>
        <source>&amp;Measure With</source>
        <translation>&amp;Messen mit</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>&amp;Protractor</source>
        <translation>&amp;Winkelmesser</translation>
    </message>
    <message>
        <source>&amp;Stopwatch</source>
        <translation>&amp;Stoppuhr</translation>
    </message>
    <message>
        <source>&amp;Watch From</source>
        <translation>Be&amp;obachten aus</translation>
    </message>
    <message>
        <source>&amp;Turning With It</source>
        <translation>&amp;Mitdrehen</translation>
    </message>
    <message>
        <source>&amp;Centrifugal and Coriolis Arrows</source>
        <translation>&amp;Zentrifugal- und Coriolispfeile</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Szene ändern</translation>
    </message>
    <message>
        <source>The Origin, Turning With %1</source>
        <translation>Ursprung, mitdrehend mit %1</translation>
    </message>
    <message>
        <source>F&amp;orces</source>
        <translation>&amp;Kräfte</translation>
    </message>
    <message>
        <source>A&amp;ngular Velocity and Momentum</source>
        <translation>Winkelgeschwindigkeit und Dre&amp;himpuls</translation>
    </message>
    <message>
        <source>&amp;Ellipsoid of Inertia</source>
        <translation>Trägheits&amp;ellipsoid</translation>
    </message>
    <message>
        <source>Watching From: %1</source>
        <translation>Beobachtet aus: %1</translation>
    </message>
</context>
<context>
    <name>llab::ScenePane</name>
    <message>
        <source>The scene is painted without OpenGL, as you chose.</source>
        <translation>Die Szene wird wie gewünscht ohne OpenGL gezeichnet.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so the scene is painted without it.</source>
        <translation>OpenGL 3.3 ist nicht verfügbar; die Szene wird daher ohne gezeichnet.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Drag a body</source>
        <translation>Körper ziehen</translation>
    </message>
    <message>
        <source>This copy was built without Qt3D, so the scene is painted without OpenGL.</source>
        <translation>Dieses Programm wurde ohne Qt3D gebaut, daher wird die Szene ohne OpenGL gezeichnet.</translation>
    </message>
    <message>
        <source>Move a tool</source>
        <translation>Werkzeug bewegen</translation>
    </message>
    <message>
        <source>Press the stopwatch</source>
        <translation>Stoppuhr drücken</translation>
    </message>
    <message>
        <source>Click to reset</source>
        <translation>Zum Zurücksetzen klicken</translation>
    </message>
    <message>
        <source>Click to stop</source>
        <translation>Zum Anhalten klicken</translation>
    </message>
    <message>
        <source>Click to start</source>
        <translation>Zum Starten klicken</translation>
    </message>
    <message>
        <source>Turn a body</source>
        <translation>Einen Körper drehen</translation>
    </message>
</context>
<context>
    <name>llab::SearchPane</name>
    <message>
        <source>step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>miss (m)</source>
        <translation>Abweichung (m)</translation>
    </message>
    <message>
        <source>Iterates</source>
        <translation>Näherungen</translation>
    </message>
    <message>
        <source>This race has no cycloid, and so no constants to find.</source>
        <translation>Dieses Rennen hat keine Zykloide und daher keine Konstanten zu finden.</translation>
    </message>
    <message>
        <source>first guess</source>
        <translation>erste Schätzung</translation>
    </message>
</context>
<context>
    <name>llab::SectionEditor</name>
    <message>
        <source>%1 (appendix)</source>
        <translation>%1 (Anhang)</translation>
    </message>
    <message>
        <source>In the appendi&amp;x</source>
        <translation>Im A&amp;nhang</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Untick a section to leave it out. One with nothing in it is left out anyway.</source>
        <translation>Entfernen Sie den Haken, um einen Abschnitt wegzulassen. Ein leerer entfällt ohnehin.</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <source>H&amp;eading</source>
        <translation>Ü&amp;berschrift</translation>
    </message>
    <message>
        <source>Refer to a &amp;Figure or Table</source>
        <translation>Auf Abbildung oder &amp;Tabelle verweisen</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>Abbildung: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>The program fills this section. Anything that you write here comes first.</source>
        <translation>Das Programm füllt diesen Abschnitt. Was Sie hier schreiben, steht davor.</translation>
    </message>
    <message>
        <source>In your own words. Markdown works, and formulas stand between dollar signs: $T = 2 pi sqrt(L/g)$</source>
        <translation>In Ihren eigenen Worten. Markdown ist möglich, und Formeln stehen zwischen Dollarzeichen: $T = 2 pi sqrt(L/g)$</translation>
    </message>
</context>
<context>
    <name>llab::Session</name>
    <message>
        <source>The run has more rows than can be kept at once, so the results come only when it has been played to its end. Choose a shorter duration, or a longer time between samples.</source>
        <translation>Der Lauf hat mehr Zeilen, als auf einmal gespeichert werden können. Die Ergebnisse kommen daher erst, wenn er bis zum Ende abgespielt ist. Wählen Sie eine kürzere Dauer oder mehr Zeit zwischen den Abtastwerten.</translation>
    </message>
</context>
<context>
    <name>llab::SolveDialog</name>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Save the &amp;Plot…</source>
        <translation>&amp;Diagramm speichern…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Solve for %1</source>
        <translation>Nach %1 lösen</translation>
    </message>
    <message>
        <source>A&amp;nother Unknown</source>
        <translation>&amp;Noch eine Unbekannte</translation>
    </message>
    <message>
        <source>One Fe&amp;wer</source>
        <translation>Eine &amp;weniger</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Type your goal, and press Solve.</source>
        <translation>Geben Sie Ihr Ziel ein, und drücken Sie „Lösen“.</translation>
    </message>
</context>
<context>
    <name>llab::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Search the lessons: incline, Atwood, orbit…</source>
        <translation>Lektionen durchsuchen: schiefe Ebene, Atwood, Umlaufbahn…</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Draw a system, or write down its energies. See the equations, and watch it move.</source>
        <translation>Zeichnen Sie ein System oder schreiben Sie seine Energien auf. Sehen Sie die Gleichungen und wie es sich bewegt.</translation>
    </message>
</context>
<context>
    <name>llab::TableDialog</name>
    <message>
        <source>Export a Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Commas, and decimal points: 1.5,2</source>
        <translation>Kommas und Dezimalpunkte: 1.5,2</translation>
    </message>
    <message>
        <source>Semicolons, and decimal commas: 1,5;2</source>
        <translation>Semikolons und Dezimalkommas: 1,5;2</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Schreibweise</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Tick &amp;All or None</source>
        <translation>Alle oder &amp;keine ankreuzen</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>llab::TableEditor</name>
    <message>
        <source>Row %1 needs two values, with a semicolon between them.</source>
        <translation>Zeile %1 braucht zwei Werte, mit einem Semikolon dazwischen.</translation>
    </message>
    <message>
        <source>The table&apos;s rows</source>
        <translation>Die Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>Paste from a Spreadsheet</source>
        <translation>Aus Tabellenkalkulation einfügen</translation>
    </message>
    <message>
        <source>Take a Measurement</source>
        <translation>Messung übernehmen</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Copy two columns: first x, and then y.</source>
        <translation>Kopieren Sie zwei Spalten: zuerst x, dann y.</translation>
    </message>
    <message>
        <source>First import one, by File ▸ Import Measurements</source>
        <translation>Importieren Sie zuerst eine, mit Datei ▸ Messungen importieren</translation>
    </message>
    <message>
        <source>A table has at most %1 points, so one in %2 was taken.</source>
        <translation>Eine Tabelle hat höchstens %1 Punkte, daher wurde einer von je %2 genommen.</translation>
    </message>
</context>
<context>
    <name>llab::TableGraph</name>
    <message>
        <source>The table&apos;s graph</source>
        <translation>Der Graph der Tabelle</translation>
    </message>
    <message>
        <source>Drag a point. A double click adds one, or removes it.</source>
        <translation>Ziehen Sie einen Punkt. Ein Doppelklick fügt einen hinzu oder entfernt ihn.</translation>
    </message>
</context>
<context>
    <name>llab::TablePane</name>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
</context>
<context>
    <name>llab::TemplateDialog</name>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
</context>
<context>
    <name>llab::TextPane</name>
    <message>
        <source>Project text</source>
        <translation>Projekttext</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>llab::TextTab</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>llab::Tour</name>
    <message>
        <source>End the Tour</source>
        <translation>Rundgang beenden</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Slope&lt;/b&gt; in the palette, and click on the floor.</source>
        <translation>Wählen Sie &lt;b&gt;Rampe&lt;/b&gt; in der Palette, und klicken Sie auf den Boden.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Block&lt;/b&gt;, and click on the slope. Its equation appears below.</source>
        <translation>Wählen Sie &lt;b&gt;Klotz&lt;/b&gt;, und klicken Sie auf die Rampe. Seine Gleichung erscheint unten.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Pulley&lt;/b&gt;, and click at the top of the slope.</source>
        <translation>Wählen Sie &lt;b&gt;Rolle&lt;/b&gt;, und klicken Sie auf die Spitze der Rampe.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Block&lt;/b&gt; again, and click in the air below the pulley.</source>
        <translation>Wählen Sie noch einmal &lt;b&gt;Klotz&lt;/b&gt;, und klicken Sie in die Luft unter der Rolle.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Rope&lt;/b&gt;. Click on the first block, on the pulley, and on the second block.</source>
        <translation>Wählen Sie &lt;b&gt;Seil&lt;/b&gt;. Klicken Sie auf den ersten Klotz, auf die Rolle und auf den zweiten Klotz.</translation>
    </message>
    <message>
        <source>Right-click a block, and choose &lt;b&gt;Find… ▸ Its acceleration at the start&lt;/b&gt;.</source>
        <translation>Klicken Sie mit rechts auf einen Klotz, und wählen Sie &lt;b&gt;Bestimmen… ▸ Die Beschleunigung am Start&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That is the answer. &lt;b&gt;As Formulas&lt;/b&gt; gives it in symbols. Click any label to type the book&apos;s number, and press Space to watch.</source>
        <translation>Das ist die Lösung. &lt;b&gt;Als Formeln&lt;/b&gt; zeigt sie in Symbolen. Klicken Sie auf eine Beschriftung, um die Zahl aus dem Buch einzugeben, und sehen Sie mit der Leertaste zu.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>llab::TransportBar</name>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Next Impact</source>
        <translation>&amp;Nächster Stoß</translation>
    </message>
    <message>
        <source>Previous &amp;Impact</source>
        <translation>Voriger &amp;Stoß</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>&amp;Go On Past the Duration</source>
        <translation>Über die Dauer hinaus &amp;weiterrechnen</translation>
    </message>
    <message>
        <source>&amp;Stop Computing</source>
        <translation>&amp;Berechnung anhalten</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed, against the one that the project sets</source>
        <translation>Tempo, bezogen auf das im Projekt festgelegte</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
</context>
<context>
    <name>llab::TrialDialog</name>
    <message>
        <source>Working out the formulas…</source>
        <translation>Die Formeln werden ausgerechnet…</translation>
    </message>
    <message>
        <source>Take &amp;Back</source>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>Try a Limit</source>
        <translation>Grenzfall prüfen</translation>
    </message>
    <message>
        <source>Choose an answer, or type a formula of your own.</source>
        <translation>Wählen Sie eine Lösung oder tippen Sie eine eigene Formel.</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Let grow to ∞</source>
        <translation>Gegen ∞ gehen lassen</translation>
    </message>
    <message>
        <source>Solve for</source>
        <translation>Auflösen nach</translation>
    </message>
    <message>
        <source>Take its time derivative</source>
        <translation>Nach der Zeit ableiten</translation>
    </message>
    <message>
        <source>Take its Poisson bracket with</source>
        <translation>Poisson-Klammer bilden mit</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Formula:</source>
        <translation>&amp;Formel:</translation>
    </message>
    <message>
        <source>so that it equals</source>
        <translation>sodass sie gleich ist</translation>
    </message>
    <message>
        <source>a formula</source>
        <translation>eine Formel</translation>
    </message>
    <message>
        <source>0, or a formula</source>
        <translation>0 oder eine Formel</translation>
    </message>
    <message>
        <source>Use energy conservation to replace</source>
        <translation>Mit dem Energiesatz ersetzen:</translation>
    </message>
    <message>
        <source>Take as small</source>
        <translation>Als klein annehmen:</translation>
    </message>
    <message>
        <source>Find its highest or lowest over</source>
        <translation>Höchsten oder tiefsten Wert suchen über</translation>
    </message>
    <message>
        <source>and keep its powers up to</source>
        <translation>und Potenzen behalten bis</translation>
    </message>
</context>
<context>
    <name>llab::ValueRow</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>its rate</source>
        <translation>zugehörige Rate</translation>
    </message>
    <message>
        <source>its momentum</source>
        <translation>ihr Impuls</translation>
    </message>
</context>
</TS>
