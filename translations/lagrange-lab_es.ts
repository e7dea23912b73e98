<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AnalysisDialog</name>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Poincaré Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bifurcation Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Response Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lyapunov Exponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spec&amp;trum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Con&amp;vergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an analysis</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of messages and reports: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply one of the file&apos;s presets first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a parameter, a start (x) or a start rate (x&apos;). May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the table here, in place of standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write semicolons between cells, and decimal commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lagrange-lab %1: %2
See lagrange-lab %1 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of measurements. Without it, those in the project are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language “%1” is not known. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a project file, and then a file of measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set takes NAME=FORMULA, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method “%1” is not known. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 would overwrite the project file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 would overwrite the measurements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has no effect on ramps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still running: %1% done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print LaTeX, in place of the formula syntax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a project&apos;s equations of motion, one for each coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file to write, with --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes a width and a height in pixels, as 800x600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frames takes a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frames and a span of time are for an animation, whose file ends in .gif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write. Its ending gives the format: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scene (the default), the name of a chart or an analysis, equations or report. Several stand side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instant of a picture, or FROM:TO for an animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of frames of an animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a project&apos;s scene, charts, equations or report to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A measured column, and the formula that should give it. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameters, starts and start rates to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit a project to measurements, and print each value with its standard error as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --free NAME,… and, with a file of measurements, --match COLUMN=FORMULA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project holds no measurements. Name a file of them, and give --match COLUMN=FORMULA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column is in %1, and is not converted. If the model is in other units, scale the formula, as in theta/deg or 100 x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The residual&apos;s root mean square is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lagrange Lab: a laboratory for classical mechanics.

  lagrange-lab [FILE]                  open the window
  lagrange-lab run FILE                simulate, and print the samples as CSV
  lagrange-lab results FILE            simulate, and print the results
  lagrange-lab questions FILE          print the answers, and mark those given
  lagrange-lab solve FILE --free …     find the value that meets a goal
  lagrange-lab ramps FILE              race the ramps, and print their times
  lagrange-lab sweep FILE --vary …     run for many values, or take a section
  lagrange-lab lyapunov FILE           print the Lyapunov exponents
  lagrange-lab modes FILE              print the normal modes
  lagrange-lab fit FILE DATA …         fit values to measurements
  lagrange-lab equations FILE          print the equations of motion
  lagrange-lab export FILE --to OUT    write a picture, an animation or the report

Each command takes --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lagrange-lab: “%1” is not a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the answer to each of a project&apos;s questions as CSV, and mark those that are given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race a project&apos;s ramps, and print each path&apos;s length, time and final speed as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no [ramps]. The command “run” simulates it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate a project and print its results as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has no [results], such as range = &quot;final(x)&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter, start or start rate to find, and its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An equation in results and parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result, or a formula of results, to make highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, to make lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the value that meets a goal, and print it with the results there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one --free, and one of --goal, --maximise and --minimise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is also met at %1 = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the impacts, rests, releases and triggers here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write only these columns, in this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate a project and print its samples as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--csv and --events need different files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter, start or start rate, and its values. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read nothing before this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many to use. The default is one for each core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--threads takes a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs reach their duration before until turns true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs fail, and each has a row of empty cells. The first: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a row at each multiple of this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a row where this rises through 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a project for many values, and print the end of each run, or its section, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --every or --when, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a project&apos;s Lyapunov exponents as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the normal modes about the equilibrium nearest the start, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equilibrium is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>“%1” cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer holds %1&apos;&apos; itself. Solve for it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs fail, and are marked ×.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs over the range gave no value. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There the run reaches its duration before until turns true, so its results are not the ones asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal has no finite value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 = %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal “%1” has no solution for %2 from %3 to %4. The nearest miss is at %2 = %5, where its left side is off by %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It jumps past the goal at %1 = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best value is at an end of the range, so there may be a better one beyond it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race has no results to solve for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range must rise, but it goes from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No equilibrium was found near the start: the forces that are free of t and of rates do not balance there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the equilibrium some motion has no inertia, so it has no frequency. Choose coordinates that are not singular there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces have no potential, and make ω² complex: small motions spiral outwards, and there are no normal modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a project with coordinates, and this one has ramps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbits can be added only where x and y are coordinates or rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbits at the same energy need energies, and a rate that is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The energy does not reach %1 of the orbits&apos; places, marked ×.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run meets the section between the time to skip and the duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spectrum needs at least 16 samples, each with a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is constant, so it has no spectrum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The measured period is %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No period is found: the crossings of the mean do not repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resolution is %1 Hz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is %1 1/s. Over the second half of the run, the estimates stay within %2 of their last values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unstable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equilibrium is at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rests on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range runs from the lower value to the higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a whole number from 2 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time to skip is %1, but must lie from 0 to the duration, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs fail, and are marked ×. The first: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs have less than two periods after the time to skip, and are marked ×.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs have not settled: their last two periods differ by more than 0.1%. A longer duration may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs reach their duration before until turns true, and are left blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be greater than 0, but it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run would give %1 rows, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There would be %1 runs, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is set twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period is %1 here, which gives no rows or too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run gives more rows than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At t = %1 neighbouring motions part or merge at a stroke, as at a grazing or plastic impact, so the exponents are not defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By t = %1 something rests or sticks. Neighbouring motions merge there, so the exponents are not defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trigger changes the system or its state at a stroke, so the exponents are not defined. Remove the triggers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exponents are averages over a long run, which until would cut short. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constraint “%1” holds rates, so the state does not have two dimensions for each degree of freedom. If it can be integrated, write it in the coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constraints leave no degree of freedom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left of the run after the time to skip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equations need more than %1 operations, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign “%1” has no meaning in a formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number %1 is too large or too small to compute with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a rate with a prime, as x&apos;, in place of a dot above the letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula is nested more than %1 levels deep. Name its parts under [definitions].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma is not a decimal point in a formula. Write %1 in place of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula ends too soon: something must follow “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bracket “)” has no “(” before it, or nothing inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group with round brackets. Square ones only name a frame, as in tip.x[box].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison stands only in a condition, such as when or until. In a formula, step(a - b) is 1 where a &gt;= b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a formula, not an equation. Write only what stands on the right of “=”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition compares two formulas with &lt; or &gt;, as in y &lt; 0. It acts at the instant when it turns true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“/%1%2” is ambiguous. Write /(%1 %2) to divide by both, or /%1 %2 to multiply by the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write it as one plain number, or put * between the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“^%1%2” is ambiguous. Write ^(%1 %2) if both are in the exponent, or ^%1 %2 if only the first is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prime follows a name or a bracket. Write x&apos;^2 or (x^2)&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bracket “(” is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of one frame belongs in the square brackets, as in tip.x[box].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the power after the brackets, as %1(x)^n.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1^-1” is ambiguous. Write 1/%1(x) for the reciprocal, or name the inverse function, such as asin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 needs brackets, as in %1(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min and max compare two values. For the extreme over the run, write lowest(…) or highest(…).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 takes one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The function %1 takes two values, with a comma between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write %2 or %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The measurements do not depend on %1, so its value means nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be told apart: the measurements fix only a combination of them. Free one fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion is chaotic or unstable here, so the values may be far off. Fit a shorter span of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit fails: it leaves a residual of %1, where the measurements vary by %2. Check the model, the units and the first guesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be more measured points than free values, but there are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table is found: there should be rows of at least two numbers, separated by tabs, semicolons, commas or blanks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has more numbers than the header on line %2 has names. Where commas are decimal signs, separate the cells with semicolons or tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words of the header on line %1 do not match the columns. Separate the cells with tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a workbook or an archive. Export the table as CSV or text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has more cells than the others. Is one of its commas a decimal sign?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula has no value at t = %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns are called “%1”: %2. Give one&apos;s run label or its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is called “%1”. Those with numbers are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” has a point on line %2 and a comma on line %3, so its decimal sign is not clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the column of the times. Name the times&apos; column t or Time, or put it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time goes back on line %1. If the file has several runs below one another, keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” has no numbers at times from 0 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 rows are skipped, since they have no number for “%3” or no time from 0 on. The first is line %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has text in place of a number on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are in %1, and are turned into seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An impact at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each transform takes a point from a frame to its parent. Their products place each frame in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lagrange&apos;s equation for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces of constraints and contacts are still to be added on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each acts on a coordinate with its multiplier λ times one of these derivatives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equation of motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations of motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each contact&apos;s friction F adds F ∂s/∂q′, where s is its slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contact&apos;s force λ is 0 unless the contact is at rest, and is never negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass-matrix form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces of constraints and contacts add to the right side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At an impact the coordinates stay, and an impulse P makes each momentum jump:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size follows from the restitution e, by which the gap opens again:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For e = 1 that is the energy condition: the Hamiltonian changes only by the work of a wall that moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constraints add impulses of their own, which keep them true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While a slip s is not 0, friction acts against it, in proportion to the normal force λ:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sticks, with whatever force keeps s at 0, as long as that force is within its limit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 acts when this turns true:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It releases %1, whose force is 0 from then on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It engages %1, by a plastic impact. Until then its force is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momenta and Hamiltonian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because the Lagrangian depends on time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because dissipation or applied forces do work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved while something slides against friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because a constraint or wall moves, and so does work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is conserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds between triggers, which may change any of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinate %1 is cyclic: the Lagrangian does not hold it, and no force acts on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is conserved between impacts, and through elastic ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is conserved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The derivation is shown for up to %1 coordinates. The command “lagrange-lab equations” prints the equations of larger systems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” changes during the run, but this value must be a number or a formula of parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” changes during the run, and a result is one number. Write final(%1), highest(%1), lowest(%1) or integral(%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot stand here: this formula may depend on the coordinates and t, but not on rates or forces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot stand here: accelerations and constraint forces are results, which only outputs, charts and the scene can use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions and frames are nested here more deeply than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1(…) cannot stand inside another of its kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate of an acceleration or of a force is not available.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” belongs to a twin. Only outputs, charts and the scene can use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a frame&apos;s x, y and angle can be measured in another frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>result %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These depend on one another in a circle: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no frame called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no frame called “%1”. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not available here. Outputs and charts can use the energies that [dynamics] gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not defined. Did you mean “%2”? A space separates names that are multiplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not defined here. It can stand under [results], as %1(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result “%1” is known only after the run, so it cannot stand here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“e” is not defined. For the exponential function, write exp(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not defined. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not defined. Add it under [parameters], [coordinates] or [definitions].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a parameter, a coordinate or a coordinate&apos;s rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a parameter, a coordinate or a coordinate&apos;s rate. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not depend on any coordinate, so no force can make it hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constraint “%1” must be linear in the rates, as x&apos; = R phi&apos; is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slip of “%1” must hold rates and be linear in them, as x&apos; - R phi&apos; is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinate %1 has no inertia: the kinetic energy needs a term such as 1/2 m %1&apos;^2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pure number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit “%1” is only a label, and is not converted: angles are in radians. Write 30 deg as the value, and rad as the unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit “%1” is only a label, and is not converted: %2 is used just as it stands. Give it in SI units, or all else in units that match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units do not fit: “%1” is %2, but “%3” is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units do not fit: %1 takes a pure number, but “%2” is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The units do not fit: “%1” is %2, but %3 %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an energy is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dissipation is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gravity is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a force on %1 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a place is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an angle is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mass is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a moment of inertia is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written out, an equation would have more than %1 symbols, which is the limit. The system can still be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An analysis&apos;s name has from 1 to 60 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either “every”, a period, or “when”, a formula that rises through 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A section has at most %1 orbits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more analyses than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another chart or analysis is already called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 entries here, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name has from 1 to 60 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is already used on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry to be changed is no longer in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each coordinate has one already. Add a coordinate first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is not known. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” belongs at the top of the file, above the first [heading].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is not known. The keys here are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table is expected here, written under a [heading] or as { key = value }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of these needs a heading in double brackets: [[%1]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list in square brackets is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in quotation marks is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either true or false is expected here, without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finite number, or a formula in quotation marks, is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two values are expected here, in square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or three values are expected here: [x, y] or [x, y, z].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key with a dot in it needs quotation marks, as &quot;B.x&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset sets what has a slider, and “%1” has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset sets what has a slider, and “%1” has none. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset “%1”, and this file has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path&apos;s name has from 1 to 60 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spline has at most %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has either [coordinates] or [ramps], and “%1” belongs with coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more paths than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to race: add a path under [[ramps.paths]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Use letters, digits and _, starting with a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is taken: t, pi, deg and the functions keep their meanings. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format is a whole number, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format %1, from a later release. This program reads up to format %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a coordinate. The coordinates are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a lagrangian, or kinetic and potential, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[accelerations] replaces [dynamics] and [forces]. Give one or the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration of %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame&apos;s mass or inertia has no effect beside [accelerations]. Remove it, or use [dynamics].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction needs a slip: the speed at which “%1” slides, such as slip = &quot;x&apos;&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a constraint, and this file has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a constraint. The constraints are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more coordinates than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can move: the project needs at least one coordinate, under [coordinates].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more twins than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame is already called “%1”. Give the twin another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rope takes either from and to, or at least two points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart draws from 1 to %1 formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more charts than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version of the file format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the experiment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown, shown beside the experiment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constants, each with a slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What moves, and where it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The energies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generalised forces on coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each coordinate&apos;s acceleration, in place of energies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planar frames and bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations that always hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps that are never negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens at the instant when a condition turns true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One number each, from the whole run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same system again, with changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race down paths between two ends, in place of coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to run, and by which method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the scene is seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the scene shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections, diagrams, maps, exponents, spectra and modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart panes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named sets of values, applied from the Presets menu or by a link in the notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions with a number for an answer, which follows the sliders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured values, which the charts draw over the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the last fit to the measurements found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student&apos;s part of the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number, or a formula of other parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label; nothing is converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The left end of the slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right end of the slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few words on what it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value at t = 0, or &quot;auto&quot; to solve it from the constraints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at t = 0, or &quot;auto&quot; to solve it from the constraints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula, for which the name then stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The generalised force on this coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration of this coordinate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinetic energy, such as 1/2 m x&apos;^2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The potential energy, such as 1/2 k x^2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lagrangian, in place of the two energies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rayleigh&apos;s dissipation function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each frame with a mass its weight, along -y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame that this one is placed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The origin&apos;s x in the parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The origin&apos;s y in the parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn against the parent, anticlockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mass at the origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment of inertia about the origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its force is the column NAME.force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An equation in the coordinates, or one that is linear in the rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>μ: a force of μ times its force acts against the slip. That is the column NAME.friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The μ up to which it sticks. Left out, it is the same as friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at which it slides, linear in the rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it holds from the start. If not, a trigger can engage it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of its force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point of the body on which the scene draws its force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula of the coordinates that is never negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the approach speed that an impact gives back, from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point of the body on which the scene draws its force and impacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the list of events calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition, such as t &gt; 2. It acts each time that it turns true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New values of coordinates, rates or parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constraint that it switches off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A constraint that it switches on, by a plastic impact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula of final(…), highest(…), lowest(…), integral(…), parameters and other results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula of any columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its columns are called NAME.column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters, starts and start rates that differ. Names in the formulas mean the original&apos;s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own method, in place of the run&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own step, in place of the run&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end A, as [x, y] in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end B, as [x, y] in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>μ: a force of μ times the normal force acts against the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I/(m r²) of a body that rolls without slipping: 2/5 for a ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first guess for the cycloid&apos;s radius and final parameter. No result depends on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the wheel that rolls out the cycloid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paths that race.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the table and the legends call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which path it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the body starts from rest, as a share of the length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula of u, from 0 to 1. Leave it out if y is a formula of x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula of x, or of u. The ends are x_A, y_A, x_B and y_B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points between the ends that a spline runs through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition, such as y &lt; 0. The run ends when it turns true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between two rows of the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto is adaptive and accurate; the others take a fixed step and show their true error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step of the fixed-step methods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error that auto allows in a step, relative to each quantity&apos;s own size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated time for each second of playback.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame that the camera follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each twin is drawn from the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw each frame&apos;s axes and name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw constraint and contact forces as arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which shape it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame in which it is placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour&apos;s name, or #rrggbb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its place, as [x, y] or [x, y, z].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points that a rope runs through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width, height and depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its turn, anticlockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction of a pulley&apos;s axle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From an arrow&apos;s tail to its tip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of turns in a spring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far back in time a trail reaches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a label says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number that a label shows after its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The title of the pane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column or formula along the horizontal axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns or formulas to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of the vertical axis, if it shows formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A logarithmic horizontal axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A logarithmic vertical axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap the horizontal values into -pi to pi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap the vertical values into -pi to pi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same scale on both axes, so that a circle is round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw each curve for every twin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which analysis it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the horizontal axis: the parameter or start that is varied, or for a section any formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From and to. Without it, a varied value takes its slider&apos;s range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column or formula that is read. For a map, the second parameter or start that is varied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From and to, along the vertical axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many values are tried along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period at which the runs are read, such as the drive&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a period: the runs are read where this rises through 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result that gives the colour. Without it, the largest Lyapunov exponent does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is read before this time, so that the start can die away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each run, in place of the project&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition that ends each run, in place of the project&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the project&apos;s. A larger one is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the equilibrium a mode starts when it is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The places [x, y] at which further orbits start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each orbit the original&apos;s energy, through the first rate that is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the menu calls it. In the notes, [text](preset:NAME) applies it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formulas that it gives to parameters, starts and whatever else has a slider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question, in Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula of parameters, starts and results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit in which the answer is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far off an answer may be, as a share of the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far off it may be in any case. An answer of 0 needs this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The student&apos;s answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the legends call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula that should give it. Each chart of this formula shows the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it comes from, for the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A time and a value on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values that were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard error of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The root mean square of what the fit left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the fit warned of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teachers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 should be a time and a value, with decimal points and a blank between them, but it is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times must rise from 0, but they go back in row %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more rows than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rows are not in this file. In the Text pane, “stored …” only stands for them: undo a change to it, or import the measurements again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone. Save the file again with Unix or Windows line ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curly quotation marks do not enclose text here. Use straight ones: &quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma is not a decimal point here. Write %1.%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key with a prime needs quotation marks, as &quot;x&apos;&quot;. A start rate is written x = { rate = 1 }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backslash has a meaning of its own between double quotation marks. Write it twice, or use single ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula or a word needs quotation marks: %1 = &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the braces, a formula or a word needs quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is given twice; keep one. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line cannot be read as TOML. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its measurements aside, the file is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line holds more than %1 dots, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it winds too much, or is infinite somewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no value or no slope near x = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It finds another root, a = %1 and t_f = %2: a smaller wheel that rolls out more than one arch. That curve meets the end too, but the body would stop at each cusp on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends at a = %1 and t_f = %2, which is no ramp: both must be positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton&apos;s method finds the root. Steps taken: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Jacobian is singular at a = %1 and t_f = %2, so Newton&apos;s method has no direction to go in. That happens where a is 0, and at a cusp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton&apos;s method does not settle. Far from the root the equations are nothing like straight lines, and each step overshoots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess t_f between 0 and 2π, and a near %1. The table does not depend on the guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path is level where the body starts, so it stays at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path climbs where the body starts, so it cannot set off towards the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction holds the body at its start: the slope there is no greater than μ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path climbs too high: the body comes to rest at (%1, %2) and gets no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction stops the body at (%1, %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give friction or rolling, not both: a body that rolls without slipping loses nothing to friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no value, or one beyond 1e100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be negative, but it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start and the end coincide, so there is no ramp between them. Move the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path takes a body from rest to an end that is higher than its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On any path friction stops the body: the drop is no more than μ times the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cycloid never rises above its cusp, so none reaches an end above the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release is a share of the length, from 0 to below 1, but it is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path “%1” cannot be followed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path is y as a formula of x, or x and y as formulas of u. It can use parameters, but not the time or the body&apos;s motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ends are one above the other, so “%1” cannot be y as a formula of x. Give x and y as formulas of u.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path “%1” has no value at x = %2. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path “%1” misses the start: it begins at %2, not at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path “%1” is broken: it jumps from %3 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path “%1” misses the end: it stops at %2, not at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ends are one above the other, so this path is the straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The straight line:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The circle leaves A vertically, so its centre is level with A:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point on the rim of a wheel of radius a, which rolls through the angle t:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must end at B, which gives two equations for a and the final angle:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As typed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cubic spline through A, %1 points and B. Its parameter u goes from 0 to 1, in step with the distances between the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by numerical optimisation. The path&apos;s direction and the body&apos;s pace are polynomials in u, from 0 to 1, whose coefficients are varied until the time is least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its length:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body is released at %1 of the length, at the height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final speed, from the energy that friction leaves:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final speed, from the energy:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction takes energy in proportion to the normal force n on each kilogram. That depends on the slope φ, and on the speed through the curvature κ:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy is conserved, and a share of it is in the spin:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed depends only on the height:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece ds of a path takes the time ds/v:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides without friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It slides against a friction of %1 times the normal force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rolls without slipping, with I/(m r²) = %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body goes from A = (%1, %2) to B = (%3, %4), in metres, under a uniform gravity of %5 m/s². Which path takes the least time? The body starts from rest, is small against the path&apos;s bends, and stays on the path like a bead on a wire. %6 The air is neglected, and the mass drops out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no finite value at t = %2. Such cells are left empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run would have %1 samples, and the limit is %2. Choose a longer sample or a shorter duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tolerance is a relative error, and must be at most 0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run would take %1 steps, and the limit is %2. Choose a longer step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starts that use “auto” values do not settle. Make them “auto” too, or give them numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output “%1” takes the place of the energy column of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A preset&apos;s formula takes the place of the old one, so it cannot use “%1” itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these values the run gives no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be marked once the run has reached its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body on “%1” never arrives. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result %1 has no finite value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula in the results changes too fast to be followed, so they are rough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run reaches its duration of %1 before until (%2) turns from false to true, so its results are not the ones asked for. Check the condition, or choose a longer duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In twin %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is known only from t = %1 to t = %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run would take more than %1 MB to draw. Choose a longer sample or a shorter time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“auto” is solved from the constraints, and this file has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no finite value. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body is wedged or crushed: no forces keep it clear of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body is wedged or crushed: no impulse leaves it room at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No motion is consistent with %1 here: whichever way it goes, it is driven back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” can no longer hold together with the other constraints and contacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The friction of %1 leaves no consistent motion: it drives the normal force up faster than that force can answer, as in Painlevé&apos;s paradox. Real bodies jam or jump here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap of “%1” jumps below zero. A gap must not jump: give each face of a ledge its own contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No state near the start meets the constraint “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The constraint “%1” cannot hold together with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start misses the constraint %1, so it is moved to the nearest state that meets it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap of “%1” has no value at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start lies inside the contact “%1”: its gap is %2, and may not be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inertia of %1 is negative. Check the masses and the sign of the kinetic energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The restitution of “%1” is %2, but must lie from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The friction of “%1” is %2, but must be a number from 0 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The static friction of “%1” is %2, but cannot be below its friction of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The energy jumps where %1 flips. That is a wall, which exerts no force that can be followed. Describe it as a contact, under [[contacts]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger “%1” fires without end, at ever shorter intervals. If it makes a body bounce, use a contact, which can come to rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger “%1” fires without end: what it does makes it fire again at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger “%1” sets a value that is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger “%3” engages “%1” where its equation is off by %2. An impact can change the rates, but moves nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the trigger “%1”, the constraints cannot all hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger “%2” puts a body inside the contact “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body is crushed between %1 and %2: its impacts come ever faster, without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body has settled in a corner of the gap of “%1”. Give each face of the corner its own contact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events of %1 follow one another too fast ever to reach the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps have become too short ever to reach the end. The system is very stiff, or a force changes direction abruptly, as x&apos;/sqrt(x&apos;^2 + y&apos;^2) does at rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run stops at t = %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run of twin %1 stops at t = %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass matrix is singular: %1 has no inertia of its own here, so its acceleration is not determined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The equation of %1 has no value here. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion of %1 blows up: it, its rate or the force on it grows without bound or ceases to have a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours of a frame cannot be reduced to a palette.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The animation cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The ending of “%1” names no format. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no view “%1”. The views are: “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 1 to %1 views can stand side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report stands alone, as a PDF or HTML file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size %1×%2 is out of range: each view needs at least %3 pixels a side, and the whole may have at most %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An animation needs a span of time FROM:TO, where FROM is at least 0 and TO is later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An animation has from 1 to %1 frames, and at most %2 pixels in all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FigurePlot</name>
    <message>
        <source>phase lag</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MeasuredLayer</name>
    <message>
        <source>residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, measured (1 in %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PathPlot</name>
    <message>
        <source>time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Colo&amp;urs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Save as a Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name of the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the Values as Opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the values as opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the Present Values as a Preset…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poincaré Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bifurcation Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lyapunov Exponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal Modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amplitude of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orbit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>largest error of a coordinate at t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four core labs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two driven pendulums fall into step</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass of the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strength of the drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angular frequency of the drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle from straight down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final swing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What amplitude do both pendulums settle to? Take $sin(theta)$ to be $theta$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the swings are small and $c$ is weak, how long does the separation take to shrink to a thousandth, from peak to peak?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three blocks on two pulleys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block 1 balances a light pulley that carries blocks 2 and 3. $y1$ is how far block 1 has fallen, and $y2$ how far block 2 has fallen *against its pulley*. The arrows show each block&apos;s acceleration, with up as positive. Half a second is played ten times slower.

**Try this**

- Give all three blocks [equal masses](preset:Equal masses). What moves, and what does not?
- The masses start with **$m2 + m3 = m1$**. Why does block 1 fall all the same?
- **Which $m1$ stays still?** *Analysis ▸ Solve* finds it, with the goal drop = 0. Then find it from the equations.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fall of block 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fall of block 2 against its pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal masses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue stays still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With $m2$ and $m3$ as they are, which $m1$ keeps block 1 at rest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighter one stays still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which $m1$ keeps the lighter of blocks 2 and 3 at rest, while the other two blocks move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warehouse ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Books slide without friction from A down to B. Which ramp is fastest: the line, the quarter circle or the cycloid? All three give the same final speed, $v = sqrt(2 g h)$. The line is the shortest, but a ramp that starts steeply gains its speed early.

The cycloid wins in 2.102 s, against 2.134 s and 2.302 s. The Equations pane has the integrals, and *Root finding* shows how its constants are found.

**Try this**

- Raise B until it is [nearly level](preset:Nearly level) with A, then **drag it** the rest of the way. Which books still arrive?
- *Ramps ▸ Add a Path* with the kind **Fastest**. It knows nothing of cycloids. Where does it land?
- In *Root finding*, guess $t_f = 8$. What has Newton&apos;s method found?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push of the circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a book reaches B on the circle, how hard does the ramp push on it, as a multiple of its weight?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that B is raised straight up until it is level with A. How long does the cycloid take then?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jack-in-the-box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jack with four tip masses rattles in a box of four walls. Each body has a place and an angle, and frames place the tips and walls. Each of the sixteen contacts is one tip, measured in one wall&apos;s frame.

Three forces act on the box: a *lift* equal to the weight of its walls, a *torque* that keeps it turning, and a *shake* that switches from side to side. The camera follows the box.

**Try this**

- The box sinks, although it is lifted by its own weight. **What lift would hold it?** Watch the chart of its height.
- Press **N** for the next impact. In the Events pane, compare the energy before and after.
- [Lower the restitution $e$](preset:Soft impacts). Where does the jack end up? Now [add friction](preset:Soft and rough), $mu$.
- Change the method from `rk4` to `auto`. How long do the two agree?
- Turn on *View ▸ Frames*.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction at the tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upward force on the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turns the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sideways force on the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angular frequency of the shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all four walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all four tips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side of the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arm of the jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin of the jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft impacts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft and rough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which lift keeps the box from sinking or rising in the long run?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the lift as it is set, how far has the centre of mass of box and jack together sunk after 10 s? A rise counts as negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pendulums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball on a light rod, with no friction. For small swings the period is $2 pi sqrt(L/g)$, or 2.006 s for one metre.

**Try this**

- Drag the ball to a new start. [From 90°](preset:From 90°) the period is 2.368 s, 18% longer.
- [Change the mass](preset:Heavy ball). What happens to the motion, and what to the energies?
- Which length gives a period of one second?
- [Start at 179°](preset:From 179°), and watch the phase plot grow corners.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 90°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 179°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull of the rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With what force does the rod pull on the ball as it passes the lowest point?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler, Euler–Cromer and RK4</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After what time has Euler&apos;s method doubled the energy of a small swing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag adds $-c theta&apos;$ to the angular acceleration. Small swings then shrink as $exp(-c t/2)$.

**Try this**

- Find a $c$ that brings the pendulum gradually to rest within the 20 s of the run.
- Raise $c$ until it no longer swings through the bottom. Compare with [the critical value](preset:Critical) $2 sqrt(g/L)$, which is 6.26 s⁻¹.
- [Go on to 12 s⁻¹](preset:Overdamped). Does it come to rest sooner, or later?
- Turn on *View ▸ Ghost of the Run Before* to compare two values.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overdamped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half as wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With which $c$ is each small swing to the right half as wide as the one before it on that side?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure g and the damping of a pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points are the sideways position of a bob on a 0.75 m string, as a video at 30 frames a second would give it. They are **synthetic**: computed, with 4 mm of noise. The model starts with poor guesses, so the residuals below the chart are large.

**Try this**

- Move $g$, $c$ and the start of $theta$ until the residuals look like noise, or begin from [a better guess](preset:A better guess).
- In *Analysis ▸ Fit to the Measurements*, tick $g$, $c$ and $theta$. How exact is $g$?
- Tick $m$ too. Why can no video tell the mass?
- Film a pendulum, and bring in its track with *File ▸ Import Measurements*. Remove the sample in the Model pane first.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A better guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the present $c$, how long does a small swing take to lose half of its amplitude?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>synthetic: computed, with noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spring pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball on a spring can bounce and swing. This spring is tuned so that it **bounces twice in each swing**. The bounce then pumps the swing, as a child does on a playground: a tilt of 2° grows until it holds nearly all the energy, and then hands it back.

The spring has the length $L0$ without a load, and $L = L0 + m g/k$ with the ball at rest. The ball starts $A$ further out.

**Try this**

- Spoil the tuning with a [stiffer spring](preset:Stiff spring). The swing stays small.
- Start with [half the bounce](preset:Gentle bounce). Does the swing take over sooner, or later?
- Start [exactly vertical](preset:No tilt). Why does no swing ever grow?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the unloaded spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first pull below the resting length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch and sway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the energy is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiff spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which stiffness would make small bounces exactly three times as fast as small swings? Remember that the resting length depends on $k$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kapitza&apos;s upturned pendulum</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angular frequency of the shaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amplitude of the shaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lean from upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide lean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest shaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the effective potential, what is the least $w$ that keeps the pendulum upright, with the present $a$ and $L$?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the effective potential, at which lean is the rim of the upper valley? Answer in degrees, or 0 if there is no valley.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spherical pendulum</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle round the vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle from the vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the start values and the result lower_circle. How large is $phi&apos;$ when the ball is lowest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to the pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball starts 60° from straight down, and is pushed level. Which starting $phi&apos;$ brings it just to the height of the pivot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Foucault&apos;s pendulum</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north of the equator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time for one turn of the Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass of the bob</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East and north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track on the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North Pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At which northern latitude does the swing take two days to turn through 360°? Answer in degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bob is let go from rest on the turning floor, $A$ from the centre. By how far does it miss the centre? Think of its angular momentum, seen from the stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass of the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the resting place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacement against force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that there is damping, and that the start has died away. What mean power does the drive supply at the present $f$?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping moves the greatest steady amplitude away from $sqrt(k/m)$. At which $f$ is it? Give four figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coupled pendulums and beats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weak spring joins two pendulums, and only the blue one is pulled aside. It hands nearly all its motion to the red one, and then takes it back.

The start is an equal mixture of two **normal modes**. In one, the balls swing together and the spring does nothing. In the other, they swing against each other, a little faster. As the modes drift out of step and back, they cancel first at one ball and then at the other: these are **beats**.

**Try this**

- Start them [together](preset:Together), or [opposed](preset:Opposed). One mode alone has no beats.
- Use a [weaker spring](preset:Weak spring). Is less handed over, or is it only slower?
- Make the [red ball heavier](preset:Heavy partner). The blue one no longer comes to rest.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stiffness of the coupling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the rods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy of each pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The red pendulum starts at rest, hanging straight down. For small swings, how long does its amplitude take to reach its first peak? Work from the frequencies of the two modes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four times the mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the red ball have four times the mass of the blue one, and start at rest. What fraction of the blue ball&apos;s small starting angle does its amplitude reach?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three equal masses lie between four equal springs. Any motion is a sum of three **normal modes**, in each of which all swing at one frequency: $omega^2$ is $(2 - sqrt(2)) k/m$, $2 k/m$ or $(2 + sqrt(2)) k/m$.

**Try this**

- Click on a mode&apos;s points to play it. One peak then stands far above the others in the spectrum.
- A weak drive acts on the first mass, and its response peaks at each mode. Click on a peak, or [drive harder at the second](preset:On a peak).
- [Make the middle mass heavy](preset:Heavy middle). Which mode does not notice?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outer masses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>middle mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drive on the first mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Displacements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no damping, there are drive frequencies $f$ at which the driven mass can stand still while the other two swing. What is the lowest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulleys and their rope tensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>*Three blocks on two pulleys* again, now with one height for each part. Two constraints keep the ropes&apos; lengths, and their forces are the **tensions**. The lower pulley has no mass.

**Try this**

- The upper tension is always twice the lower one. Why?
- Find the $m1$ that stays still. How does the upper tension then compare with its weight?
- [Make $m3$ very small](preset:Light third block). What happens to both tensions?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height of the lower pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light third block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block 1 is made heavier and heavier. What does the tension in the upper rope approach?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balancing a pole on a cart</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gain on the angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gain on the angle&apos;s rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gain on the cart&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gain on the cart&apos;s speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the pole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lean from upright, to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cart and centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong way first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With $kx$ and $kv$ at 0, which value must $kp$ exceed to hold the pole up after a small nudge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the motor off, the pole falls from rest near the top and swings through. How far apart are the two ends of the cart&apos;s travel?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bead on a spinning hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A motor turns the hoop at the steady rate $w$, and a bead slides on it with a little damping. Seen from the hoop, gravity pulls the bead down and the centrifugal force pushes it out. Together they make the **effective potential** in the second chart.

On a slow hoop, the bottom is stable. Above $w = sqrt(g/R)$, here 4.43 rad/s, it becomes a hilltop with a new valley on each side: a **pitchfork bifurcation**. The green marks show the valleys.

**Try this**

- [Spin slowly](preset:Slow spin), and the bead returns to the bottom.
- Start on the [other side](preset:Other side). The smallest tilt decides between the valleys.
- [Spin fast](preset:Fast spin). Why can the bead never settle level with the centre?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spin of the hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius of the hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass of the bead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle from the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At which spin does the bead settle halfway in height between the bottom and the centre of the hoop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rocking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the damping. At the present spin, what is the angular frequency of small oscillations about the stable position?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bead leaves a dome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bead slides from near the top of a smooth dome. The dome pushes less and less, and cannot pull. The bead leaves it at two thirds of its starting height, about 48° from the top.

**Try this**

- Click the *release* in the Events pane, and read the height from the table.
- [Change the mass, the radius and gravity](preset:Another dome). Does the angle change?
- [Give it a push](preset:Pushed) at the start. How fast must it go to leave at once?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the centre to the bead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting angle from the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius of the bead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force of the dome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another dome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaving speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast is the bead as it leaves the dome?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string goes slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string can pull, but not push. The ball is struck at the bottom with the speed $v0$. Between $sqrt(2 g L)$ and $sqrt(5 g L)$, that is 4.43 and 7.00 m/s, it rises above the pivot, the string goes slack, and the ball flies on a parabola until the string snaps taut.

**Try this**

- With $v0 = sqrt(3.5 g L)$, the parabola [passes through the starting point](preset:Back to the start).
- Find the least speed for a full circle.
- How much energy does the snap take? Try [a stretchy string](preset:Stretchy), with $e$ near 1.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restitution of the string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretchy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit the pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With which $v0$ does the ball fly through the pivot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A falling ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ladder slips between a smooth wall and a smooth floor. The wall speeds it up sideways, and cannot slow it down again. So the top **leaves the wall**, at two thirds of its starting height.

**Try this**

- Click the *release* in the Events pane, and check the height.
- What happens to the sideways speed from then on?
- [Start it steeper](preset:Steeper), or [make it longer](preset:Longer). Is it still two thirds?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle to the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast does the middle of the ladder move sideways once its top has left the wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The warehouse, with friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction is $mu$ times the normal force, and a bend adds $v^2/R$ to that. So a curved ramp loses more than the line does, and the final speeds now differ.

The cycloid is no longer the best. At $mu = 0.5$ it takes 2.765 s, and the path that the program finds by optimisation takes 2.754 s.

**Try this**

- [Set friction to 0](preset:No friction). How do *Fastest* and *Cycloid* compare?
- Raise it to 0.9. Which books arrive? Which way does the best path change?
- Why does no path at all work once $mu = 1$?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice as long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With which friction does the book on the line take twice as long as it does with none?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw your own ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the square points of *Mine*, and watch its time in the table. The right button adds and removes points. *Typed* is a formula, which *Ramps ▸ Edit or Rename a Path* changes.

**Try this**

- Can you come **within 1%** of the cycloid? Can you beat it?
- Does it pay to dip **below B**? [Move B to the right](preset:Far end), and try again.
- Make a **hill** that is higher than A. Then make one that is only just lower.
- Which power $n$ makes the typed path fastest? Begin with [the fourth](preset:Fourth power).
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power of the typed path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourth power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dipping below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the drop from A to B, and move B sideways. Beyond what horizontal distance from A does the fastest ramp dip below B?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling out a cycloid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wheel of radius $a$ rolls under a line, and a point on its rim draws the ramp: $x = x0 + a (t - sin(t))$ and $y = y0 - a (1 - cos(t))$, for $t$ from 0 to $t_f$. A sliding book keeps pace with a wheel that turns steadily, so it takes the time $T = t_f sqrt(a/g)$.

**Try this**

- [Move the start](preset:Moved), $x0$ and $y0$. Does the time change?
- Make $a$ [four times as large](preset:Large wheel). What happens to the time?
- Raise **$t_f$** past $pi$. Where is the book fastest? What about [a full turn](preset:Full turn)?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius of the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the greatest speed of the book on its way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same time from anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three books start from different places on one cycloid, which ends at its lowest point. They arrive together, after $T = pi sqrt(a/g)$, which is 1.003 s. Along the curve the pull is in proportion to the distance left, just as a spring&apos;s is. Huygens built pendulum clocks on this.

**Try this**

- [Move the release sliders](preset:Other starts). Can you make one book win?
- Change the paths to **circles**. Which book wins now?
- [Add friction](preset:A little friction). Is it still a dead heat? With more of it, which book does not start?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halfway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the cycloid with no friction, after what time has a book covered half of its way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding against rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body that rolls puts a share of its energy into spin. With $k = I/(m r^2)$ its speed is $v = sqrt(2 g h/(1 + k))$, as if gravity were weaker. So every time grows by the factor $sqrt(1 + k)$: a solid ball, with $k = 2/5$, takes 2.487 s on the cycloid, where a sliding book takes 2.102 s.

**Try this**

- Turn on *View ▸ Ghost of the Run Before*, and [let it slide](preset:Sliding), with $k = 0$. The charts then compare sliding with rolling.
- [A disc](preset:Disc) has $k = 1/2$, and [a hoop](preset:Hoop) $k = 1$. Does the **best shape** depend on $k$?
- Which is quicker: a ball on the cycloid, or a book on the line?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I/(m r²): 0 slides, 2/5 is a ball, 1 a hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead heat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For which $k$ does a body that rolls down the cycloid tie with a book that slides down the line?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts and friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bounce gives back the share $e$ of the speed, and so $e^2$ of the height. The bounces never end, yet they take a finite time: $sqrt(2 h/g) (1 + e)/(1 - e)$ from a drop of $h$. Here that is 5.75 s, and then the floor holds the ball.

**Try this**

- Find the *rest* in the Events pane, and compare its time.
- [Set $e$ to 1](preset:Elastic), and then [to 0](preset:Dead).
- What share of the energy does each impact take?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far does the ball travel in all, counting only up and down, from its drop until it rests?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five equal balls hang so that they just touch. An impact passes from pair to pair within one instant, and the last ball leaves with the speed of the first.

**Try this**

- Give $theta2$ [the same start](preset:Two balls) as $theta1$. How many balls leave?
- [Lower the restitution to 0.95](preset:Lossy), and play on. How does it end?
- Make the first ball [twice as heavy](preset:Heavy first ball).
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each other ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from ceiling to ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lossy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy first ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy hitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that the first ball is three times as heavy as each of the others, and it alone is let go, from $theta1$. How fast does the last ball leave?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blocks that count π</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavy block drives a light one against a wall. All impacts are elastic. With a mass ratio of $100^n$, their number spells the first digits of π: 3, then 31, then 314.

The lower chart shows why. With each speed weighted by the root of its mass, constant energy is a circle, and each pair of impacts steps round it by the same angle.

**Try this**

- Count the impacts in the Events pane. Then set $n$ [to 2](preset:Ratio 10,000), and [to 3](preset:Ratio 1,000,000).
- [Set $n$ to 0](preset:Equal blocks), and follow the three impacts one at a time with **N**.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>digits after the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heavy block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left face of the light block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left face of the heavy block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The energy circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio 10,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio 1,000,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four times as heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many impacts would there be in all if the heavy block were four times as heavy as it is now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bullet lodges in a hanging block: at that instant a trigger engages the constraint that glues them together. Momentum is kept in the impact, and energy in the swing. So the block rises by $h = (m v0/(m + M))^2/(2 g)$, and the rise gives the bullet&apos;s speed.

**Try this**

- What share of the energy **survives** the impact? Compare *kept* with $m/(m + M)$.
- A block rises by 10 cm. *Analysis ▸ Solve* the goal **rise = 0.1** for $v0$.
- Make the bullet [as heavy as the block](preset:Heavy bullet), and half as fast.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed of the bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cord</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 after the hit: until then the bullet&apos;s weight is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing to 60°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast must the bullet be to swing the cord out to 60°?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block with dry friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dry friction has the same size at any speed, so the swings shrink by the same amount each time: $2 mu m g/k$ in each half swing. Once the block stops where the spring is too weak to move it, it **sticks**, and friction takes just the value that holds it.

**Try this**

- Compare the straight envelope here with the curved one in *Damping*.
- Does [twice the friction](preset:Rougher) change the period?
- Find a start from which it stops exactly in the middle.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coefficient of friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stretch of the spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rougher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let go from rest, how far does the block slide in all before it sticks?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block on a rough, sliding wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wedge is free to slide on a smooth floor, and the block slides down its rough face. Friction follows the normal force, which is less than $m g cos(alpha)$ because the wedge gives way. The run ends at the foot of the wedge.

Nothing outside pushes sideways, so the wedge recoils by $m/(m + M)$ of the block&apos;s run along it, whatever the friction.

**Try this**

- [Raise $mu$](preset:Nearly stuck). The block stays put once $mu$ is $tan(alpha)$, which is 0.577 here. Does the wedge&apos;s mass matter to that?
- Make the wedge [very heavy](preset:Heavy wedge). What does the normal force become?
- *Analysis ▸ Solve* for the $mu$ that makes the **time** 2 s.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction on the face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length of the face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block, down the face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block, off the face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block and wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How large is the acceleration of the wedge while the block slides?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling and spinning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cylinder rolls down a slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling ties the speed to the spin: $s&apos; = R phi&apos;$. The force of that constraint is the friction. With a moment of inertia $k m R^2$, the acceleration is $g sin(alpha)/(1 + k)$.

A solid cylinder (blue, $k = 1/2$) races a hoop ($k = 1$).

**Try this**

- Which wins? Can [a change of mass or radius](preset:Big and heavy) alter that?
- Set $k$ to 2/5 for [a ball](preset:Ball), and to 0 for [a body that slides](preset:Sliding).
- Divide the friction by $m g cos(alpha)$. How rough must the slope be?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inertia over m R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance down the slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big and heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coefficient of static friction is 0.3. What is the steepest slope, in degrees, down which the blue body rolls without slipping?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bowling ball slides, then rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball leaves the hand with no spin. Friction (the orange arrow) slows it and spins it up, until the point that touches the lane is at rest. From then on it rolls at $5/7 v0$, and friction is 0.

**Try this**

- [Change $mu$](preset:Rough lane). The slide is $12 v0^2/(49 mu g)$ long, but does the final speed change?
- Give it [backspin on a rough lane](preset:Backspin), a negative $w0$. *Analysis ▸ Solve* finds the spin with which it stops dead: the goal is speed = 0.
- [Drop it](preset:Dropped) from a height, by raising the start of $y$.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first spin, forwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius, large for the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed and spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rough lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With which first spin $w0$ does the ball end up at rest? Backspin is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rolling coin</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forward speed of the centre at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inertia over m R²: 0.5 for a disc, 1 for a ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width of the floor in the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lean to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point of contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast and upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above which speed is rolling upright in a straight line stable? Linearise the equations, or hunt for it with a very small lean and $phi&apos;$ at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavy top</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angular velocity along the axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius of the thin disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the pivot to the disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass of the disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tilt from upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle about the axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of the tip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precession and nodding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the axle level and the present spin, at what rate can the top precess without nodding?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the least spin at which this top can sleep upright?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flight, orbits and fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A projectile with drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The air pushes back with a force $c v^2$. The run ends where the ball lands, and the Results pane follows the sliders. The twin flies in a vacuum, where the range is $v0^2 sin(2 alpha)/g$ and the best angle is 45°.

**Try this**

- *Analysis ▸ Solve*: **maximise** the range over $alpha$. With this drag [the best angle](preset:Best angle) is 39.3°.
- Solve the goal **range = 40**. Why are there two answers?
- Is the way up or the way down **quicker**? Throw it [steeply](preset:Steep) to see.
- Compare *heat* with the energy that is lost.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launch angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>launch speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that the ball is thrown straight up at $v0$. How fast is it when it lands?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kepler&apos;s orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two planets leave the same place at the **same speed**, in different directions. Each follows an ellipse with the sun at a focus, and its line to the sun sweeps equal areas in equal times.

Equal speeds here mean equal energies. The energy alone fixes the long axis, and the long axis fixes the period. So the planets **meet again** at the start, after every orbit. The units make $GM$ and the first distance 1.

**Try this**

- Slow them until the first orbit is a [circle](preset:Circle). Do they still meet?
- At $sqrt(2)$ times that speed, they [escape](preset:Escape), whatever the direction.
- Add a small [inverse-cube force](preset:Rosette). The orbits no longer close, and their long axes creep forward.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aim, outwards from the tangent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strength of the sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strength of an extra inverse-cube pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass of a planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five times as far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no extra force, which speed along the tangent takes a planet out to $5 r0$, and no further?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no extra force, the planets start at 1.1 times the speed of a circular orbit. How long is it until they are both back at the start?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A charge in a magnetic field</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>magnetic field in the middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>electric field, towards the viewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinch: the field on the axis is B (1 + b x²)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towards the viewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen along the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossed fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no pinch and no electric field, how far does the charge advance along the field in one turn?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no pinch, and an electric field of 2 V/m crosses the present $B$. At what mean speed does the charge drift across both?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two driven pendulums part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pair from *Two driven pendulums fall into step*, with $A = 1.5 g/L$ and $c = 1/2 sqrt(g/L)$. The drive now throws them over the top, and the motion is **chaotic**.

B starts a thousandth of a radian away. The separation grows exponentially, until the two have nothing to do with each other.

**Try this**

- Start B [a thousand times closer](preset:Closer). How much time does that buy?
- Lower $A$ to [0.9 g/L](preset:Drive 0.9), and then to [1.35 g/L](preset:Drive 1.35). Is either chaotic?
- Set the method to `rk4`. After a while it shows another motion: its own error has grown in the same way.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive 0.9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive 1.35</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinking patch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small patch of starts in the phase plot is stretched and folded as time goes on. After what time is its area 1% of what it was?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pendulum hangs from another. The twin B starts a thousandth of a radian away, and within seconds goes its own way. Both keep their energy.

**Try this**

- Drag the balls to [small angles](preset:Small angles). The twins then stay together.
- Set $theta2 = sqrt(2) theta1$, with both small: [a normal mode](preset:Normal mode).
- Make the lower ball [very light](preset:Light lower ball), and then [very heavy](preset:Heavy lower ball).
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upper mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upper rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upper rod, from straight down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower rod, from straight down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light lower ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy lower ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one normal mode the rods swing against each other. What is its period, for small swings?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route to chaos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driven pendulum of J. R. Taylor&apos;s *Classical Mechanics*, chapter 12. The drive&apos;s period is 1 s, and $gamma$ is its strength as a share of the weight.

The diagram shows the rate once a period, after the start has died away. The period doubles at $gamma$ = 1.0663, again at 1.0793 and again at 1.0821. Soon after, the motion is chaotic.

**Try this**

- Click on the diagram, or go to [1.06](preset:Drive 1.06), [1.078](preset:Drive 1.078), [1.081](preset:Drive 1.081) and [1.105](preset:Drive 1.105), and look at the spectrum each time.
- Zoom in on a fork. Each gap between doublings is about 4.67 times shorter than the last: Feigenbaum&apos;s number.
- Where does the largest exponent pass 0?
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>natural angular frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doublings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive 1.06</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive 1.078</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive 1.081</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive 1.105</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the doublings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the doublings in the notes and Feigenbaum&apos;s number, at which $gamma$ has the period doubled infinitely often? Give four decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When does the double pendulum flip?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pixel of the map is a double pendulum, let go from rest at those two angles. Its colour is the time until either rod first goes over the top.

In the blank middle nothing flips within 10 s. Where $2 cos(theta1) + cos(theta2)$ exceeds 1, nothing ever will: the energy is too low.

**Try this**

- Click on the map to watch that pendulum. Then click one pixel away.
- Zoom in on the fringe with the wheel. Does it ever turn smooth?
- [Make the lower ball light](preset:Light lower ball), and watch the map change.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to the first flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least kick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both rods hang straight down, at rest, and the lower ball is struck sideways. Below what speed is the energy too low for either rod ever to flip?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The swinging Atwood machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rope runs over two tiny pulleys. The block is $mu$ times as heavy as the ball, and ought to win. But the ball **swings**, and as the rope draws it in, it whips round faster and pulls harder. So the lighter body can hold up the heavier one.

The model lets the ball circle its pulley without winding up the rope. Only the mass ratio and the start decide the pattern that it draws.

**Try this**

- Start it [hanging still](preset:No swing). This is Atwood&apos;s ordinary machine, and the ball runs into the pulley.
- With [equal masses](preset:Equal masses), a swing is enough to lift the block.
- At [three to one](preset:Three to one), the motion has a second conserved quantity besides the energy. It is the output $J$.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass of the block over that of the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the pulley to the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No swing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both bodies are let go from rest, with the ball level with its pulley. What is the tension just afterwards?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hénon and Heiles: order beside chaos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A star in a galaxy, as Hénon and Heiles modelled it in 1964. The section marks $y$ and $y&apos;$ each time that the star passes $x = 0$ to the right.

All the orbits have the energy $E$. A regular one draws closed curves, and a chaotic one scatters over the sea between them. Above $E = 1/6$ the star can escape from the triangle.

**Try this**

- Click on an empty place in the section to add an orbit, or on a point to watch its orbit.
- [Lower $E$ to 1/12](preset:Low energy), and [raise it to 0.16](preset:High energy). How much of the section is sea?
- Compare the exponents of an orbit on an island with those of one in the sea.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge of the section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the largest $y$ at which any orbit of energy $E$ can mark the section, without escaping?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the kinetic and the potential energy. Each new name becomes a parameter or a coordinate with one click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One coordinate, with its kinetic and potential energy. Change them in the Model pane, and the equations, the scene and the charts follow as you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One angle, with the mass&apos;s x and y as definitions. A prime on any name is its rate, so the program works out the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thrown ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A particle in a plane. The run ends when it lands, and the results say how far and how high it went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bead on a wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two coordinates and a constraint between them. The constraint&apos;s force is a column of the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar on a floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rigid body as a frame with a mass and an inertia, which give its energies. A contact at each end bounces and slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race of ramps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths between two ends, which you can drag. The Ramps menu adds more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>“%1” has not been computed yet. Bring its pane to the front first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler&apos;s method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Euler–Cromer method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the midpoint method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the classical Runge–Kutta method of order 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an adaptive Taylor method, to a relative tolerance of %1 in each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with a step of %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quantity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rate, at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters and start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The appendix has the working.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lagrange Lab integrated the equations from t = 0 to %1 s by %2. It sampled the motion every %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The twin %1 used %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each step the state was projected back onto the constraints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts were located in time as roots of the gaps, and resolved by Newton&apos;s law of restitution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction followed Coulomb&apos;s law, in sliding, in sticking and in impacts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended at the located instant when %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended before its duration of %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure %1. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples of the motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events: the first %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appendix: the working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no fit, the model misses the points by a root mean square of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least-squares fit, with one standard error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fit left a residual with a root mean square of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has changed since, so the figures do not show this fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1. This is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1. This is not right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer: %1. It is not marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lagrange Lab took the integrals by adaptive Chebyshev quadrature, to about 12 digits. Where the body is at rest the time&apos;s integrand is infinite, and a change of variable removed that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cycloid&apos;s constants $a$ and $t_f$ are the root of two equations that have no closed solution. Newton&apos;s method replaces both by their tangents, solves those, and repeats. The first guess was $a = %1$ and $t_f = %2$.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iterates, and how far each one&apos;s curve ends from B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The iterates&apos; curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results use the same root, found again with no guess: the ratio of the equations holds only the final angle, and has one root between 0 and 2π.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Storing</name>
    <message>
        <source>Import measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cycloid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bifurcation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lyapunov</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spectrum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oblique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lagrangian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dissipation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>engage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>color</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coils</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrap x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrap y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>twins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>residual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teachers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>introduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discussion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conclusion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::AnalysisPane</name>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled: the picture is not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click on a point opens its orbit, and one beside the points adds an orbit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click opens that run. Zooming computes the picture anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a run of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Analysis…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbits at the &amp;Same Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the &amp;Orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Mode %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an analysis</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::AnswerDialog</name>
    <message>
        <source>The run stops at once, so there is nothing to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ It agrees with the program&apos;s, at all %1 states tried, with these parameters and with others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ It does not agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is right for this very run, but not for other values. Is a factor of 1 or a term of 0 missing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its sign is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yours gives %1 %3, and the program&apos;s %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a formula of the parameters, coordinates, rates and t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check My Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type an acceleration that you have derived by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>named after what it shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column or formula on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit of formulas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ChartPane</name>
    <message>
        <source>&amp;Edit Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ColumnChoices</name>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the model&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::DiskWatcher</name>
    <message>
        <source>Changed on Disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved edits here. If you load it, Undo brings your edits back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Load It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::EnergyPane</name>
    <message>
        <source>This project gives accelerations, and so has no energies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::EntryForm</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renaming follows through every formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(the world)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no constraints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a Value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::EquationsPane</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conserved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations of Motion as &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations of Motion as &amp;LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Derivation as Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole Derivation as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deriving the equations…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::FileController</name>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects (*.llab);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::FitDialog</name>
    <message>
        <source>Fit to the Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the values to be found from “%1”. Their present values are the first guesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The residual&apos;s root mean square is %1. Each error is one standard error.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::FormulaEdit</name>
    <message>
        <source>Greek letters. Typing theta does as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Greek Letters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::FormulaField</name>
    <message>
        <source>Write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Coordinate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not defined yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ImportDialog</name>
    <message>
        <source>Import Measurements: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point: 1,234.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comma: 1.234,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The instant of the file at which the model starts. Rows before it are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decimal sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Range (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zero at (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep one row in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reading was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick a column to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project holds up to %1 measurements. Remove some in the Model pane, or tick fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header ends on line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” against “%2”: %3 of %4 rows, from t = %5 s to %6 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project holds up to %1 rows of a measurement. Choose a shorter range, or keep one row in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.dat);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::MainWindow</name>
    <message>
        <source>&amp;Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Nothing runs yet.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;In the Model pane below, choose &lt;i&gt;Energies&lt;/i&gt; and type the kinetic and the potential energy. A space multiplies, and a prime is a rate: &lt;code&gt;1/2 m x&apos;^2&lt;/code&gt;. Each new name becomes a parameter or a coordinate with one click.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag A, B or a spline&apos;s points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impacts: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One second of playback shows %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows before t = %1 s are computed again when you go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing: t = %1 s. Esc stops it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Measurements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements need a model to lie over. Open a lesson or a project with coordinates first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;Page, or Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scene…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;quations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Events as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Results as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the Repor&amp;t…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing the analyses…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected &amp;Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the Project in &amp;Forms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the Project&apos;s Te&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ind in the Text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Oblique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the &amp;Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the &amp;Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Constraint and Contact Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ghost of the Run Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;esentation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check My Answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to the Measurements…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In This Pro&amp;ject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ramps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find the Cycloid&apos;s Constants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;anual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Scene.&lt;/b&gt; Drag a body to set its start. Drag elsewhere to orbit, or with the right button or Shift to pan. The wheel zooms, and a double click fits all.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Charts.&lt;/b&gt; A click goes to that instant. Drag to pan. The wheel zooms; with Ctrl only across, and with Shift only up. A double click shows all, and the right button opens the chart&apos;s menu.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Analyses.&lt;/b&gt; A click opens that run, or in a section&apos;s empty space adds an orbit. Drag and the wheel move the picture.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Keys.&lt;/b&gt; Space plays and pauses. Comma and full stop step. Home rewinds. N goes to the next impact. F6 goes from pane to pane. In the scene and in a chart, the arrow keys move the view; in a chart, + and − zoom.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;bout Lagrange Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Lagrange Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Lagrange Lab %1&lt;/h3&gt;&lt;p&gt;A laboratory for classical mechanics.&lt;/p&gt;&lt;p&gt;It uses Qt Charts and QCustomPlot, so the program is under the GNU General Public License, version 3, and comes with no warranty.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ModelPane</name>
    <message>
        <source>Parts of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forms need a text that can be read. Mend line %1 in the Text pane, or undo. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from What Is Shown Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project with none of its own gets a guess. This writes the guess into the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no notes. Add `notes = &quot;…&quot;` at the top of its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes go on in the Text pane.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::Panes</name>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show or Hide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ParameterPane</name>
    <message>
        <source>as the original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release, as a share of the length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove This Twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::PathDialog</name>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty if y is a formula of x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight from A to B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arc that leaves A vertically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arc with its cusp at A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y as a formula of x, or both as formulas of u from 0 to 1. It must meet both ends, which are x_A, y_A and x_B, y_B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smooth curve through points that you drag. The right button adds and removes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by numerical optimisation, friction included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::PathPane</name>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move an end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Point to %1 Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Path…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit or Rename a Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove a Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Wheel That Rolls Out the Cycloid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::PictureDialog</name>
    <message>
        <source>Export a Picture or Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame to preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;py to Clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start, with no cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;rom (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;o (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fra&amp;mes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ProblemBar</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more, marked in the Model and Text panes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last good model is still shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::QuestionPane</name>
    <message>
        <source>Your answer, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lagrange Lab did not close properly, and “%1” had unsaved changes from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page to preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In your own words. Markdown works, and formulas stand between dollar signs: $T = 2 pi sqrt(L/g)$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting the equations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ResultTable</name>
    <message>
        <source>★ fastest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ResultsPane</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::RichDocument</name>
    <message>
        <source>Plot it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[image]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::RunTable</name>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ScenePane</name>
    <message>
        <source>The scene is painted without OpenGL, as you chose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so the scene is painted without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a body</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::SearchPane</name>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss (m)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess a</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess t_f</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This race has no cycloid, and so no constants to find.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::SolveDialog</name>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meet a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maximise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results, parameters, and final(…), highest(…), lowest(…) or integral(…) of any column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So as t&amp;o</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fo&amp;und</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;Plot…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::StartPage</name>
    <message>
        <source>Search the lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down the energies. See the equations, and watch them move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::TableDialog</name>
    <message>
        <source>Export a Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commas, and decimal points: 1.5,2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolons, and decimal commas: 1,5;2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;All or None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::TablePane</name>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::TemplateDialog</name>
    <message>
        <source>New Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::TextPane</name>
    <message>
        <source>Project text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::TextTab</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::TransportBar</name>
    <message>
        <source>Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous &amp;Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go On Past the Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop Computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed, against the one that the project sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>llab::ValueRow</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
