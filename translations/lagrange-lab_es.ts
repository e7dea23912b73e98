<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AnalysisDialog</name>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Add an analysis</source>
        <translation>Añadir un análisis</translation>
    </message>
</context>
<context>
    <name>Answers</name>
    <message>
        <source>Answers as Text</source>
        <translation>Soluciones como texto</translation>
    </message>
    <message>
        <source>Answers as LaTeX</source>
        <translation>Soluciones como LaTeX</translation>
    </message>
    <message>
        <source>Answers as Python</source>
        <translation>Soluciones como Python</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>A project file.</source>
        <translation>Un archivo de proyecto.</translation>
    </message>
    <message>
        <source>The language of messages and reports: %1.</source>
        <translation>El idioma de los mensajes y los informes: %1.</translation>
    </message>
    <message>
        <source>Apply one of the file&apos;s presets first.</source>
        <translation>Aplica antes uno de los preajustes del archivo.</translation>
    </message>
    <message>
        <source>Change a parameter, a start (x) or a start rate (x&apos;). May be repeated.</source>
        <translation>Cambia un parámetro, un valor inicial (x) o una velocidad inicial (x&apos;). Puede repetirse.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>Write the table here, in place of standard output.</source>
        <translation>Escribe la tabla aquí, y no en la salida estándar.</translation>
    </message>
    <message>
        <source>Write semicolons between cells, and decimal commas.</source>
        <translation>Escribe punto y coma entre las celdas, y comas decimales.</translation>
    </message>
    <message>
        <source>lagrange-lab %1: %2
See lagrange-lab %1 --help.</source>
        <translation>lagrange-lab %1: %2
Consulte lagrange-lab %1 --help.</translation>
    </message>
    <message>
        <source>A table of measurements. Without it, those in the project are used.</source>
        <translation>Una tabla de medidas. Sin ella se usan las del proyecto.</translation>
    </message>
    <message>
        <source>The language “%1” is not known. Choose one of: %2.</source>
        <translation>No se conoce el idioma «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>Name a project file, and then a file of measurements.</source>
        <translation>Indique un archivo de proyecto y, después, uno de medidas.</translation>
    </message>
    <message>
        <source>Name one project file.</source>
        <translation>Indique un solo archivo de proyecto.</translation>
    </message>
    <message>
        <source>--set takes NAME=FORMULA, not “%1”.</source>
        <translation>--set espera NOMBRE=FÓRMULA, no «%1».</translation>
    </message>
    <message>
        <source>The method “%1” is not known. Choose one of: %2.</source>
        <translation>No se conoce el método «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>--%1 would overwrite the project file.</source>
        <translation>--%1 sobrescribiría el archivo de proyecto.</translation>
    </message>
    <message>
        <source>--%1 would overwrite the measurements.</source>
        <translation>--%1 sobrescribiría las medidas.</translation>
    </message>
    <message>
        <source>This has no effect on ramps.</source>
        <translation>Esto no afecta a las rampas.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 espera %2, no «%3».</translation>
    </message>
    <message>
        <source>Still running: %1% done.</source>
        <translation>Sigue en marcha: %1 % hecho.</translation>
    </message>
    <message>
        <source>Print LaTeX, in place of the formula syntax.</source>
        <translation>Escribe LaTeX en lugar de la sintaxis de fórmulas.</translation>
    </message>
    <message>
        <source>Name the file to write, with --to.</source>
        <translation>Indique el archivo de destino con --to.</translation>
    </message>
    <message>
        <source>--size takes a width and a height in pixels, as 800x600.</source>
        <translation>--size espera la anchura y la altura en píxeles, como 800x600.</translation>
    </message>
    <message>
        <source>--frames takes a whole number.</source>
        <translation>--frames espera un número entero.</translation>
    </message>
    <message>
        <source>The file to write. Its ending gives the format: %1.</source>
        <translation>El archivo de destino. Su extensión da el formato: %1.</translation>
    </message>
    <message>
        <source>scene (the default), the name of a chart or an analysis, equations or report. Several stand side by side.</source>
        <translation>scene (por omisión), el nombre de una gráfica o de un análisis, equations o report. Si hay varias, van una junto a otra.</translation>
    </message>
    <message>
        <source>The instant of a picture, or FROM:TO for an animation.</source>
        <translation>El instante de una imagen, o DESDE:HASTA para una animación.</translation>
    </message>
    <message>
        <source>The number of frames of an animation.</source>
        <translation>El número de fotogramas de una animación.</translation>
    </message>
    <message>
        <source>The size in pixels.</source>
        <translation>El tamaño en píxeles.</translation>
    </message>
    <message>
        <source>Write a project&apos;s scene, charts, equations or report to a file.</source>
        <translation>Escribe en un archivo la escena, las gráficas, las ecuaciones o el informe de un proyecto.</translation>
    </message>
    <message>
        <source>A measured column, and the formula that should give it. May be repeated.</source>
        <translation>Una columna medida y la fórmula que debería darla. Puede repetirse.</translation>
    </message>
    <message>
        <source>The parameters, starts and start rates to fit.</source>
        <translation>Los parámetros, valores iniciales y velocidades iniciales que se ajustan.</translation>
    </message>
    <message>
        <source>Fit a project to measurements, and print each value with its standard error as CSV.</source>
        <translation>Ajusta un proyecto a unas medidas y escribe en CSV cada valor con su error estándar.</translation>
    </message>
    <message>
        <source>Give --free NAME,… and, with a file of measurements, --match COLUMN=FORMULA.</source>
        <translation>Indique --free NOMBRE,… y, con un archivo de medidas, --match COLUMNA=FÓRMULA.</translation>
    </message>
    <message>
        <source>The project holds no measurements. Name a file of them, and give --match COLUMN=FORMULA.</source>
        <translation>El proyecto no contiene medidas. Indique un archivo con ellas y --match COLUMNA=FÓRMULA.</translation>
    </message>
    <message>
        <source>The column is in %1, and is not converted. If the model is in other units, scale the formula, as in theta/deg or 100 x.</source>
        <translation>La columna está en %1 y no se convierte. Si el modelo usa otras unidades, escale la fórmula, como en theta/deg o 100 x.</translation>
    </message>
    <message>
        <source>The residual&apos;s root mean square is %1.</source>
        <translation>La media cuadrática del residuo es %1.</translation>
    </message>
    <message>
        <source>lagrange-lab: “%1” is not a command.</source>
        <translation>lagrange-lab: «%1» no es una orden.</translation>
    </message>
    <message>
        <source>Print the answer to each of a project&apos;s questions as CSV, and mark those that are given.</source>
        <translation>Escribe en CSV la solución de cada pregunta de un proyecto y corrige las respuestas dadas.</translation>
    </message>
    <message>
        <source>Race a project&apos;s ramps, and print each path&apos;s length, time and final speed as CSV.</source>
        <translation>Hace competir las rampas de un proyecto y escribe en CSV la longitud, el tiempo y la rapidez final de cada trayecto.</translation>
    </message>
    <message>
        <source>This file has no [ramps]. The command “run” simulates it.</source>
        <translation>Este archivo no tiene [ramps]. La orden «run» lo simula.</translation>
    </message>
    <message>
        <source>Simulate a project and print its results as CSV.</source>
        <translation>Simula un proyecto y escribe sus resultados en CSV.</translation>
    </message>
    <message>
        <source>This file has no [results], such as range = &quot;final(x)&quot;.</source>
        <translation>Este archivo no tiene [results], como range = &quot;final(x)&quot;.</translation>
    </message>
    <message>
        <source>An equation in results and parameters.</source>
        <translation>Una ecuación de resultados y parámetros.</translation>
    </message>
    <message>
        <source>A result, or a formula of results, to make highest.</source>
        <translation>Un resultado, o una fórmula de resultados, que se maximiza.</translation>
    </message>
    <message>
        <source>The same, to make lowest.</source>
        <translation>Lo mismo, para minimizarlo.</translation>
    </message>
    <message>
        <source>Find the value that meets a goal, and print it with the results there.</source>
        <translation>Halla el valor que cumple un objetivo y lo escribe con sus resultados.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are: %2.</source>
        <translation>No hay ninguna columna «%1». Las columnas son: %2.</translation>
    </message>
    <message>
        <source>Write the impacts, rests, releases and triggers here.</source>
        <translation>Escribe aquí los choques, reposos, despegues y disparadores.</translation>
    </message>
    <message>
        <source>Write only these columns, in this order.</source>
        <translation>Escribe solo estas columnas, en este orden.</translation>
    </message>
    <message>
        <source>Simulate a project and print its samples as CSV.</source>
        <translation>Simula un proyecto y escribe sus muestras en CSV.</translation>
    </message>
    <message>
        <source>--csv and --events need different files.</source>
        <translation>--csv y --events necesitan archivos distintos.</translation>
    </message>
    <message>
        <source>A parameter, start or start rate, and its values. May be repeated.</source>
        <translation>Un parámetro, valor inicial o velocidad inicial, y sus valores. Puede repetirse.</translation>
    </message>
    <message>
        <source>Read nothing before this time.</source>
        <translation>No lee nada antes de este tiempo.</translation>
    </message>
    <message>
        <source>How many to use. The default is one for each core.</source>
        <translation>Cuántos se usan. Por omisión, uno por núcleo.</translation>
    </message>
    <message>
        <source>--threads takes a whole number from 1 to %1.</source>
        <translation>--threads espera un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>%1 of %2 runs reach their duration before until turns true.</source>
        <translation>%1 de %2 simulaciones agotan su duración antes de que se cumpla until.</translation>
    </message>
    <message>
        <source>%1 of %2 runs fail, and each has a row of empty cells. The first: %3</source>
        <translation>%1 de %2 simulaciones fallan, y cada una tiene una fila de celdas vacías. La primera: %3</translation>
    </message>
    <message>
        <source>Give a row at each multiple of this time.</source>
        <translation>Da una fila en cada múltiplo de este tiempo.</translation>
    </message>
    <message>
        <source>Give a row where this rises through 0.</source>
        <translation>Da una fila cuando esto pasa por 0 subiendo.</translation>
    </message>
    <message>
        <source>Run a project for many values, and print the end of each run, or its section, as CSV.</source>
        <translation>Simula un proyecto para muchos valores y escribe en CSV el final de cada simulación, o su sección.</translation>
    </message>
    <message>
        <source>Give --every or --when, not both.</source>
        <translation>Indique --every o --when, no ambos.</translation>
    </message>
    <message>
        <source>Print a project&apos;s Lyapunov exponents as CSV.</source>
        <translation>Escribe en CSV los exponentes de Liapunov de un proyecto.</translation>
    </message>
    <message>
        <source>Print the normal modes about the equilibrium nearest the start, as CSV.</source>
        <translation>Escribe en CSV los modos normales en torno al equilibrio más cercano al inicio.</translation>
    </message>
    <message>
        <source>--frames and a span of time are for an animation, whose file ends in .gif, .mp4 or .webm.</source>
        <translation>--frames y un intervalo de tiempo son para una animación, cuyo archivo termina en .gif, .mp4 o .webm.</translation>
    </message>
    <message>
        <source>Solve them for the accelerations, and for the forces of what holds at the start.</source>
        <translation>Despejar las aceleraciones y las fuerzas de lo que sujeta al inicio.</translation>
    </message>
    <message>
        <source>Print the Hamiltonian and Hamilton&apos;s equations.</source>
        <translation>Imprimir el hamiltoniano y las ecuaciones de Hamilton.</translation>
    </message>
    <message>
        <source>Print the equilibrium, and the matrices and frequencies of small oscillations.</source>
        <translation>Imprimir el equilibrio y las matrices y frecuencias de las pequeñas oscilaciones.</translation>
    </message>
    <message>
        <source>Print the effective potential.</source>
        <translation>Imprimir el potencial efectivo.</translation>
    </message>
    <message>
        <source>Print each coordinate as a formula of t, and the results that follow.</source>
        <translation>Imprimir cada coordenada como fórmula de t, y los resultados que se siguen.</translation>
    </message>
    <message>
        <source>Print what is conserved.</source>
        <translation>Imprimir lo que se conserva.</translation>
    </message>
    <message>
        <source>Print a frame&apos;s inertia tensor and its principal axes.</source>
        <translation>Imprimir el tensor de inercia de un marco y sus ejes principales.</translation>
    </message>
    <message>
        <source>The point in that frame, as [a, 0, 0].</source>
        <translation>El punto en ese marco, como [a, 0, 0].</translation>
    </message>
    <message>
        <source>Print the steps and the conditions too.</source>
        <translation>Imprimir también los pasos y las condiciones.</translation>
    </message>
    <message>
        <source>Print Python. Alone, it prints a script that integrates the equations with SciPy.</source>
        <translation>Imprimir Python. Por sí sola, imprime un script que integra las ecuaciones con SciPy.</translation>
    </message>
    <message>
        <source>Print a project&apos;s equations of motion, one for each coordinate, or the answers that follow from them.</source>
        <translation>Imprimir las ecuaciones de movimiento de un proyecto, una por coordenada, o las soluciones que se siguen de ellas.</translation>
    </message>
    <message>
        <source>Homework is assigned and marked as the file has it, so --set and --preset do not apply.</source>
        <translation>La tarea se asigna y se corrige tal como está en el archivo, así que --set y --preset no se aplican.</translation>
    </message>
    <message>
        <source>--csv would overwrite “%1”.</source>
        <translation>--csv sobrescribiría «%1».</translation>
    </message>
    <message>
        <source>A table with the columns id and name.</source>
        <translation>Una tabla con las columnas id y name.</translation>
    </message>
    <message>
        <source>The folder for the students&apos; files.</source>
        <translation>La carpeta para los archivos de los estudiantes.</translation>
    </message>
    <message>
        <source>Write a file for each student, with values of their own and no answers, and print those values.</source>
        <translation>Escribe un archivo para cada estudiante, con valores propios y sin soluciones, y muestra esos valores.</translation>
    </message>
    <message>
        <source>Give --roster CSV and --to FOLDER.</source>
        <translation>Indique --roster CSV y --to CARPETA.</translation>
    </message>
    <message>
        <source>Mark hand-ins by the project and the recorded values, and print the marks as CSV.</source>
        <translation>Corrige las entregas según el proyecto y los valores registrados, y escribe las notas en CSV.</translation>
    </message>
    <message>
        <source>A student&apos;s file, a folder of them, or a ZIP.</source>
        <translation>El archivo de un estudiante, una carpeta con varios o un ZIP.</translation>
    </message>
    <message>
        <source>A parameter, and its values.</source>
        <translation>Un parámetro y sus valores.</translation>
    </message>
    <message>
        <source>Print each equilibrium within the coordinates&apos; ranges, and whether it is stable, as CSV.</source>
        <translation>Escribe en CSV cada equilibrio dentro de los intervalos de las coordenadas, y si es estable.</translation>
    </message>
    <message>
        <source>Give --vary only once.</source>
        <translation>Indique --vary una sola vez.</translation>
    </message>
    <message>
        <source>%1 is searched from %2 to %3. Its keys min and max change that.</source>
        <translation>%1 se busca de %2 a %3. Sus claves min y max lo cambian.</translation>
    </message>
    <message>
        <source>Some equilibria form a line or a surface. One row, which counts as not stable, stands for them.</source>
        <translation>Algunos equilibrios forman una línea o una superficie. Los representa una fila, que cuenta como no estable.</translation>
    </message>
    <message>
        <source>Friction is left out. With it, the system can rest at other places too.</source>
        <translation>Se omite el rozamiento. Con él, el sistema puede reposar también en otros lugares.</translation>
    </message>
    <message>
        <source>With the dissipation and all forces that are free of t: print each growth rate and frequency.</source>
        <translation>Con la disipación y todas las fuerzas sin t: escribe cada tasa de crecimiento y frecuencia.</translation>
    </message>
    <message>
        <source>Choose one of its tables with --table: %1.</source>
        <translation>Elija una de sus tablas con --table: %1.</translation>
    </message>
    <message>
        <source>The column has no unit. If it is in degrees, scale the formula, as in theta/deg.</source>
        <translation>La columna no tiene unidad. Si está en grados, escale la fórmula, como en theta/deg.</translation>
    </message>
    <message>
        <source>The column of the times, where that is in doubt.</source>
        <translation>La columna de los tiempos, si hay duda.</translation>
    </message>
    <message>
        <source>Their unit, in place of the header&apos;s: s, ms, us, ns, min or h.</source>
        <translation>Su unidad, en lugar de la del encabezado: s, ms, us, ns, min o h.</translation>
    </message>
    <message>
        <source>A sheet of the workbook, or a file in the archive.</source>
        <translation>Una hoja del libro, o un archivo del ZIP.</translation>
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
        <translation>Lagrange Lab: un laboratorio de mecánica clásica.

  lagrange-lab [ARCHIVO]                   abre la ventana
  lagrange-lab run ARCHIVO                 simula y escribe las muestras en CSV
  lagrange-lab results ARCHIVO             simula y escribe los resultados
  lagrange-lab questions ARCHIVO           escribe las soluciones y corrige
  lagrange-lab assign ARCHIVO --roster …   escribe la tarea de cada estudiante
  lagrange-lab grade ARCHIVO ENTREGA…      corrige las entregas
  lagrange-lab solve ARCHIVO --free …      halla el valor que cumple un objetivo
  lagrange-lab ramps ARCHIVO               escribe los tiempos de las rampas
  lagrange-lab sweep ARCHIVO --vary …      simula muchos valores, o una sección
  lagrange-lab lyapunov ARCHIVO            escribe los exponentes de Liapunov
  lagrange-lab modes ARCHIVO               escribe los modos normales
  lagrange-lab equilibria ARCHIVO          escribe los equilibrios y su estabilidad
  lagrange-lab fit ARCHIVO DATOS …         ajusta valores a unas medidas
  lagrange-lab equations ARCHIVO           escribe las ecuaciones de movimiento
  lagrange-lab export ARCHIVO --to SALIDA  guarda imagen, animación o informe

Cada orden admite --help.</translation>
    </message>
    <message>
        <source>The parameter, start or start rate to find, and its range. May be repeated, with as many goals.</source>
        <translation>El parámetro, valor o velocidad inicial que se busca, y su intervalo. Puede repetirse, con otros tantos objetivos.</translation>
    </message>
    <message>
        <source>A condition in results, which changes between false and true.</source>
        <translation>Una condición sobre resultados, que cambia entre falsa y verdadera.</translation>
    </message>
    <message>
        <source>Give a --goal for each --free, or one --free and one of --maximise, --minimise and --border.</source>
        <translation>Indique un --goal por cada --free, o un --free y uno de --maximise, --minimise y --border.</translation>
    </message>
    <message>
        <source>The goal is also met at %1.</source>
        <translation>El objetivo también se cumple en %1.</translation>
    </message>
    <message>
        <source>Print the elements of an orbit under a force that goes as 1/r^2.</source>
        <translation>Imprimir los elementos de una órbita bajo una fuerza que va como 1/r^2.</translation>
    </message>
    <message>
        <source>Print the Euler-Lagrange equation of a stationary curve.</source>
        <translation>Imprimir la ecuación de Euler-Lagrange de una curva estacionaria.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>“%1” cannot be written: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>The answer holds %1&apos;&apos; itself. Solve for it first.</source>
        <translation>La respuesta contiene la propia %1&apos;&apos;. Despéjela primero.</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>orden %1</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>sin orden</translation>
    </message>
    <message>
        <source>%1 runs fail, and are marked ×.</source>
        <translation>%1 simulaciones fallan y se marcan con ×.</translation>
    </message>
    <message>
        <source>%1 of %2 runs over the range gave no value. %3</source>
        <translation>%1 de %2 simulaciones del intervalo no dieron ningún valor. %3</translation>
    </message>
    <message>
        <source>There the run reaches its duration before until turns true, so its results are not the ones asked for.</source>
        <translation>Ahí la simulación agota su duración antes de que se cumpla until, así que sus resultados no son los pedidos.</translation>
    </message>
    <message>
        <source>The goal has no finite value.</source>
        <translation>El objetivo no tiene un valor finito.</translation>
    </message>
    <message>
        <source>With %1 = %2: %3</source>
        <translation>Con %1 = %2: %3</translation>
    </message>
    <message>
        <source>The goal “%1” has no solution for %2 from %3 to %4. The nearest miss is at %2 = %5, where its left side is off by %6.</source>
        <translation>El objetivo «%1» no tiene solución para %2 entre %3 y %4. Lo más cercano es %2 = %5, donde su lado izquierdo se desvía en %6.</translation>
    </message>
    <message>
        <source>It jumps past the goal at %1 = %2.</source>
        <translation>Salta por encima del objetivo en %1 = %2.</translation>
    </message>
    <message>
        <source>The best value is at an end of the range, so there may be a better one beyond it.</source>
        <translation>El mejor valor está en un extremo del intervalo, así que puede haber uno mejor más allá.</translation>
    </message>
    <message>
        <source>A race has no results to solve for.</source>
        <translation>Una carrera no tiene resultados que resolver.</translation>
    </message>
    <message>
        <source>The range must rise, but it goes from %1 to %2.</source>
        <translation>El intervalo debe crecer, pero va de %1 a %2.</translation>
    </message>
    <message>
        <source>No equilibrium was found near the start: the forces that are free of t and of rates do not balance there.</source>
        <translation>No se halló ningún equilibrio cerca del inicio: las fuerzas que no dependen de t ni de las velocidades no se compensan ahí.</translation>
    </message>
    <message>
        <source>At the equilibrium some motion has no inertia, so it has no frequency. Choose coordinates that are not singular there.</source>
        <translation>En el equilibrio algún movimiento carece de inercia y, por tanto, de frecuencia. Elija coordenadas que no sean singulares ahí.</translation>
    </message>
    <message>
        <source>This needs a project with coordinates, and this one has ramps.</source>
        <translation>Esto necesita un proyecto con coordenadas, y este tiene rampas.</translation>
    </message>
    <message>
        <source>Orbits can be added only where x and y are coordinates or rates.</source>
        <translation>Solo se pueden añadir órbitas si x e y son coordenadas o velocidades.</translation>
    </message>
    <message>
        <source>Orbits at the same energy need energies, and a rate that is not drawn.</source>
        <translation>Las órbitas de igual energía necesitan energías y una velocidad que no se dibuje.</translation>
    </message>
    <message>
        <source>The energy does not reach %1 of the orbits&apos; places, marked ×.</source>
        <translation>La energía no alcanza %1 de los puntos de partida de las órbitas, marcados con ×.</translation>
    </message>
    <message>
        <source>No run meets the section between the time to skip and the duration.</source>
        <translation>Ninguna simulación corta la sección entre el tiempo omitido y la duración.</translation>
    </message>
    <message>
        <source>A spectrum needs at least 16 samples, each with a value.</source>
        <translation>Un espectro necesita al menos 16 muestras, todas con valor.</translation>
    </message>
    <message>
        <source>“%1” is constant, so it has no spectrum.</source>
        <translation>«%1» es constante, así que no tiene espectro.</translation>
    </message>
    <message>
        <source>The measured period is %1 s.</source>
        <translation>El periodo medido es de %1 s.</translation>
    </message>
    <message>
        <source>No period is found: the crossings of the mean do not repeat.</source>
        <translation>No se halla ningún periodo: los cruces por la media no se repiten.</translation>
    </message>
    <message>
        <source>The resolution is %1 Hz.</source>
        <translation>La resolución es de %1 Hz.</translation>
    </message>
    <message>
        <source>The sum is %1 1/s. Over the second half of the run, the estimates stay within %2 of their last values.</source>
        <translation>La suma es %1 1/s. En la segunda mitad de la simulación, las estimaciones no se apartan más de %2 de sus valores finales.</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>inestable</translation>
    </message>
    <message>
        <source>The equilibrium is at %1.</source>
        <translation>El equilibrio está en %1.</translation>
    </message>
    <message>
        <source>It rests on %1.</source>
        <translation>Reposa sobre %1.</translation>
    </message>
    <message>
        <source>A range runs from the lower value to the higher.</source>
        <translation>Un intervalo va del valor menor al mayor.</translation>
    </message>
    <message>
        <source>This must be a whole number from 2 to %1.</source>
        <translation>Debe ser un número entero de 2 a %1.</translation>
    </message>
    <message>
        <source>The time to skip is %1, but must lie from 0 to the duration, %2.</source>
        <translation>El tiempo omitido es %1, pero debe estar entre 0 y la duración, %2.</translation>
    </message>
    <message>
        <source>%1 of %2 runs fail, and are marked ×. The first: %3</source>
        <translation>%1 de %2 simulaciones fallan y se marcan con ×. La primera: %3</translation>
    </message>
    <message>
        <source>%1 of %2 runs have less than two periods after the time to skip, and are marked ×.</source>
        <translation>%1 de %2 simulaciones tienen menos de dos periodos tras el tiempo omitido y se marcan con ×.</translation>
    </message>
    <message>
        <source>%1 of %2 runs have not settled: their last two periods differ by more than 0.1%. A longer duration may help.</source>
        <translation>%1 de %2 simulaciones no se han estabilizado: sus dos últimos periodos difieren en más del 0,1 %. Puede ayudar una duración mayor.</translation>
    </message>
    <message>
        <source>This must be greater than 0, but it is %1.</source>
        <translation>Debe ser mayor que 0, pero es %1.</translation>
    </message>
    <message>
        <source>Each run would give %1 rows, and the limit is %2.</source>
        <translation>Cada simulación daría %1 filas, y el límite es %2.</translation>
    </message>
    <message>
        <source>There would be %1 runs, and the limit is %2.</source>
        <translation>Serían %1 simulaciones, y el límite es %2.</translation>
    </message>
    <message>
        <source>“%1” is set twice.</source>
        <translation>«%1» se asigna dos veces.</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>cruce</translation>
    </message>
    <message>
        <source>The period is %1 here, which gives no rows or too many.</source>
        <translation>Aquí el periodo es %1, lo que no da ninguna fila o da demasiadas.</translation>
    </message>
    <message>
        <source>The run gives more rows than the limit of %1.</source>
        <translation>La simulación da más filas que el límite de %1.</translation>
    </message>
    <message>
        <source>At t = %1 neighbouring motions part or merge at a stroke, as at a grazing or plastic impact, so the exponents are not defined.</source>
        <translation>En t = %1 los movimientos vecinos se separan o se unen de golpe, como en un choque rasante o plástico, así que los exponentes no están definidos.</translation>
    </message>
    <message>
        <source>By t = %1 something rests or sticks. Neighbouring motions merge there, so the exponents are not defined.</source>
        <translation>Para t = %1 algo reposa o se adhiere. Ahí los movimientos vecinos se unen, así que los exponentes no están definidos.</translation>
    </message>
    <message>
        <source>A trigger changes the system or its state at a stroke, so the exponents are not defined. Remove the triggers.</source>
        <translation>Un disparador cambia de golpe el sistema o su estado, así que los exponentes no están definidos. Quite los disparadores.</translation>
    </message>
    <message>
        <source>The constraint “%1” holds rates, so the state does not have two dimensions for each degree of freedom. If it can be integrated, write it in the coordinates.</source>
        <translation>La ligadura «%1» contiene velocidades, así que el estado no tiene dos dimensiones por grado de libertad. Si es integrable, escríbala en las coordenadas.</translation>
    </message>
    <message>
        <source>The constraints leave no degree of freedom.</source>
        <translation>Las ligaduras no dejan ningún grado de libertad.</translation>
    </message>
    <message>
        <source>Nothing is left of the run after the time to skip.</source>
        <translation>No queda nada de la simulación tras el tiempo omitido.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>The equations need more than %1 operations, which is the limit.</source>
        <translation>Las ecuaciones necesitan más de %1 operaciones, que es el límite.</translation>
    </message>
    <message>
        <source>The sign “%1” has no meaning in a formula.</source>
        <translation>El signo «%1» no significa nada en una fórmula.</translation>
    </message>
    <message>
        <source>The number %1 is too large or too small to compute with.</source>
        <translation>El número %1 es demasiado grande o demasiado pequeño para calcular con él.</translation>
    </message>
    <message>
        <source>Write a rate with a prime, as x&apos;, in place of a dot above the letter.</source>
        <translation>Escriba una derivada temporal con prima, como x&apos;, y no con un punto sobre la letra.</translation>
    </message>
    <message>
        <source>The formula is empty.</source>
        <translation>La fórmula está vacía.</translation>
    </message>
    <message>
        <source>The formula is nested more than %1 levels deep. Name its parts under [definitions].</source>
        <translation>La fórmula tiene más de %1 niveles de anidamiento. Dé nombre a sus partes en [definitions].</translation>
    </message>
    <message>
        <source>A comma is not a decimal point in a formula. Write %1 in place of %2.</source>
        <translation>En una fórmula la coma no es el signo decimal. Escriba %1 en lugar de %2.</translation>
    </message>
    <message>
        <source>The formula ends too soon: something must follow “%1”.</source>
        <translation>La fórmula termina antes de tiempo: falta algo tras «%1».</translation>
    </message>
    <message>
        <source>The bracket “)” has no “(” before it, or nothing inside it.</source>
        <translation>Al paréntesis «)» le falta su «(», o no contiene nada.</translation>
    </message>
    <message>
        <source>A comparison stands only in a condition, such as when or until. In a formula, step(a - b) is 1 where a &gt;= b.</source>
        <translation>Una comparación solo va en una condición, como when o until. En una fórmula, step(a - b) vale 1 si a &gt;= b.</translation>
    </message>
    <message>
        <source>This is a formula, not an equation. Write only what stands on the right of “=”.</source>
        <translation>Esto es una fórmula, no una ecuación. Escriba solo lo que va a la derecha de «=».</translation>
    </message>
    <message>
        <source>“%1” cannot stand here.</source>
        <translation>«%1» no puede ir aquí.</translation>
    </message>
    <message>
        <source>A condition compares two formulas with &lt; or &gt;, as in y &lt; 0. It acts at the instant when it turns true.</source>
        <translation>Una condición compara dos fórmulas con &lt; o &gt;, como en y &lt; 0. Actúa en el instante en que pasa a cumplirse.</translation>
    </message>
    <message>
        <source>“/%1%2” is ambiguous. Write /(%1 %2) to divide by both, or /%1 %2 to multiply by the second.</source>
        <translation>«/%1%2» es ambiguo. Escriba /(%1 %2) para dividir entre ambos, o /%1 %2 para multiplicar por el segundo.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write it as one plain number, or put * between the two.</source>
        <translation>«%1» es ambiguo. Escríbalo como un solo número, o ponga * entre los dos.</translation>
    </message>
    <message>
        <source>“^%1%2” is ambiguous. Write ^(%1 %2) if both are in the exponent, or ^%1 %2 if only the first is.</source>
        <translation>«^%1%2» es ambiguo. Escriba ^(%1 %2) si ambos van en el exponente, o ^%1 %2 si solo va el primero.</translation>
    </message>
    <message>
        <source>A prime follows a name or a bracket. Write x&apos;^2 or (x^2)&apos;.</source>
        <translation>La prima sigue a un nombre o a un paréntesis. Escriba x&apos;^2 o (x^2)&apos;.</translation>
    </message>
    <message>
        <source>The bracket “(” is never closed.</source>
        <translation>El paréntesis «(» no se cierra.</translation>
    </message>
    <message>
        <source>The name of one frame belongs in the square brackets, as in tip.x[box].</source>
        <translation>Entre los corchetes va el nombre de un marco, como en tip.x[box].</translation>
    </message>
    <message>
        <source>Write the power after the brackets, as %1(x)^n.</source>
        <translation>Escriba la potencia tras el paréntesis, como %1(x)^n.</translation>
    </message>
    <message>
        <source>“%1^-1” is ambiguous. Write 1/%1(x) for the reciprocal, or name the inverse function, such as asin.</source>
        <translation>«%1^-1» es ambiguo. Escriba 1/%1(x) para el recíproco, o nombre la función inversa, como asin.</translation>
    </message>
    <message>
        <source>The function %1 needs brackets, as in %1(x).</source>
        <translation>La función %1 necesita paréntesis, como en %1(x).</translation>
    </message>
    <message>
        <source>min and max compare two values. For the extreme over the run, write lowest(…) or highest(…).</source>
        <translation>min y max comparan dos valores. Para el extremo de toda la simulación, escriba lowest(…) o highest(…).</translation>
    </message>
    <message>
        <source>The function %1 takes one value.</source>
        <translation>La función %1 toma un valor.</translation>
    </message>
    <message>
        <source>The function %1 takes two values, with a comma between them.</source>
        <translation>La función %1 toma dos valores, separados por una coma.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous. Write %2 or %3.</source>
        <translation>«%1» es ambiguo. Escriba %2 o %3.</translation>
    </message>
    <message>
        <source>The measurements do not depend on %1, so its value means nothing.</source>
        <translation>Las medidas no dependen de %1, así que su valor no significa nada.</translation>
    </message>
    <message>
        <source>%1 cannot be told apart: the measurements fix only a combination of them. Free one fewer.</source>
        <translation>No se pueden distinguir %1: las medidas solo fijan una combinación de ellos. Libere uno menos.</translation>
    </message>
    <message>
        <source>The motion is chaotic or unstable here, so the values may be far off. Fit a shorter span of time.</source>
        <translation>Aquí el movimiento es caótico o inestable, así que los valores pueden errar mucho. Ajuste un intervalo de tiempo más corto.</translation>
    </message>
    <message>
        <source>The fit fails: it leaves a residual of %1, where the measurements vary by %2. Check the model, the units and the first guesses.</source>
        <translation>El ajuste falla: deja un residuo de %1, cuando las medidas varían en %2. Revise el modelo, las unidades y las estimaciones iniciales.</translation>
    </message>
    <message>
        <source>There must be more measured points than free values, but there are %1.</source>
        <translation>Debe haber más puntos medidos que valores libres, pero hay %1.</translation>
    </message>
    <message>
        <source>Line %1 has more numbers than the header on line %2 has names. Where commas are decimal signs, separate the cells with semicolons or tabs.</source>
        <translation>La línea %1 tiene más números que nombres el encabezado de la línea %2. Si las comas son decimales, separe las celdas con punto y coma o tabuladores.</translation>
    </message>
    <message>
        <source>The words of the header on line %1 do not match the columns. Separate the cells with tabs.</source>
        <translation>Las palabras del encabezado de la línea %1 no casan con las columnas. Separe las celdas con tabuladores.</translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation>Hay más columnas que el límite de %1.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>El archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>There are more cells than the limit of %1.</source>
        <translation>Hay más celdas que el límite de %1.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the others. Is one of its commas a decimal sign?</source>
        <translation>La línea %1 tiene más celdas que las demás. ¿Es decimal alguna de sus comas?</translation>
    </message>
    <message>
        <source>The formula has no value at t = %1.</source>
        <translation>La fórmula no tiene valor en t = %1.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”: %2. Give one&apos;s run label or its number.</source>
        <translation>Varias columnas se llaman «%1»: %2. Indique la etiqueta de serie o el número de una.</translation>
    </message>
    <message>
        <source>No column is called “%1”. Those with numbers are: %2.</source>
        <translation>Ninguna columna se llama «%1». Las que tienen números son: %2.</translation>
    </message>
    <message>
        <source>The column “%1” has a point on line %2 and a comma on line %3, so its decimal sign is not clear.</source>
        <translation>La columna «%1» tiene un punto en la línea %2 y una coma en la línea %3, así que su signo decimal no está claro.</translation>
    </message>
    <message>
        <source>“%1” is the column of the times. Name the times&apos; column t or Time, or put it first.</source>
        <translation>«%1» es la columna de los tiempos. Llame t o Time a la columna de los tiempos, o póngala la primera.</translation>
    </message>
    <message>
        <source>The time goes back on line %1. If the file has several runs below one another, keep one of them.</source>
        <translation>El tiempo retrocede en la línea %1. Si el archivo tiene varias series seguidas, conserve solo una.</translation>
    </message>
    <message>
        <source>The column “%1” has no numbers at times from 0 on.</source>
        <translation>La columna «%1» no tiene números para tiempos a partir de 0.</translation>
    </message>
    <message>
        <source>%1 of %2 rows are skipped, since they have no number for “%3” or no time from 0 on. The first is line %4.</source>
        <translation>Se omiten %1 de %2 filas, porque no tienen número para «%3» o un tiempo a partir de 0. La primera es la línea %4.</translation>
    </message>
    <message>
        <source>“%1” has text in place of a number on line %2.</source>
        <translation>«%1» tiene texto en lugar de un número en la línea %2.</translation>
    </message>
    <message>
        <source>The times are in %1, and are turned into seconds.</source>
        <translation>Los tiempos están en %1 y se pasan a segundos.</translation>
    </message>
    <message>
        <source>An impact at %1</source>
        <translation>Un choque en %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Marcos</translation>
    </message>
    <message>
        <source>Each transform takes a point from a frame to its parent. Their products place each frame in the world.</source>
        <translation>Cada transformación lleva un punto de un marco a su marco padre. Sus productos sitúan cada marco en el mundo.</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energías</translation>
    </message>
    <message>
        <source>Lagrange&apos;s equation for %1</source>
        <translation>Ecuación de Lagrange para %1</translation>
    </message>
    <message>
        <source>The forces of constraints and contacts are still to be added on the right.</source>
        <translation>Falta añadir a la derecha las fuerzas de ligadura y de contacto.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Ligaduras</translation>
    </message>
    <message>
        <source>Each acts on a coordinate with its multiplier λ times one of these derivatives.</source>
        <translation>Cada una actúa sobre una coordenada con su multiplicador λ por una de estas derivadas.</translation>
    </message>
    <message>
        <source>Equation of motion</source>
        <translation>Ecuación de movimiento</translation>
    </message>
    <message>
        <source>Equations of motion</source>
        <translation>Ecuaciones de movimiento</translation>
    </message>
    <message>
        <source>Each contact&apos;s friction F adds F ∂s/∂q′, where s is its slip.</source>
        <translation>El rozamiento F de cada contacto añade F ∂s/∂q′, donde s es su deslizamiento.</translation>
    </message>
    <message>
        <source>A contact&apos;s force λ is 0 unless the contact is at rest, and is never negative.</source>
        <translation>La fuerza λ de un contacto es 0 salvo que esté en reposo, y nunca es negativa.</translation>
    </message>
    <message>
        <source>Mass-matrix form</source>
        <translation>Forma con matriz de masas</translation>
    </message>
    <message>
        <source>The forces of constraints and contacts add to the right side.</source>
        <translation>Las fuerzas de ligadura y de contacto se suman al lado derecho.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>At an impact the coordinates stay, and an impulse P makes each momentum jump:</source>
        <translation>En un choque las coordenadas no cambian, y un impulso P hace saltar cada momento:</translation>
    </message>
    <message>
        <source>Its size follows from the restitution e, by which the gap opens again:</source>
        <translation>Su tamaño se sigue de la restitución e, con la que la holgura vuelve a abrirse:</translation>
    </message>
    <message>
        <source>For e = 1 that is the energy condition: the Hamiltonian changes only by the work of a wall that moves.</source>
        <translation>Para e = 1 esa es la condición de la energía: el hamiltoniano solo cambia por el trabajo de una pared que se mueve.</translation>
    </message>
    <message>
        <source>The constraints add impulses of their own, which keep them true.</source>
        <translation>Las ligaduras añaden sus propios impulsos, que hacen que se sigan cumpliendo.</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>En %1:</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>While a slip s is not 0, friction acts against it, in proportion to the normal force λ:</source>
        <translation>Mientras el deslizamiento s no es 0, el rozamiento se le opone, en proporción a la fuerza normal λ:</translation>
    </message>
    <message>
        <source>It sticks, with whatever force keeps s at 0, as long as that force is within its limit:</source>
        <translation>Se adhiere, con la fuerza que mantenga s en 0, mientras esa fuerza no supere su límite:</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Disparadores</translation>
    </message>
    <message>
        <source>%1 acts when this turns true:</source>
        <translation>%1 actúa cuando esto pasa a cumplirse:</translation>
    </message>
    <message>
        <source>It releases %1, whose force is 0 from then on.</source>
        <translation>Suelta %1, cuya fuerza es 0 desde entonces.</translation>
    </message>
    <message>
        <source>It engages %1, by a plastic impact. Until then its force is 0.</source>
        <translation>Activa %1 mediante un choque plástico. Hasta entonces su fuerza es 0.</translation>
    </message>
    <message>
        <source>Momenta and Hamiltonian</source>
        <translation>Momentos y hamiltoniano</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because the Lagrangian depends on time.</source>
        <translation>El hamiltoniano no se conserva, porque el lagrangiano depende del tiempo.</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because dissipation or applied forces do work.</source>
        <translation>El hamiltoniano no se conserva, porque la disipación o las fuerzas aplicadas realizan trabajo.</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved while something slides against friction.</source>
        <translation>El hamiltoniano no se conserva mientras algo desliza con rozamiento.</translation>
    </message>
    <message>
        <source>The Hamiltonian is not conserved, because a constraint or wall moves, and so does work.</source>
        <translation>El hamiltoniano no se conserva, porque una ligadura o una pared se mueve y realiza trabajo.</translation>
    </message>
    <message>
        <source>What is conserved</source>
        <translation>Qué se conserva</translation>
    </message>
    <message>
        <source>This holds between triggers, which may change any of it.</source>
        <translation>Esto vale entre disparadores, que pueden cambiarlo todo.</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>constante</translation>
    </message>
    <message>
        <source>The coordinate %1 is cyclic: the Lagrangian does not hold it, and no force acts on it.</source>
        <translation>La coordenada %1 es cíclica: el lagrangiano no la contiene y ninguna fuerza actúa sobre ella.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is conserved between impacts, and through elastic ones.</source>
        <translation>Nada depende del tiempo ni disipa, así que el hamiltoniano se conserva entre choques y en los elásticos.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is conserved.</source>
        <translation>Nada depende del tiempo ni disipa, así que el hamiltoniano se conserva.</translation>
    </message>
    <message>
        <source>The derivation is shown for up to %1 coordinates. The command “lagrange-lab equations” prints the equations of larger systems.</source>
        <translation>La deducción se muestra hasta con %1 coordenadas. La orden «lagrange-lab equations» escribe las ecuaciones de sistemas mayores.</translation>
    </message>
    <message>
        <source>“%1” changes during the run, but this value must be a number or a formula of parameters.</source>
        <translation>«%1» cambia durante la simulación, pero este valor debe ser un número o una fórmula de parámetros.</translation>
    </message>
    <message>
        <source>“%1” changes during the run, and a result is one number. Write final(%1), highest(%1), lowest(%1) or integral(%1).</source>
        <translation>«%1» cambia durante la simulación, y un resultado es un solo número. Escriba final(%1), highest(%1), lowest(%1) o integral(%1).</translation>
    </message>
    <message>
        <source>“%1” cannot stand here: this formula may depend on the coordinates and t, but not on rates or forces.</source>
        <translation>«%1» no puede ir aquí: esta fórmula puede depender de las coordenadas y de t, pero no de velocidades ni de fuerzas.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here: accelerations and constraint forces are results, which only outputs, charts and the scene can use.</source>
        <translation>«%1» no puede ir aquí: las aceleraciones y las fuerzas de ligadura son resultados, que solo pueden usar las salidas, las gráficas y la escena.</translation>
    </message>
    <message>
        <source>Definitions and frames are nested here more deeply than the limit of %1 levels.</source>
        <translation>Aquí las definiciones y los marcos se anidan más que el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>%1(…) cannot stand inside another of its kind.</source>
        <translation>%1(…) no puede ir dentro de otra función de su clase.</translation>
    </message>
    <message>
        <source>The rate of an acceleration or of a force is not available.</source>
        <translation>No se dispone de la derivada de una aceleración o de una fuerza.</translation>
    </message>
    <message>
        <source>This divides by zero.</source>
        <translation>Esto divide entre cero.</translation>
    </message>
    <message>
        <source>“%1” belongs to a twin. Only outputs, charts and the scene can use it.</source>
        <translation>«%1» pertenece a un gemelo. Solo pueden usarlo las salidas, las gráficas y la escena.</translation>
    </message>
    <message>
        <source>result %1</source>
        <translation>resultado %1</translation>
    </message>
    <message>
        <source>These depend on one another in a circle: %1.</source>
        <translation>Estos dependen unos de otros en círculo: %1.</translation>
    </message>
    <message>
        <source>There is no frame called “%1”.</source>
        <translation>No hay ningún marco llamado «%1».</translation>
    </message>
    <message>
        <source>There is no frame called “%1”. Did you mean “%2”?</source>
        <translation>No hay ningún marco llamado «%1». ¿Quería decir «%2»?</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>marco %1</translation>
    </message>
    <message>
        <source>“%1” is not available here. Outputs and charts can use the energies that [dynamics] gives.</source>
        <translation>«%1» no está disponible aquí. Las salidas y las gráficas pueden usar las energías que da [dynamics].</translation>
    </message>
    <message>
        <source>“%1” is not defined. Did you mean “%2”? A space separates names that are multiplied.</source>
        <translation>«%1» no está definido. ¿Quería decir «%2»? Un espacio separa los nombres que se multiplican.</translation>
    </message>
    <message>
        <source>The result “%1” is known only after the run, so it cannot stand here.</source>
        <translation>El resultado «%1» solo se conoce tras la simulación, así que no puede ir aquí.</translation>
    </message>
    <message>
        <source>“e” is not defined. For the exponential function, write exp(x).</source>
        <translation>«e» no está definido. Para la función exponencial, escriba exp(x).</translation>
    </message>
    <message>
        <source>“%1” is not defined. Did you mean “%2”?</source>
        <translation>«%1» no está definido. ¿Quería decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” is not a parameter, a coordinate or a coordinate&apos;s rate.</source>
        <translation>«%1» no es un parámetro, una coordenada ni la velocidad de una coordenada.</translation>
    </message>
    <message>
        <source>“%1” is not a parameter, a coordinate or a coordinate&apos;s rate. Did you mean “%2”?</source>
        <translation>«%1» no es un parámetro, una coordenada ni la velocidad de una coordenada. ¿Quería decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” does not depend on any coordinate, so no force can make it hold.</source>
        <translation>«%1» no depende de ninguna coordenada, así que ninguna fuerza puede hacer que se cumpla.</translation>
    </message>
    <message>
        <source>The constraint “%1” must be linear in the rates, as x&apos; = R phi&apos; is.</source>
        <translation>La ligadura «%1» debe ser lineal en las velocidades, como x&apos; = R phi&apos;.</translation>
    </message>
    <message>
        <source>The slip of “%1” must hold rates and be linear in them, as x&apos; - R phi&apos; is.</source>
        <translation>El deslizamiento de «%1» debe contener velocidades y ser lineal en ellas, como x&apos; - R phi&apos;.</translation>
    </message>
    <message>
        <source>The coordinate %1 has no inertia: the kinetic energy needs a term such as 1/2 m %1&apos;^2.</source>
        <translation>La coordenada %1 no tiene inercia: la energía cinética necesita un término como 1/2 m %1&apos;^2.</translation>
    </message>
    <message>
        <source>a pure number</source>
        <translation>un número puro</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>una magnitud en %1</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 es</translation>
    </message>
    <message>
        <source>The unit “%1” is only a label, and is not converted: angles are in radians. Write 30 deg as the value, and rad as the unit.</source>
        <translation>La unidad «%1» es solo una etiqueta y no se convierte: los ángulos van en radianes. Escriba 30 deg como valor y rad como unidad.</translation>
    </message>
    <message>
        <source>The unit “%1” is only a label, and is not converted: %2 is used just as it stands. Give it in SI units, or all else in units that match.</source>
        <translation>La unidad «%1» es solo una etiqueta y no se convierte: %2 se usa tal cual. Délo en unidades del SI, o todo lo demás en unidades acordes.</translation>
    </message>
    <message>
        <source>The units do not fit: “%1” is %2, but “%3” is %4.</source>
        <translation>Las unidades no casan: «%1» es %2, pero «%3» es %4.</translation>
    </message>
    <message>
        <source>The units do not fit: %1 takes a pure number, but “%2” is %3.</source>
        <translation>Las unidades no casan: %1 toma un número puro, pero «%2» es %3.</translation>
    </message>
    <message>
        <source>an exponent</source>
        <translation>un exponente</translation>
    </message>
    <message>
        <source>The units do not fit: “%1” is %2, but %3 %4.</source>
        <translation>Las unidades no casan: «%1» es %2, pero %3 %4.</translation>
    </message>
    <message>
        <source>an energy is</source>
        <translation>una energía es</translation>
    </message>
    <message>
        <source>the dissipation is</source>
        <translation>la disipación es</translation>
    </message>
    <message>
        <source>gravity is</source>
        <translation>la gravedad es</translation>
    </message>
    <message>
        <source>a force on %1 is</source>
        <translation>una fuerza sobre %1 es</translation>
    </message>
    <message>
        <source>a place is</source>
        <translation>una posición es</translation>
    </message>
    <message>
        <source>an angle is</source>
        <translation>un ángulo es</translation>
    </message>
    <message>
        <source>a mass is</source>
        <translation>una masa es</translation>
    </message>
    <message>
        <source>a moment of inertia is</source>
        <translation>un momento de inercia es</translation>
    </message>
    <message>
        <source>Written out, an equation would have more than %1 symbols, which is the limit. The system can still be run.</source>
        <translation>Desarrollada, una ecuación tendría más de %1 símbolos, que es el límite. Aun así, el sistema se puede simular.</translation>
    </message>
    <message>
        <source>An analysis&apos;s name has from 1 to 60 characters.</source>
        <translation>El nombre de un análisis tiene de 1 a 60 caracteres.</translation>
    </message>
    <message>
        <source>Give either “every”, a period, or “when”, a formula that rises through 0.</source>
        <translation>Indique «every», un periodo, o bien «when», una fórmula que pasa por 0 subiendo.</translation>
    </message>
    <message>
        <source>There are more analyses than the limit of %1.</source>
        <translation>Hay más análisis que el límite de %1.</translation>
    </message>
    <message>
        <source>Another chart or analysis is already called “%1”.</source>
        <translation>Ya hay otra gráfica u otro análisis llamado «%1».</translation>
    </message>
    <message>
        <source>There are %1 entries here, and the limit is %2.</source>
        <translation>Aquí hay %1 entradas, y el límite es %2.</translation>
    </message>
    <message>
        <source>A name has from 1 to 60 characters.</source>
        <translation>Un nombre tiene de 1 a 60 caracteres.</translation>
    </message>
    <message>
        <source>The name “%1” is already used on line %2.</source>
        <translation>El nombre «%1» ya se usa en la línea %2.</translation>
    </message>
    <message>
        <source>The entry to be changed is no longer in the file.</source>
        <translation>La entrada que se iba a cambiar ya no está en el archivo.</translation>
    </message>
    <message>
        <source>Each coordinate has one already. Add a coordinate first.</source>
        <translation>Cada coordenada ya tiene una. Añada antes una coordenada.</translation>
    </message>
    <message>
        <source>The key “%1” is not known. Did you mean “%2”?</source>
        <translation>No se conoce la clave «%1». ¿Quería decir «%2»?</translation>
    </message>
    <message>
        <source>The key “%1” belongs at the top of the file, above the first [heading].</source>
        <translation>La clave «%1» va al principio del archivo, antes del primer [encabezado].</translation>
    </message>
    <message>
        <source>The key “%1” is not known. The keys here are: %2.</source>
        <translation>No se conoce la clave «%1». Aquí las claves son: %2.</translation>
    </message>
    <message>
        <source>A table is expected here, written under a [heading] or as { key = value }.</source>
        <translation>Aquí se espera una tabla, escrita bajo un [encabezado] o como { clave = valor }.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Falta la clave «%1».</translation>
    </message>
    <message>
        <source>Each of these needs a heading in double brackets: [[%1]].</source>
        <translation>Cada una de estas entradas necesita un encabezado entre corchetes dobles: [[%1]].</translation>
    </message>
    <message>
        <source>A list in square brackets is expected here.</source>
        <translation>Aquí se espera una lista entre corchetes.</translation>
    </message>
    <message>
        <source>Text in quotation marks is expected here.</source>
        <translation>Aquí se espera un texto entre comillas.</translation>
    </message>
    <message>
        <source>Either true or false is expected here, without quotation marks.</source>
        <translation>Aquí se espera true o false, sin comillas.</translation>
    </message>
    <message>
        <source>A finite number, or a formula in quotation marks, is expected here.</source>
        <translation>Aquí se espera un número finito, o una fórmula entre comillas.</translation>
    </message>
    <message>
        <source>Two values are expected here, in square brackets.</source>
        <translation>Aquí se esperan dos valores, entre corchetes.</translation>
    </message>
    <message>
        <source>Two or three values are expected here: [x, y] or [x, y, z].</source>
        <translation>Aquí se esperan dos o tres valores: [x, y] o [x, y, z].</translation>
    </message>
    <message>
        <source>A key with a dot in it needs quotation marks, as &quot;B.x&quot;.</source>
        <translation>Una clave que contiene un punto necesita comillas, como &quot;B.x&quot;.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation>El archivo no es texto UTF-8. Guárdelo de nuevo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>A preset sets what has a slider, and “%1” has none.</source>
        <translation>Un preajuste fija lo que tiene deslizador, y «%1» no lo tiene.</translation>
    </message>
    <message>
        <source>A preset sets what has a slider, and “%1” has none. Did you mean “%2”?</source>
        <translation>Un preajuste fija lo que tiene deslizador, y «%1» no lo tiene. ¿Quería decir «%2»?</translation>
    </message>
    <message>
        <source>There is no preset “%1”, and this file has none.</source>
        <translation>No hay ningún preajuste «%1»; este archivo no tiene ninguno.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: “%2”.</source>
        <translation>No hay ningún preajuste «%1». Los preajustes son: «%2».</translation>
    </message>
    <message>
        <source>A path&apos;s name has from 1 to 60 characters.</source>
        <translation>El nombre de un trayecto tiene de 1 a 60 caracteres.</translation>
    </message>
    <message>
        <source>A spline has at most %1 points.</source>
        <translation>Un spline tiene como máximo %1 puntos.</translation>
    </message>
    <message>
        <source>A file has either [coordinates] or [ramps], and “%1” belongs with coordinates.</source>
        <translation>Un archivo tiene [coordinates] o [ramps], y «%1» va con las coordenadas.</translation>
    </message>
    <message>
        <source>There are more paths than the limit of %1.</source>
        <translation>Hay más trayectos que el límite de %1.</translation>
    </message>
    <message>
        <source>There is nothing to race: add a path under [[ramps.paths]].</source>
        <translation>No hay nada que compita: añada un trayecto en [[ramps.paths]].</translation>
    </message>
    <message>
        <source>“%1” cannot be a name. Use letters, digits and _, starting with a letter.</source>
        <translation>«%1» no puede ser un nombre. Use letras, cifras y _, empezando por una letra.</translation>
    </message>
    <message>
        <source>The name “%1” is taken: t, pi, deg and the functions keep their meanings. Choose another.</source>
        <translation>El nombre «%1» está ocupado: t, pi, deg y las funciones conservan su significado. Elija otro.</translation>
    </message>
    <message>
        <source>The format is a whole number, from 1.</source>
        <translation>El formato es un número entero, a partir de 1.</translation>
    </message>
    <message>
        <source>This file has format %1, from a later release. This program reads up to format %2.</source>
        <translation>Este archivo tiene el formato %1, de una versión posterior. Este programa lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>“%1” is not a coordinate. The coordinates are: %2.</source>
        <translation>«%1» no es una coordenada. Las coordenadas son: %2.</translation>
    </message>
    <message>
        <source>Give either a lagrangian, or kinetic and potential, not both.</source>
        <translation>Indique lagrangian, o bien kinetic y potential, pero no ambas cosas.</translation>
    </message>
    <message>
        <source>[accelerations] replaces [dynamics] and [forces]. Give one or the other.</source>
        <translation>[accelerations] sustituye a [dynamics] y [forces]. Indique lo uno o lo otro.</translation>
    </message>
    <message>
        <source>The acceleration of %1 is missing.</source>
        <translation>Falta la aceleración de %1.</translation>
    </message>
    <message>
        <source>A frame&apos;s mass or inertia has no effect beside [accelerations]. Remove it, or use [dynamics].</source>
        <translation>La masa o la inercia de un marco no tiene efecto junto a [accelerations]. Quítela, o use [dynamics].</translation>
    </message>
    <message>
        <source>Friction needs a slip: the speed at which “%1” slides, such as slip = &quot;x&apos;&quot;.</source>
        <translation>El rozamiento necesita la velocidad a la que desliza «%1», como slip = &quot;x&apos;&quot;.</translation>
    </message>
    <message>
        <source>“%1” is not a constraint, and this file has none.</source>
        <translation>«%1» no es una ligadura; este archivo no tiene ninguna.</translation>
    </message>
    <message>
        <source>“%1” is not a constraint. The constraints are: %2.</source>
        <translation>«%1» no es una ligadura. Las ligaduras son: %2.</translation>
    </message>
    <message>
        <source>There are more coordinates than the limit of %1.</source>
        <translation>Hay más coordenadas que el límite de %1.</translation>
    </message>
    <message>
        <source>There are more twins than the limit of %1.</source>
        <translation>Hay más gemelos que el límite de %1.</translation>
    </message>
    <message>
        <source>A frame is already called “%1”. Give the twin another name.</source>
        <translation>Ya hay un marco llamado «%1». Dé otro nombre al gemelo.</translation>
    </message>
    <message>
        <source>A rope takes either from and to, or at least two points.</source>
        <translation>Una cuerda necesita from y to, o al menos dos puntos.</translation>
    </message>
    <message>
        <source>A chart draws from 1 to %1 formulas.</source>
        <translation>Una gráfica dibuja de 1 a %1 fórmulas.</translation>
    </message>
    <message>
        <source>There are more charts than the limit of %1.</source>
        <translation>Hay más gráficas que el límite de %1.</translation>
    </message>
    <message>
        <source>The version of the file format.</source>
        <translation>La versión del formato de archivo.</translation>
    </message>
    <message>
        <source>The name of the experiment.</source>
        <translation>El nombre del experimento.</translation>
    </message>
    <message>
        <source>Markdown, shown beside the experiment.</source>
        <translation>Markdown, que se muestra junto al experimento.</translation>
    </message>
    <message>
        <source>Constants, each with a slider.</source>
        <translation>Constantes, cada una con su deslizador.</translation>
    </message>
    <message>
        <source>What moves, and where it starts.</source>
        <translation>Qué se mueve y dónde empieza.</translation>
    </message>
    <message>
        <source>The energies.</source>
        <translation>Las energías.</translation>
    </message>
    <message>
        <source>Generalised forces on coordinates.</source>
        <translation>Fuerzas generalizadas sobre las coordenadas.</translation>
    </message>
    <message>
        <source>Each coordinate&apos;s acceleration, in place of energies.</source>
        <translation>La aceleración de cada coordenada, en lugar de energías.</translation>
    </message>
    <message>
        <source>Equations that always hold.</source>
        <translation>Ecuaciones que siempre se cumplen.</translation>
    </message>
    <message>
        <source>Gaps that are never negative.</source>
        <translation>Holguras que nunca son negativas.</translation>
    </message>
    <message>
        <source>What happens at the instant when a condition turns true.</source>
        <translation>Qué ocurre en el instante en que una condición pasa a cumplirse.</translation>
    </message>
    <message>
        <source>Extra columns.</source>
        <translation>Columnas adicionales.</translation>
    </message>
    <message>
        <source>One number each, from the whole run.</source>
        <translation>Un número cada uno, de toda la simulación.</translation>
    </message>
    <message>
        <source>The same system again, with changes.</source>
        <translation>El mismo sistema otra vez, con cambios.</translation>
    </message>
    <message>
        <source>A race down paths between two ends, in place of coordinates.</source>
        <translation>Una carrera por trayectos entre dos extremos, en lugar de coordenadas.</translation>
    </message>
    <message>
        <source>How long to run, and by which method.</source>
        <translation>Cuánto dura la simulación y con qué método se hace.</translation>
    </message>
    <message>
        <source>How the scene is seen.</source>
        <translation>Cómo se ve la escena.</translation>
    </message>
    <message>
        <source>What the scene shows.</source>
        <translation>Qué muestra la escena.</translation>
    </message>
    <message>
        <source>Sections, diagrams, maps, exponents, spectra and modes.</source>
        <translation>Secciones, diagramas, mapas, exponentes, espectros y modos.</translation>
    </message>
    <message>
        <source>The chart panes.</source>
        <translation>Los paneles de gráficas.</translation>
    </message>
    <message>
        <source>Named sets of values, applied from the Presets menu or by a link in the notes.</source>
        <translation>Conjuntos de valores con nombre, que se aplican desde el menú Preajustes o con un enlace de las notas.</translation>
    </message>
    <message>
        <source>Questions with a number for an answer, which follows the sliders.</source>
        <translation>Preguntas cuya respuesta es un número, que sigue a los deslizadores.</translation>
    </message>
    <message>
        <source>Measured values, which the charts draw over the model.</source>
        <translation>Valores medidos, que las gráficas dibujan sobre el modelo.</translation>
    </message>
    <message>
        <source>What the last fit to the measurements found.</source>
        <translation>Lo que halló el último ajuste a las medidas.</translation>
    </message>
    <message>
        <source>The student&apos;s part of the report.</source>
        <translation>La parte del informe que escribe el estudiante.</translation>
    </message>
    <message>
        <source>A number, or a formula of other parameters.</source>
        <translation>Un número, o una fórmula de otros parámetros.</translation>
    </message>
    <message>
        <source>A label; nothing is converted.</source>
        <translation>Una etiqueta; no se convierte nada.</translation>
    </message>
    <message>
        <source>The left end of the slider.</source>
        <translation>El extremo izquierdo del deslizador.</translation>
    </message>
    <message>
        <source>The right end of the slider.</source>
        <translation>El extremo derecho del deslizador.</translation>
    </message>
    <message>
        <source>A few words on what it is.</source>
        <translation>Unas palabras sobre qué es.</translation>
    </message>
    <message>
        <source>The value at t = 0, or &quot;auto&quot; to solve it from the constraints.</source>
        <translation>El valor en t = 0, o &quot;auto&quot; para obtenerlo de las ligaduras.</translation>
    </message>
    <message>
        <source>The rate at t = 0, or &quot;auto&quot; to solve it from the constraints.</source>
        <translation>La velocidad en t = 0, o &quot;auto&quot; para obtenerla de las ligaduras.</translation>
    </message>
    <message>
        <source>A formula, for which the name then stands.</source>
        <translation>Una fórmula, a la que sustituye el nombre.</translation>
    </message>
    <message>
        <source>The generalised force on this coordinate.</source>
        <translation>La fuerza generalizada sobre esta coordenada.</translation>
    </message>
    <message>
        <source>The acceleration of this coordinate.</source>
        <translation>La aceleración de esta coordenada.</translation>
    </message>
    <message>
        <source>The kinetic energy, such as 1/2 m x&apos;^2.</source>
        <translation>La energía cinética, como 1/2 m x&apos;^2.</translation>
    </message>
    <message>
        <source>The potential energy, such as 1/2 k x^2.</source>
        <translation>La energía potencial, como 1/2 k x^2.</translation>
    </message>
    <message>
        <source>The Lagrangian, in place of the two energies.</source>
        <translation>En lugar de las dos energías.</translation>
    </message>
    <message>
        <source>Rayleigh&apos;s dissipation function.</source>
        <translation>La función de disipación de Rayleigh.</translation>
    </message>
    <message>
        <source>The frame that this one is placed in.</source>
        <translation>El marco en el que se sitúa este.</translation>
    </message>
    <message>
        <source>The origin&apos;s x in the parent.</source>
        <translation>La x del origen en el marco padre.</translation>
    </message>
    <message>
        <source>The origin&apos;s y in the parent.</source>
        <translation>La y del origen en el marco padre.</translation>
    </message>
    <message>
        <source>A mass at the origin.</source>
        <translation>Una masa en el origen.</translation>
    </message>
    <message>
        <source>Its force is the column NAME.force.</source>
        <translation>Su fuerza es la columna NOMBRE.force.</translation>
    </message>
    <message>
        <source>An equation in the coordinates, or one that is linear in the rates.</source>
        <translation>Una ecuación en las coordenadas, o una lineal en las velocidades.</translation>
    </message>
    <message>
        <source>μ: a force of μ times its force acts against the slip. That is the column NAME.friction.</source>
        <translation>μ: al deslizamiento se opone μ veces su fuerza. Es la columna NOMBRE.friction.</translation>
    </message>
    <message>
        <source>The μ up to which it sticks. Left out, it is the same as friction.</source>
        <translation>El μ hasta el que se adhiere. Si se omite, es el del rozamiento.</translation>
    </message>
    <message>
        <source>Whether it holds from the start. If not, a trigger can engage it.</source>
        <translation>Si se cumple desde el inicio. Si no, un disparador puede activarla.</translation>
    </message>
    <message>
        <source>The unit of its force.</source>
        <translation>La unidad de su fuerza.</translation>
    </message>
    <message>
        <source>The point of the body on which the scene draws its force.</source>
        <translation>El punto del cuerpo en el que la escena dibuja su fuerza.</translation>
    </message>
    <message>
        <source>A formula of the coordinates that is never negative.</source>
        <translation>Una fórmula de las coordenadas que nunca es negativa.</translation>
    </message>
    <message>
        <source>The share of the approach speed that an impact gives back, from 0 to 1.</source>
        <translation>La fracción de la velocidad de acercamiento que devuelve un choque, de 0 a 1.</translation>
    </message>
    <message>
        <source>The point of the body on which the scene draws its force and impacts.</source>
        <translation>El punto del cuerpo en el que la escena dibuja su fuerza y sus choques.</translation>
    </message>
    <message>
        <source>What the list of events calls it.</source>
        <translation>Cómo se llama en la lista de eventos.</translation>
    </message>
    <message>
        <source>A condition, such as t &gt; 2. It acts each time that it turns true.</source>
        <translation>Una condición, como t &gt; 2. Actúa cada vez que pasa a cumplirse.</translation>
    </message>
    <message>
        <source>New values of coordinates, rates or parameters.</source>
        <translation>Nuevos valores de coordenadas, velocidades o parámetros.</translation>
    </message>
    <message>
        <source>A constraint that it switches off.</source>
        <translation>Una ligadura que desactiva.</translation>
    </message>
    <message>
        <source>A constraint that it switches on, by a plastic impact.</source>
        <translation>Una ligadura que activa, mediante un choque plástico.</translation>
    </message>
    <message>
        <source>A formula of any columns.</source>
        <translation>Una fórmula de columnas cualesquiera.</translation>
    </message>
    <message>
        <source>Its columns are called NAME.column.</source>
        <translation>Sus columnas se llaman NOMBRE.columna.</translation>
    </message>
    <message>
        <source>Parameters, starts and start rates that differ. Names in the formulas mean the original&apos;s values.</source>
        <translation>Parámetros, valores iniciales y velocidades iniciales que difieren. En las fórmulas, los nombres son los valores del original.</translation>
    </message>
    <message>
        <source>Its own method, in place of the run&apos;s.</source>
        <translation>Su propio método, en lugar del de la simulación.</translation>
    </message>
    <message>
        <source>Its own step, in place of the run&apos;s.</source>
        <translation>Su propio paso, en lugar del de la simulación.</translation>
    </message>
    <message>
        <source>The end A, as [x, y] in metres.</source>
        <translation>El extremo A, como [x, y] en metros.</translation>
    </message>
    <message>
        <source>The end B, as [x, y] in metres.</source>
        <translation>El extremo B, como [x, y] en metros.</translation>
    </message>
    <message>
        <source>The acceleration of free fall.</source>
        <translation>La aceleración de la caída libre.</translation>
    </message>
    <message>
        <source>μ: a force of μ times the normal force acts against the motion.</source>
        <translation>μ: al movimiento se opone μ veces la fuerza normal.</translation>
    </message>
    <message>
        <source>I/(m r²) of a body that rolls without slipping: 2/5 for a ball.</source>
        <translation>I/(m r²) de un cuerpo que rueda sin deslizar: 2/5 para una bola.</translation>
    </message>
    <message>
        <source>A first guess for the cycloid&apos;s radius and final parameter. No result depends on it.</source>
        <translation>Una estimación inicial del radio y del parámetro final de la cicloide. Ningún resultado depende de ella.</translation>
    </message>
    <message>
        <source>Draw the wheel that rolls out the cycloid.</source>
        <translation>Dibujar la rueda que traza la cicloide.</translation>
    </message>
    <message>
        <source>The paths that race.</source>
        <translation>Los trayectos que compiten.</translation>
    </message>
    <message>
        <source>What the table and the legends call it.</source>
        <translation>Cómo se llama en la tabla y en las leyendas.</translation>
    </message>
    <message>
        <source>Which path it is.</source>
        <translation>Qué trayecto es.</translation>
    </message>
    <message>
        <source>Where the body starts from rest, as a share of the length.</source>
        <translation>Dónde parte el cuerpo del reposo, como fracción de la longitud.</translation>
    </message>
    <message>
        <source>A formula of u, from 0 to 1. Leave it out if y is a formula of x.</source>
        <translation>Una fórmula de u, de 0 a 1. Omítala si y es una fórmula de x.</translation>
    </message>
    <message>
        <source>A formula of x, or of u. The ends are x_A, y_A, x_B and y_B.</source>
        <translation>Una fórmula de x, o de u. Los extremos son x_A, y_A, x_B e y_B.</translation>
    </message>
    <message>
        <source>The points between the ends that a spline runs through.</source>
        <translation>Los puntos entre los extremos por los que pasa un spline.</translation>
    </message>
    <message>
        <source>The length of the run.</source>
        <translation>Lo que dura la simulación.</translation>
    </message>
    <message>
        <source>A condition, such as y &lt; 0. The run ends when it turns true.</source>
        <translation>Una condición, como y &lt; 0. La simulación termina cuando pasa a cumplirse.</translation>
    </message>
    <message>
        <source>The time between two rows of the table.</source>
        <translation>El tiempo entre dos filas de la tabla.</translation>
    </message>
    <message>
        <source>auto is adaptive and accurate; the others take a fixed step and show their true error.</source>
        <translation>auto es adaptativo y preciso; los demás usan un paso fijo y muestran su verdadero error.</translation>
    </message>
    <message>
        <source>The step of the fixed-step methods.</source>
        <translation>El paso de los métodos de paso fijo.</translation>
    </message>
    <message>
        <source>The error that auto allows in a step, relative to each quantity&apos;s own size.</source>
        <translation>El error que auto admite en un paso, relativo al tamaño de cada magnitud.</translation>
    </message>
    <message>
        <source>Simulated time for each second of playback.</source>
        <translation>Tiempo simulado por cada segundo de reproducción.</translation>
    </message>
    <message>
        <source>Where the camera starts.</source>
        <translation>Dónde empieza la cámara.</translation>
    </message>
    <message>
        <source>A frame that the camera follows.</source>
        <translation>Un marco al que sigue la cámara.</translation>
    </message>
    <message>
        <source>How far each twin is drawn from the one before.</source>
        <translation>A qué distancia del anterior se dibuja cada gemelo.</translation>
    </message>
    <message>
        <source>Draw each frame&apos;s axes and name.</source>
        <translation>Dibujar los ejes y el nombre de cada marco.</translation>
    </message>
    <message>
        <source>Draw constraint and contact forces as arrows.</source>
        <translation>Dibujar como flechas las fuerzas de ligadura y de contacto.</translation>
    </message>
    <message>
        <source>Which shape it is.</source>
        <translation>Qué forma es.</translation>
    </message>
    <message>
        <source>The frame in which it is placed.</source>
        <translation>El marco en el que se sitúa.</translation>
    </message>
    <message>
        <source>A colour&apos;s name, or #rrggbb.</source>
        <translation>El nombre de un color, o #rrggbb.</translation>
    </message>
    <message>
        <source>Its place, as [x, y] or [x, y, z].</source>
        <translation>Su posición, como [x, y] o [x, y, z].</translation>
    </message>
    <message>
        <source>One end.</source>
        <translation>Un extremo.</translation>
    </message>
    <message>
        <source>The other end.</source>
        <translation>El otro extremo.</translation>
    </message>
    <message>
        <source>The points that a rope runs through.</source>
        <translation>Los puntos por los que pasa una cuerda.</translation>
    </message>
    <message>
        <source>Width, height and depth.</source>
        <translation>Anchura, altura y profundidad.</translation>
    </message>
    <message>
        <source>Its radius.</source>
        <translation>Su radio.</translation>
    </message>
    <message>
        <source>Its turn, anticlockwise.</source>
        <translation>Su giro, en sentido antihorario.</translation>
    </message>
    <message>
        <source>The direction of a pulley&apos;s axle.</source>
        <translation>La dirección del eje de una polea.</translation>
    </message>
    <message>
        <source>From an arrow&apos;s tail to its tip.</source>
        <translation>De la cola de una flecha a su punta.</translation>
    </message>
    <message>
        <source>The number of turns in a spring.</source>
        <translation>El número de espiras de un resorte.</translation>
    </message>
    <message>
        <source>How far back in time a trail reaches.</source>
        <translation>Cuánto tiempo atrás llega una estela.</translation>
    </message>
    <message>
        <source>What a label says.</source>
        <translation>Lo que dice una etiqueta.</translation>
    </message>
    <message>
        <source>A number that a label shows after its text.</source>
        <translation>Un número que la etiqueta muestra tras su texto.</translation>
    </message>
    <message>
        <source>The title of the pane.</source>
        <translation>El título del panel.</translation>
    </message>
    <message>
        <source>The column or formula along the horizontal axis.</source>
        <translation>La columna o fórmula del eje horizontal.</translation>
    </message>
    <message>
        <source>The columns or formulas to draw.</source>
        <translation>Las columnas o fórmulas que se dibujan.</translation>
    </message>
    <message>
        <source>The unit of the vertical axis, if it shows formulas.</source>
        <translation>La unidad del eje vertical, si muestra fórmulas.</translation>
    </message>
    <message>
        <source>A logarithmic horizontal axis.</source>
        <translation>Un eje horizontal logarítmico.</translation>
    </message>
    <message>
        <source>A logarithmic vertical axis.</source>
        <translation>Un eje vertical logarítmico.</translation>
    </message>
    <message>
        <source>Wrap the horizontal values into -pi to pi.</source>
        <translation>Reducir los valores horizontales al intervalo de -pi a pi.</translation>
    </message>
    <message>
        <source>Wrap the vertical values into -pi to pi.</source>
        <translation>Reducir los valores verticales al intervalo de -pi a pi.</translation>
    </message>
    <message>
        <source>The same scale on both axes, so that a circle is round.</source>
        <translation>La misma escala en ambos ejes, para que un círculo sea redondo.</translation>
    </message>
    <message>
        <source>Draw each curve for every twin.</source>
        <translation>Dibujar cada curva para todos los gemelos.</translation>
    </message>
    <message>
        <source>Which analysis it is.</source>
        <translation>Qué análisis es.</translation>
    </message>
    <message>
        <source>From and to, along the vertical axis.</source>
        <translation>Desde y hasta, en el eje vertical.</translation>
    </message>
    <message>
        <source>How many values are tried along an axis.</source>
        <translation>Cuántos valores se prueban a lo largo de un eje.</translation>
    </message>
    <message>
        <source>The period at which the runs are read, such as the drive&apos;s.</source>
        <translation>El periodo con el que se leen las simulaciones, como el del forzamiento.</translation>
    </message>
    <message>
        <source>In place of a period: the runs are read where this rises through 0.</source>
        <translation>En vez de un periodo: leer cuando esto pasa por 0 subiendo.</translation>
    </message>
    <message>
        <source>Nothing is read before this time, so that the start can die away.</source>
        <translation>No se lee nada antes de este tiempo, para que se extinga el transitorio.</translation>
    </message>
    <message>
        <source>The length of each run, in place of the project&apos;s.</source>
        <translation>La duración de cada simulación, en lugar de la del proyecto.</translation>
    </message>
    <message>
        <source>A condition that ends each run, in place of the project&apos;s.</source>
        <translation>Una condición que termina cada simulación, en lugar de la del proyecto.</translation>
    </message>
    <message>
        <source>In place of the project&apos;s. A larger one is faster.</source>
        <translation>En lugar de la del proyecto. Una mayor es más rápida.</translation>
    </message>
    <message>
        <source>How far from the equilibrium a mode starts when it is played.</source>
        <translation>A qué distancia del equilibrio empieza un modo al reproducirlo.</translation>
    </message>
    <message>
        <source>The places [x, y] at which further orbits start.</source>
        <translation>Los puntos [x, y] en los que empiezan más órbitas.</translation>
    </message>
    <message>
        <source>Give each orbit the original&apos;s energy, through the first rate that is not drawn.</source>
        <translation>Dar a cada órbita la energía del original, mediante la primera velocidad que no se dibuja.</translation>
    </message>
    <message>
        <source>What the menu calls it. In the notes, [text](preset:NAME) applies it.</source>
        <translation>Cómo se llama en el menú. En las notas, [texto](preset:NAME) lo aplica.</translation>
    </message>
    <message>
        <source>The formulas that it gives to parameters, starts and whatever else has a slider.</source>
        <translation>Las fórmulas que da a los parámetros, a los valores iniciales y a todo lo que tenga deslizador.</translation>
    </message>
    <message>
        <source>Its heading.</source>
        <translation>Su título.</translation>
    </message>
    <message>
        <source>The question, in Markdown.</source>
        <translation>La pregunta, en Markdown.</translation>
    </message>
    <message>
        <source>A formula of parameters, starts and results.</source>
        <translation>Una fórmula de parámetros, valores iniciales y resultados.</translation>
    </message>
    <message>
        <source>The unit in which the answer is wanted.</source>
        <translation>La unidad en la que se pide la respuesta.</translation>
    </message>
    <message>
        <source>How far off an answer may be, as a share of the right one.</source>
        <translation>Cuánto puede desviarse una respuesta, como fracción de la correcta.</translation>
    </message>
    <message>
        <source>How far off it may be in any case. An answer of 0 needs this.</source>
        <translation>Cuánto puede desviarse en cualquier caso. Una solución de 0 lo necesita.</translation>
    </message>
    <message>
        <source>The student&apos;s answer.</source>
        <translation>La respuesta del estudiante.</translation>
    </message>
    <message>
        <source>What the legends call it.</source>
        <translation>Cómo se llama en las leyendas.</translation>
    </message>
    <message>
        <source>The formula that should give it. Each chart of this formula shows the points.</source>
        <translation>La fórmula que debería darla. Cada gráfica de esta fórmula muestra los puntos.</translation>
    </message>
    <message>
        <source>Where it comes from, for the report.</source>
        <translation>De dónde procede, para el informe.</translation>
    </message>
    <message>
        <source>A time and a value on each line.</source>
        <translation>Un tiempo y un valor en cada línea.</translation>
    </message>
    <message>
        <source>The values that were found.</source>
        <translation>Los valores hallados.</translation>
    </message>
    <message>
        <source>The standard error of each.</source>
        <translation>El error estándar de cada uno.</translation>
    </message>
    <message>
        <source>The root mean square of what the fit left.</source>
        <translation>La media cuadrática de lo que dejó el ajuste.</translation>
    </message>
    <message>
        <source>What the fit warned of.</source>
        <translation>Los avisos del ajuste.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>ID numbers</source>
        <translation>Números de matrícula</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Teachers</source>
        <translation>Docentes</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Discusión</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation>Coordenada</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definición</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Trayectos</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trayecto</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation>Aceleraciones</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Ligadura</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Disparador</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Gemelo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>“%1” is not known here. Choose one of: %2.</source>
        <translation>Aquí no se conoce «%1». Elija entre: %2.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation>Aquí no se conoce «%1». ¿Quería decir «%2»?</translation>
    </message>
    <message>
        <source>Row %1 should be a time and a value, with decimal points and a blank between them, but it is “%2”.</source>
        <translation>La fila %1 debería ser un tiempo y un valor, con puntos decimales y un espacio entre ambos, pero es «%2».</translation>
    </message>
    <message>
        <source>The times must rise from 0, but they go back in row %1.</source>
        <translation>Los tiempos deben crecer desde 0, pero retroceden en la fila %1.</translation>
    </message>
    <message>
        <source>There are more rows than the limit of %1.</source>
        <translation>Hay más filas que el límite de %1.</translation>
    </message>
    <message>
        <source>There are no rows.</source>
        <translation>No hay filas.</translation>
    </message>
    <message>
        <source>These rows are not in this file. In the Text pane, “stored …” only stands for them: undo a change to it, or import the measurements again.</source>
        <translation>Estas filas no están en este archivo. En el panel Texto, «stored …» solo las representa: deshaga el cambio que le haya hecho, o importe de nuevo las medidas.</translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone. Save the file again with Unix or Windows line ends.</source>
        <translation>Las líneas terminan solo con un retorno de carro. Guarde de nuevo el archivo con finales de línea de Unix o de Windows.</translation>
    </message>
    <message>
        <source>Curly quotation marks do not enclose text here. Use straight ones: &quot;.</source>
        <translation>Aquí las comillas tipográficas no delimitan texto. Use las rectas: &quot;.</translation>
    </message>
    <message>
        <source>A comma is not a decimal point here. Write %1.%2.</source>
        <translation>Aquí la coma no es el signo decimal. Escriba %1.%2.</translation>
    </message>
    <message>
        <source>A key with a prime needs quotation marks, as &quot;x&apos;&quot;. A start rate is written x = { rate = 1 }.</source>
        <translation>Una clave con prima necesita comillas, como &quot;x&apos;&quot;. Una velocidad inicial se escribe x = { rate = 1 }.</translation>
    </message>
    <message>
        <source>A backslash has a meaning of its own between double quotation marks. Write it twice, or use single ones.</source>
        <translation>Entre comillas dobles la barra invertida tiene un significado propio. Escríbala dos veces, o use comillas simples.</translation>
    </message>
    <message>
        <source>A formula or a word needs quotation marks: %1 = &quot;%2&quot;.</source>
        <translation>Una fórmula o una palabra necesita comillas: %1 = &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Between the braces, a formula or a word needs quotation marks.</source>
        <translation>Entre las llaves, una fórmula o una palabra necesita comillas.</translation>
    </message>
    <message>
        <source>This is given twice; keep one. (%1)</source>
        <translation>Esto aparece dos veces; deje solo una. (%1)</translation>
    </message>
    <message>
        <source>This line cannot be read as TOML. (%1)</source>
        <translation>Esta línea no se puede leer como TOML. (%1)</translation>
    </message>
    <message>
        <source>Its measurements aside, the file is larger than the limit of %1 MB.</source>
        <translation>Sin contar sus medidas, el archivo supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>This line holds more than %1 dots, which is the limit.</source>
        <translation>Esta línea contiene más de %1 puntos, que es el límite.</translation>
    </message>
    <message>
        <source>it winds too much, or is infinite somewhere</source>
        <translation>serpentea demasiado, o es infinito en algún punto</translation>
    </message>
    <message>
        <source>it has no value or no slope near x = %1</source>
        <translation>no tiene valor o pendiente cerca de x = %1</translation>
    </message>
    <message>
        <source>It finds another root, a = %1 and t_f = %2: a smaller wheel that rolls out more than one arch. That curve meets the end too, but the body would stop at each cusp on the way.</source>
        <translation>Halla otra raíz, a = %1 y t_f = %2: una rueda menor que traza más de un arco. Esa curva también llega al extremo, pero el cuerpo se pararía en cada cúspide del camino.</translation>
    </message>
    <message>
        <source>It ends at a = %1 and t_f = %2, which is no ramp: both must be positive.</source>
        <translation>Termina en a = %1 y t_f = %2, que no es una rampa: ambos deben ser positivos.</translation>
    </message>
    <message>
        <source>Newton&apos;s method finds the root. Steps taken: %1.</source>
        <translation>El método de Newton halla la raíz. Pasos dados: %1.</translation>
    </message>
    <message>
        <source>The Jacobian is singular at a = %1 and t_f = %2, so Newton&apos;s method has no direction to go in. That happens where a is 0, and at a cusp.</source>
        <translation>El jacobiano es singular en a = %1 y t_f = %2, así que el método de Newton no tiene hacia dónde ir. Eso ocurre cuando a es 0 y en una cúspide.</translation>
    </message>
    <message>
        <source>Newton&apos;s method does not settle. Far from the root the equations are nothing like straight lines, and each step overshoots.</source>
        <translation>El método de Newton no converge. Lejos de la raíz las ecuaciones no se parecen a rectas, y cada paso se pasa de largo.</translation>
    </message>
    <message>
        <source>Guess t_f between 0 and 2π, and a near %1. The table does not depend on the guess.</source>
        <translation>Estime t_f entre 0 y 2π, y a cerca de %1. La tabla no depende de la estimación.</translation>
    </message>
    <message>
        <source>The path is level where the body starts, so it stays at rest.</source>
        <translation>El trayecto es horizontal donde parte el cuerpo, así que se queda en reposo.</translation>
    </message>
    <message>
        <source>The path climbs where the body starts, so it cannot set off towards the end.</source>
        <translation>El trayecto sube donde parte el cuerpo, así que no puede avanzar hacia el final.</translation>
    </message>
    <message>
        <source>Friction holds the body at its start: the slope there is no greater than μ.</source>
        <translation>El rozamiento retiene el cuerpo en la salida: la pendiente ahí no supera μ.</translation>
    </message>
    <message>
        <source>The path climbs too high: the body comes to rest at (%1, %2) and gets no further.</source>
        <translation>El trayecto sube demasiado: el cuerpo se detiene en (%1, %2) y no pasa de ahí.</translation>
    </message>
    <message>
        <source>Friction stops the body at (%1, %2).</source>
        <translation>El rozamiento detiene el cuerpo en (%1, %2).</translation>
    </message>
    <message>
        <source>Give friction or rolling, not both: a body that rolls without slipping loses nothing to friction.</source>
        <translation>Indique rozamiento o rodadura, no ambos: un cuerpo que rueda sin deslizar no pierde nada por rozamiento.</translation>
    </message>
    <message>
        <source>“%1” has no value, or one beyond 1e100.</source>
        <translation>«%1» no tiene valor, o lo tiene más allá de 1e100.</translation>
    </message>
    <message>
        <source>This cannot be negative, but it is %1.</source>
        <translation>No puede ser negativo, pero es %1.</translation>
    </message>
    <message>
        <source>The start and the end coincide, so there is no ramp between them. Move the end.</source>
        <translation>El inicio y el final coinciden, así que no hay rampa entre ellos. Mueva el final.</translation>
    </message>
    <message>
        <source>No path takes a body from rest to an end that is higher than its start.</source>
        <translation>Ningún trayecto lleva un cuerpo desde el reposo hasta un final más alto que su inicio.</translation>
    </message>
    <message>
        <source>On any path friction stops the body: the drop is no more than μ times the run.</source>
        <translation>En cualquier trayecto el rozamiento detiene el cuerpo: el desnivel no supera μ veces el avance horizontal.</translation>
    </message>
    <message>
        <source>A cycloid never rises above its cusp, so none reaches an end above the start.</source>
        <translation>Una cicloide nunca sube por encima de su cúspide, así que ninguna llega a un final más alto que el inicio.</translation>
    </message>
    <message>
        <source>The release is a share of the length, from 0 to below 1, but it is %1.</source>
        <translation>El punto de suelta es una fracción de la longitud, de 0 a menos de 1, pero es %1.</translation>
    </message>
    <message>
        <source>The path “%1” cannot be followed: %2.</source>
        <translation>No se puede seguir el trayecto «%1»: %2.</translation>
    </message>
    <message>
        <source>A path is y as a formula of x, or x and y as formulas of u. It can use parameters, but not the time or the body&apos;s motion.</source>
        <translation>Un trayecto es y como fórmula de x, o x e y como fórmulas de u. Puede usar parámetros, pero no el tiempo ni el movimiento del cuerpo.</translation>
    </message>
    <message>
        <source>The ends are one above the other, so “%1” cannot be y as a formula of x. Give x and y as formulas of u.</source>
        <translation>Los extremos están uno sobre otro, así que «%1» no puede ser y como fórmula de x. Dé x e y como fórmulas de u.</translation>
    </message>
    <message>
        <source>The path “%1” has no value at x = %2. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation>El trayecto «%1» no tiene valor en x = %2. Busque una división entre cero, o la raíz o el logaritmo de un número negativo.</translation>
    </message>
    <message>
        <source>The path “%1” misses the start: it begins at %2, not at %3.</source>
        <translation>El trayecto «%1» no pasa por el inicio: empieza en %2, no en %3.</translation>
    </message>
    <message>
        <source>The path “%1” is broken: it jumps from %3 to %2.</source>
        <translation>El trayecto «%1» está roto: salta de %3 a %2.</translation>
    </message>
    <message>
        <source>The path “%1” misses the end: it stops at %2, not at %3.</source>
        <translation>El trayecto «%1» no llega al final: acaba en %2, no en %3.</translation>
    </message>
    <message>
        <source>The ends are one above the other, so this path is the straight line.</source>
        <translation>Los extremos están uno sobre otro, así que este trayecto es la recta.</translation>
    </message>
    <message>
        <source>The straight line:</source>
        <translation>La recta:</translation>
    </message>
    <message>
        <source>The circle leaves A vertically, so its centre is level with A:</source>
        <translation>La circunferencia sale de A en vertical, así que su centro está a la altura de A:</translation>
    </message>
    <message>
        <source>A point on the rim of a wheel of radius a, which rolls through the angle t:</source>
        <translation>Un punto del borde de una rueda de radio a, que rueda un ángulo t:</translation>
    </message>
    <message>
        <source>It must end at B, which gives two equations for a and the final angle:</source>
        <translation>Debe terminar en B, lo que da dos ecuaciones para a y el ángulo final:</translation>
    </message>
    <message>
        <source>As typed:</source>
        <translation>Tal como se escribió:</translation>
    </message>
    <message>
        <source>A cubic spline through A, %1 points and B. Its parameter u goes from 0 to 1, in step with the distances between the points.</source>
        <translation>Un spline cúbico por A, %1 puntos y B. Su parámetro u va de 0 a 1, en proporción a las distancias entre los puntos.</translation>
    </message>
    <message>
        <source>Found by numerical optimisation. The path&apos;s direction and the body&apos;s pace are polynomials in u, from 0 to 1, whose coefficients are varied until the time is least.</source>
        <translation>Hallado por optimización numérica. La dirección del trayecto y el ritmo del cuerpo son polinomios en u, de 0 a 1, cuyos coeficientes se varían hasta que el tiempo es mínimo.</translation>
    </message>
    <message>
        <source>Its length:</source>
        <translation>Su longitud:</translation>
    </message>
    <message>
        <source>The body is released at %1 of the length, at the height</source>
        <translation>El cuerpo se suelta a %1 de la longitud, a la altura</translation>
    </message>
    <message>
        <source>The time:</source>
        <translation>El tiempo:</translation>
    </message>
    <message>
        <source>The final speed, from the energy that friction leaves:</source>
        <translation>La rapidez final, a partir de la energía que deja el rozamiento:</translation>
    </message>
    <message>
        <source>The final speed, from the energy:</source>
        <translation>La rapidez final, a partir de la energía:</translation>
    </message>
    <message>
        <source>Speed and time</source>
        <translation>Rapidez y tiempo</translation>
    </message>
    <message>
        <source>Friction takes energy in proportion to the normal force n on each kilogram. That depends on the slope φ, and on the speed through the curvature κ:</source>
        <translation>El rozamiento quita energía en proporción a la fuerza normal n por kilogramo. Esta depende de la inclinación φ, y de la rapidez a través de la curvatura κ:</translation>
    </message>
    <message>
        <source>Energy is conserved, and a share of it is in the spin:</source>
        <translation>La energía se conserva, y una parte está en el giro:</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed depends only on the height:</source>
        <translation>La energía se conserva, así que la rapidez solo depende de la altura:</translation>
    </message>
    <message>
        <source>Each piece ds of a path takes the time ds/v:</source>
        <translation>Cada tramo ds de un trayecto lleva el tiempo ds/v:</translation>
    </message>
    <message>
        <source>It slides without friction.</source>
        <translation>Desliza sin rozamiento.</translation>
    </message>
    <message>
        <source>It slides against a friction of %1 times the normal force.</source>
        <translation>Desliza con un rozamiento de %1 veces la fuerza normal.</translation>
    </message>
    <message>
        <source>It rolls without slipping, with I/(m r²) = %1.</source>
        <translation>Rueda sin deslizar, con I/(m r²) = %1.</translation>
    </message>
    <message>
        <source>A body goes from A = (%1, %2) to B = (%3, %4), in metres, under a uniform gravity of %5 m/s². Which path takes the least time? The body starts from rest, is small against the path&apos;s bends, and stays on the path like a bead on a wire. %6 The air is neglected, and the mass drops out.</source>
        <translation>Un cuerpo va de A = (%1, %2) a B = (%3, %4), en metros, bajo una gravedad uniforme de %5 m/s². ¿Qué trayecto lleva menos tiempo? El cuerpo parte del reposo, es pequeño frente a las curvas del trayecto y se mantiene en él como una cuenta en un alambre. %6 Se desprecia el aire, y la masa se cancela.</translation>
    </message>
    <message>
        <source>%1 has no finite value at t = %2. Such cells are left empty.</source>
        <translation>%1 no tiene un valor finito en t = %2. Esas celdas quedan vacías.</translation>
    </message>
    <message>
        <source>The table cannot be written: %1.</source>
        <translation>No se puede escribir la tabla: %1.</translation>
    </message>
    <message>
        <source>The run would have %1 samples, and the limit is %2. Choose a longer sample or a shorter duration.</source>
        <translation>La simulación tendría %1 muestras, y el límite es %2. Elija un muestreo más largo o una duración menor.</translation>
    </message>
    <message>
        <source>The tolerance is a relative error, and must be at most 0.1.</source>
        <translation>La tolerancia es un error relativo y debe ser como máximo 0.1.</translation>
    </message>
    <message>
        <source>The run would take %1 steps, and the limit is %2. Choose a longer step.</source>
        <translation>La simulación daría %1 pasos, y el límite es %2. Elija un paso más largo.</translation>
    </message>
    <message>
        <source>The starts that use “auto” values do not settle. Make them “auto” too, or give them numbers.</source>
        <translation>Los valores iniciales que usan valores «auto» no convergen. Hágalos también «auto», o deles números.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The output “%1” takes the place of the energy column of that name.</source>
        <translation>La salida «%1» sustituye a la columna de energía de ese nombre.</translation>
    </message>
    <message>
        <source>A preset&apos;s formula takes the place of the old one, so it cannot use “%1” itself.</source>
        <translation>La fórmula de un preajuste sustituye a la anterior, así que no puede usar el propio «%1».</translation>
    </message>
    <message>
        <source>With these values the run gives no answer.</source>
        <translation>Con estos valores la simulación no da ninguna solución.</translation>
    </message>
    <message>
        <source>It can be marked once the run has reached its end.</source>
        <translation>Se podrá corregir cuando la simulación llegue a su fin.</translation>
    </message>
    <message>
        <source>Check the sign.</source>
        <translation>Revise el signo.</translation>
    </message>
    <message>
        <source>It is close.</source>
        <translation>Está cerca.</translation>
    </message>
    <message>
        <source>The body on “%1” never arrives. %2</source>
        <translation>El cuerpo de «%1» nunca llega. %2</translation>
    </message>
    <message>
        <source>The result %1 has no finite value.</source>
        <translation>El resultado %1 no tiene un valor finito.</translation>
    </message>
    <message>
        <source>A formula in the results changes too fast to be followed, so they are rough.</source>
        <translation>Una fórmula de los resultados cambia demasiado deprisa para seguirla, así que son aproximados.</translation>
    </message>
    <message>
        <source>The run reaches its duration of %1 before until (%2) turns from false to true, so its results are not the ones asked for. Check the condition, or choose a longer duration.</source>
        <translation>La simulación agota su duración de %1 antes de que until (%2) pase de falso a verdadero, así que sus resultados no son los pedidos. Revise la condición, o elija una duración mayor.</translation>
    </message>
    <message>
        <source>In twin %1: %2</source>
        <translation>En el gemelo %1: %2</translation>
    </message>
    <message>
        <source>The run is known only from t = %1 to t = %2.</source>
        <translation>La simulación solo se conoce de t = %1 a t = %2.</translation>
    </message>
    <message>
        <source>The run would take more than %1 MB to draw. Choose a longer sample or a shorter time.</source>
        <translation>Dibujar la simulación ocuparía más de %1 MB. Elija un muestreo más largo o un tiempo menor.</translation>
    </message>
    <message>
        <source>“auto” is solved from the constraints, and this file has none.</source>
        <translation>«auto» se obtiene de las ligaduras, y este archivo no tiene ninguna.</translation>
    </message>
    <message>
        <source>“%1” has no finite value. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation>«%1» no tiene un valor finito. Busque una división entre cero, o la raíz o el logaritmo de un número negativo.</translation>
    </message>
    <message>
        <source>A body is wedged or crushed: no forces keep it clear of %1.</source>
        <translation>Un cuerpo está encajado o aplastado: ninguna fuerza lo mantiene fuera de %1.</translation>
    </message>
    <message>
        <source>A body is wedged or crushed: no impulse leaves it room at %1.</source>
        <translation>Un cuerpo está encajado o aplastado: ningún impulso le deja sitio en %1.</translation>
    </message>
    <message>
        <source>No motion is consistent with %1 here: whichever way it goes, it is driven back.</source>
        <translation>Aquí ningún movimiento es compatible con %1: vaya hacia donde vaya, es empujado de vuelta.</translation>
    </message>
    <message>
        <source>“%1” can no longer hold together with the other constraints and contacts.</source>
        <translation>«%1» ya no puede cumplirse a la vez que las demás ligaduras y contactos.</translation>
    </message>
    <message>
        <source>The friction of %1 leaves no consistent motion: it drives the normal force up faster than that force can answer, as in Painlevé&apos;s paradox. Real bodies jam or jump here.</source>
        <translation>El rozamiento de %1 no deja ningún movimiento coherente: aumenta la fuerza normal más deprisa de lo que esta puede responder, como en la paradoja de Painlevé. Aquí los cuerpos reales se atascan o saltan.</translation>
    </message>
    <message>
        <source>The gap of “%1” jumps below zero. A gap must not jump: give each face of a ledge its own contact.</source>
        <translation>La holgura de «%1» salta por debajo de cero. Una holgura no debe saltar: dé a cada cara de un escalón su propio contacto.</translation>
    </message>
    <message>
        <source>No state near the start meets the constraint “%1”.</source>
        <translation>Ningún estado cercano al inicial cumple la ligadura «%1».</translation>
    </message>
    <message>
        <source>The constraint “%1” cannot hold together with %2.</source>
        <translation>La ligadura «%1» no puede cumplirse a la vez que %2.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The start misses the constraint %1, so it is moved to the nearest state that meets it: %2.</source>
        <translation>El estado inicial incumple la ligadura %1, así que se lleva al estado más cercano que la cumple: %2.</translation>
    </message>
    <message>
        <source>The gap of “%1” has no value at the start.</source>
        <translation>La holgura de «%1» no tiene valor al inicio.</translation>
    </message>
    <message>
        <source>The start lies inside the contact “%1”: its gap is %2, and may not be negative.</source>
        <translation>El estado inicial está dentro del contacto «%1»: su holgura es %2, y no puede ser negativa.</translation>
    </message>
    <message>
        <source>The inertia of %1 is negative. Check the masses and the sign of the kinetic energy.</source>
        <translation>La inercia de %1 es negativa. Revise las masas y el signo de la energía cinética.</translation>
    </message>
    <message>
        <source>The restitution of “%1” is %2, but must lie from 0 to 1.</source>
        <translation>La restitución de «%1» es %2, pero debe estar entre 0 y 1.</translation>
    </message>
    <message>
        <source>The friction of “%1” is %2, but must be a number from 0 up.</source>
        <translation>El rozamiento de «%1» es %2, pero debe ser un número a partir de 0.</translation>
    </message>
    <message>
        <source>The static friction of “%1” is %2, but cannot be below its friction of %3.</source>
        <translation>El rozamiento estático de «%1» es %2, pero no puede ser menor que su rozamiento de %3.</translation>
    </message>
    <message>
        <source>The energy jumps where %1 flips. That is a wall, which exerts no force that can be followed. Describe it as a contact, under [[contacts]].</source>
        <translation>La energía salta donde cambia %1. Eso es una pared, cuya fuerza no se puede seguir. Descríbala como un contacto, en [[contacts]].</translation>
    </message>
    <message>
        <source>The trigger “%1” fires without end, at ever shorter intervals. If it makes a body bounce, use a contact, which can come to rest.</source>
        <translation>El disparador «%1» actúa sin fin, a intervalos cada vez más cortos. Si hace rebotar un cuerpo, use un contacto, que puede llegar al reposo.</translation>
    </message>
    <message>
        <source>The trigger “%1” fires without end: what it does makes it fire again at once.</source>
        <translation>El disparador «%1» actúa sin fin: lo que hace vuelve a dispararlo al instante.</translation>
    </message>
    <message>
        <source>The trigger “%1” sets a value that is not a finite number.</source>
        <translation>El disparador «%1» asigna un valor que no es un número finito.</translation>
    </message>
    <message>
        <source>The trigger “%3” engages “%1” where its equation is off by %2. An impact can change the rates, but moves nothing.</source>
        <translation>El disparador «%3» activa «%1» donde su ecuación se desvía en %2. Un choque puede cambiar las velocidades, pero no desplaza nada.</translation>
    </message>
    <message>
        <source>After the trigger “%1”, the constraints cannot all hold.</source>
        <translation>Tras el disparador «%1», no pueden cumplirse todas las ligaduras.</translation>
    </message>
    <message>
        <source>The trigger “%2” puts a body inside the contact “%1”.</source>
        <translation>El disparador «%2» mete un cuerpo dentro del contacto «%1».</translation>
    </message>
    <message>
        <source>A body is crushed between %1 and %2: its impacts come ever faster, without end.</source>
        <translation>Un cuerpo queda aplastado entre %1 y %2: sus choques son cada vez más seguidos, sin fin.</translation>
    </message>
    <message>
        <source>The events of %1 follow one another too fast ever to reach the end.</source>
        <translation>Los eventos de %1 se suceden demasiado deprisa para llegar nunca al final.</translation>
    </message>
    <message>
        <source>The run stops at t = %1. %2</source>
        <translation>La simulación se detiene en t = %1. %2</translation>
    </message>
    <message>
        <source>The run of twin %1 stops at t = %2. %3</source>
        <translation>La simulación del gemelo %1 se detiene en t = %2. %3</translation>
    </message>
    <message>
        <source>The equation of %1 has no value here. Look for a division by zero, or the root or logarithm of a negative number.</source>
        <translation>La ecuación de %1 no tiene valor aquí. Busque una división entre cero, o la raíz o el logaritmo de un número negativo.</translation>
    </message>
    <message>
        <source>The motion of %1 blows up: it, its rate or the force on it grows without bound or ceases to have a value.</source>
        <translation>El movimiento de %1 diverge: su valor, su velocidad o la fuerza que recibe crece sin límite o deja de estar definido.</translation>
    </message>
    <message>
        <source>The colours of a frame cannot be reduced to a palette.</source>
        <translation>Los colores de un fotograma no se pueden reducir a una paleta.</translation>
    </message>
    <message>
        <source>The animation cannot be written: %1.</source>
        <translation>No se puede escribir la animación: %1.</translation>
    </message>
    <message>
        <source>“%1” is a parameter, so %1&apos; is 0. If it moves, make it a coordinate.</source>
        <translation>«%1» es un parámetro, así que %1&apos; es 0. Si se mueve, hágalo una coordenada.</translation>
    </message>
    <message>
        <source>No table is found: there should be rows of at least two numbers, separated by tabs, semicolons, commas or blanks. A unit belongs in the header, not beside each number.</source>
        <translation>No se halla ninguna tabla: debería haber filas de al menos dos números, separados por tabuladores, puntos y coma, comas o espacios. La unidad va en el encabezado, no junto a cada número.</translation>
    </message>
    <message>
        <source>This line holds a no-break or invisible space, as text copied from a page may. Type its blanks again.</source>
        <translation>Esta línea contiene un espacio de no separación o invisible, como ocurre en texto copiado de una página. Vuelva a escribir sus espacios.</translation>
    </message>
    <message>
        <source>The lines of three backticks around the text belong to Markdown. Remove them.</source>
        <translation>Las líneas de tres acentos graves que rodean el texto son de Markdown. Elimínelas.</translation>
    </message>
    <message>
        <source>%1 of %2 runs have a warning. The first: %3</source>
        <translation>%1 de %2 simulaciones tienen un aviso. El primero: %3</translation>
    </message>
    <message>
        <source>Some ω² are complex, and the table gives their real parts: small motions spiral outwards, so this state is unstable.</source>
        <translation>Algunos ω² son complejos, y la tabla da sus partes reales: los movimientos pequeños se alejan en espiral, así que este estado es inestable.</translation>
    </message>
    <message>
        <source>The modes leave out forces that hold rates, and here that is a Coriolis or magnetic force. For it to count, put it in the Lagrangian.</source>
        <translation>Los modos omiten las fuerzas que contienen velocidades, y aquí hay una fuerza de Coriolis o magnética. Para que cuente, póngala en el lagrangiano.</translation>
    </message>
    <message>
        <source>The steady motion goes through %1, with %2.</source>
        <translation>El movimiento estacionario pasa por %1, con %2.</translation>
    </message>
    <message>
        <source>Believe the run up to t = %1 s. Then a second run at a tolerance of %2 differs by more than 1% of a coordinate&apos;s range.</source>
        <translation>Fíese de la simulación hasta t = %1 s. Después, una segunda con tolerancia %2 difiere en más del 1% del recorrido de una coordenada.</translation>
    </message>
    <message>
        <source>The run can be believed up to its end at t = %1 s. A second run at a tolerance of %2 stays within 1% of each coordinate&apos;s range.</source>
        <translation>La simulación es fiable hasta su final, en t = %1 s. Una segunda con tolerancia %2 se queda a menos del 1% del recorrido de cada coordenada.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>The program has met a fault of its own: %1.</source>
        <translation>El programa ha encontrado un fallo propio: %1.</translation>
    </message>
    <message>
        <source>Over a plane, s and F are vectors with the parts x and y, and sign(s) is the direction of s.</source>
        <translation>Sobre un plano, s y F son vectores de componentes x e y, y sign(s) es la dirección de s.</translation>
    </message>
    <message>
        <source>The rate of the work or of the heat is not available.</source>
        <translation>La derivada temporal del trabajo o del calor no está disponible.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here: only outputs, results, charts and the scene can use the work and the heat.</source>
        <translation>«%1» no puede ir aquí: solo las salidas, los resultados, las gráficas y la escena pueden usar el trabajo y el calor.</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>No se puede escribir en la salida estándar: %1.</translation>
    </message>
    <message>
        <source>A slip is one speed, or a list of two for friction over a plane.</source>
        <translation>Un deslizamiento es una velocidad, o una lista de dos para el rozamiento sobre un plano.</translation>
    </message>
    <message>
        <source>The speed at which it slides, linear in the rates. Two, at right angles, give friction over a plane.</source>
        <translation>La velocidad a la que desliza, lineal en las velocidades. Dos, en ángulo recto, dan rozamiento sobre un plano.</translation>
    </message>
    <message>
        <source>The search for the fastest path has failed for these ends and this friction.</source>
        <translation>La búsqueda del camino más rápido ha fallado con estos extremos y este rozamiento.</translation>
    </message>
    <message>
        <source>The mass of %1 changes with time. Lagrange&apos;s equation then says d(m v)/dt = F, as if the matter that leaves or joins were at rest. A rocket obeys m a = F instead, with its thrust in F. For that, add m&apos; v to the force, or give its acceleration under [accelerations].</source>
        <translation>La masa de %1 cambia con el tiempo. La ecuación de Lagrange dice entonces d(m v)/dt = F, como si la materia que sale o entra estuviera en reposo. Un cohete cumple en cambio m a = F, con su empuje en F. Para ello, sume m&apos; v a la fuerza, o dé su aceleración en [accelerations].</translation>
    </message>
    <message>
        <source>The run ends at once, since it starts on the border of until (%1) and crosses it. To wait for the next crossing, start a little way off the border.</source>
        <translation>La simulación termina de inmediato, porque empieza en la frontera de until (%1) y la cruza. Para esperar al siguiente cruce, empiece un poco apartado de la frontera.</translation>
    </message>
    <message>
        <source>The energy balance fails from t = %1 on: work and heat leave %2 of the energy unexplained. Do not trust the motion after that.</source>
        <translation>El balance de energía falla a partir de t = %1: el trabajo y el calor dejan sin explicar %2 de la energía. No se fíe del movimiento desde entonces.</translation>
    </message>
    <message>
        <source>At t = %1 friction or an impact adds energy, which it never should. Do not trust the motion after that.</source>
        <translation>En t = %1 el rozamiento o un choque añade energía, lo que nunca debería ocurrir. No se fíe del movimiento desde entonces.</translation>
    </message>
    <message>
        <source>At t = %1, the events of “%2” pile up or leave no consistent motion, as in a corner or at Painlevé&apos;s paradox. The run crosses such stretches approximately, by time-stepping: %3 s in all, in steps of up to %4 s.</source>
        <translation>En t = %1, los eventos de «%2» se acumulan o no dejan ningún movimiento coherente, como en una esquina o en la paradoja de Painlevé. La simulación cruza esos tramos de forma aproximada, a pasos de tiempo: %3 s en total, en pasos de hasta %4 s.</translation>
    </message>
    <message>
        <source>There the energy balances to %1.</source>
        <translation>Allí el balance de energía cuadra hasta %1.</translation>
    </message>
    <message>
        <source>It fits the present values, but not others. Look for a missing factor, or give a plain number.</source>
        <translation>Encaja con los valores actuales, pero no con otros. Busque un factor que falte, o dé un simple número.</translation>
    </message>
    <message>
        <source>The condition of until (%2) is true from the start, and stays true. It ends the run only when it turns from false to true, so the run goes on to its duration of %1.</source>
        <translation>La condición de until (%2) es verdadera desde el principio, y sigue siéndolo. Solo termina la simulación cuando pasa de falsa a verdadera, así que esta sigue hasta su duración de %1.</translation>
    </message>
    <message>
        <source>No rates have the momenta that the impact at %1 needs.</source>
        <translation>Ninguna velocidad tiene los momentos que exige el choque en %1.</translation>
    </message>
    <message>
        <source>No motion is consistent with %1 here.</source>
        <translation>Aquí ningún movimiento es compatible con %1.</translation>
    </message>
    <message>
        <source>The steps have become too short ever to reach the end. Something oscillates far faster than the run is long, or a force changes direction abruptly, as x&apos;/sqrt(x&apos;^2 + y&apos;^2) does at rest.</source>
        <translation>Los pasos se han vuelto demasiado cortos para llegar nunca al final. Algo oscila demasiado deprisa para lo que dura la simulación, o una fuerza cambia bruscamente de dirección, como x&apos;/sqrt(x&apos;^2 + y&apos;^2) en reposo.</translation>
    </message>
    <message>
        <source>&amp;Bifurcation Diagram</source>
        <translation>Diagrama de &amp;bifurcación</translation>
    </message>
    <message>
        <source>Con&amp;vergence</source>
        <translation>Con&amp;vergencia</translation>
    </message>
    <message>
        <source>&amp;Lyapunov Exponents</source>
        <translation>Exponentes de &amp;Liapunov</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;Normal Modes</source>
        <translation>Modos &amp;normales</translation>
    </message>
    <message>
        <source>&amp;Response Curve</source>
        <translation>Curva de r&amp;espuesta</translation>
    </message>
    <message>
        <source>&amp;Poincaré Section</source>
        <translation>Sección de &amp;Poincaré</translation>
    </message>
    <message>
        <source>Spec&amp;trum</source>
        <translation>Espec&amp;tro</translation>
    </message>
    <message>
        <source>&amp;How Long to Trust the Run</source>
        <translation>&amp;Hasta cuándo fiarse de la simulación</translation>
    </message>
    <message>
        <source>Euler&apos;s method</source>
        <translation>el método de Euler</translation>
    </message>
    <message>
        <source>the Euler–Cromer method</source>
        <translation>el método de Euler-Cromer</translation>
    </message>
    <message>
        <source>the midpoint method</source>
        <translation>el método del punto medio</translation>
    </message>
    <message>
        <source>the classical Runge–Kutta method of order 4</source>
        <translation>el método clásico de Runge-Kutta de orden 4</translation>
    </message>
    <message>
        <source>★ fastest</source>
        <translation>★ gana</translation>
    </message>
    <message>
        <source>The others are found in the same way, from these:</source>
        <translation>Los demás se obtienen igual, a partir de estos:</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>contacto</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>holgura</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>restitución</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>rozamiento</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>deslizamiento</translation>
    </message>
    <message>
        <source>Angles are in radians, so %1 is %2 turns. For degrees, write %1 deg.</source>
        <translation>Los ángulos van en radianes, así que %1 son %2 vueltas. Para grados, escriba %1 deg.</translation>
    </message>
    <message>
        <source>“%1” is not defined here. It can stand under [results], as %2.</source>
        <translation>«%1» no está definido aquí. Puede ir en [results], como %2.</translation>
    </message>
    <message>
        <source>%1 is written like this: %2.</source>
        <translation>%1 se escribe así: %2.</translation>
    </message>
    <message>
        <source>There are more sections than the limit of %1.</source>
        <translation>Hay más secciones que el límite de %1.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>One line on what it shows, for its card on the start page.</source>
        <translation>Una línea sobre lo que muestra, para su tarjeta en la página de inicio.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Further words by which the start page finds it.</source>
        <translation>Otras palabras con las que lo encuentra la página de inicio.</translation>
    </message>
    <message>
        <source>Search words</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>Deslizador desde</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>Deslizador hasta</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>Lagrangian</source>
        <translation>Lagrangiano</translation>
    </message>
    <message>
        <source>Dissipation</source>
        <translation>Disipación</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Placed in</source>
        <translation>Situado en</translation>
    </message>
    <message>
        <source>Origin x</source>
        <translation>Origen x</translation>
    </message>
    <message>
        <source>Origin y</source>
        <translation>Origen y</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Momento de inercia</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Ecuación</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Rozamiento estático</translation>
    </message>
    <message>
        <source>Sliding speed</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <source>Draw the force at</source>
        <translation>Dibujar la fuerza en</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Asigna</translation>
    </message>
    <message>
        <source>Lets go of</source>
        <translation>Suelta</translation>
    </message>
    <message>
        <source>Engages</source>
        <translation>Activa</translation>
    </message>
    <message>
        <source>A formula of final(x), highest(x), mean(x), period(x), when(y &lt; 0), at(x, y &lt; 0) and their like.</source>
        <translation>Una fórmula de final(x), highest(x), mean(x), period(x), when(y &lt; 0), at(x, y &lt; 0) y similares.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>From A</source>
        <translation>Desde A</translation>
    </message>
    <message>
        <source>To B</source>
        <translation>Hasta B</translation>
    </message>
    <message>
        <source>Rolling inertia</source>
        <translation>Inercia de rodadura</translation>
    </message>
    <message>
        <source>First guess</source>
        <translation>Primera estimación</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Released at</source>
        <translation>Se suelta en</translation>
    </message>
    <message>
        <source>Path x</source>
        <translation>Trayecto x</translation>
    </message>
    <message>
        <source>Path y</source>
        <translation>Trayecto y</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Ends when</source>
        <translation>Termina cuando</translation>
    </message>
    <message>
        <source>Time between rows</source>
        <translation>Tiempo entre filas</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Punto de vista</translation>
    </message>
    <message>
        <source>Camera follows</source>
        <translation>La cámara sigue a</translation>
    </message>
    <message>
        <source>Twins apart by</source>
        <translation>Separación de gemelos</translation>
    </message>
    <message>
        <source>Draw each body&apos;s velocity as an arrow.</source>
        <translation>Dibujar la velocidad de cada cuerpo como una flecha.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Draw each body&apos;s acceleration as an arrow.</source>
        <translation>Dibujar la aceleración de cada cuerpo como una flecha.</translation>
    </message>
    <message>
        <source>Draw each body&apos;s momentum as an arrow.</source>
        <translation>Dibujar el momento lineal de cada cuerpo como una flecha.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento lineal</translation>
    </message>
    <message>
        <source>Mark the centre of mass.</source>
        <translation>Marcar el centro de masas.</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>Show where the bodies were, at equal intervals.</source>
        <translation>Mostrar dónde estaban los cuerpos, a intervalos iguales.</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Estroboscopio</translation>
    </message>
    <message>
        <source>Draw a grid, shadows and a scale bar.</source>
        <translation>Dibujar una cuadrícula, sombras y una escala.</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>The frame from which all is seen, trails and arrows too.</source>
        <translation>El marco desde el que se ve todo, también las estelas y las flechas.</translation>
    </message>
    <message>
        <source>Watch from</source>
        <translation>Observar desde</translation>
    </message>
    <message>
        <source>The point in that frame from which all is seen.</source>
        <translation>El punto de ese marco desde el que se ve todo.</translation>
    </message>
    <message>
        <source>Observer at</source>
        <translation>Observador en</translation>
    </message>
    <message>
        <source>The observer&apos;s turn against that frame.</source>
        <translation>El giro del observador respecto a ese marco.</translation>
    </message>
    <message>
        <source>Observer&apos;s angle</source>
        <translation>Ángulo del observador</translation>
    </message>
    <message>
        <source>The observer turns with the frame.</source>
        <translation>El observador gira con el marco.</translation>
    </message>
    <message>
        <source>Turning</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Draw the centrifugal and the Coriolis acceleration that a turning observer finds.</source>
        <translation>Dibujar las aceleraciones centrífuga y de Coriolis que halla un observador que gira.</translation>
    </message>
    <message>
        <source>Apparent forces</source>
        <translation>Fuerzas ficticias</translation>
    </message>
    <message>
        <source>Moves with</source>
        <translation>Se mueve con</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Axle</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>Coils</source>
        <translation>Espiras</translation>
    </message>
    <message>
        <source>Reaches back</source>
        <translation>Se remonta</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Number shown</source>
        <translation>Número mostrado</translation>
    </message>
    <message>
        <source>For its momentum and the centre of mass, where the kinetic energy does not tell. It does not change the motion.</source>
        <translation>Para su momento lineal y el centro de masas, si la energía cinética no la revela. No cambia el movimiento.</translation>
    </message>
    <message>
        <source>How far a dimension line stands to the left of what it measures.</source>
        <translation>A qué distancia queda una cota a la izquierda de lo que mide.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The time at which a stopwatch is started.</source>
        <translation>El instante en que se pone en marcha un cronómetro.</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>Se inicia en</translation>
    </message>
    <message>
        <source>The time at which it is stopped.</source>
        <translation>El instante en que se detiene.</translation>
    </message>
    <message>
        <source>Stopped at</source>
        <translation>Se detiene en</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Horizontal scale</source>
        <translation>Escala horizontal</translation>
    </message>
    <message>
        <source>Vertical scale</source>
        <translation>Escala vertical</translation>
    </message>
    <message>
        <source>Horizontal angles</source>
        <translation>Ángulos horizontales</translation>
    </message>
    <message>
        <source>Vertical angles</source>
        <translation>Ángulos verticales</translation>
    </message>
    <message>
        <source>Equal scales</source>
        <translation>Escalas iguales</translation>
    </message>
    <message>
        <source>Horizontal range</source>
        <translation>Intervalo horizontal</translation>
    </message>
    <message>
        <source>Vertical range</source>
        <translation>Intervalo vertical</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Número de valores</translation>
    </message>
    <message>
        <source>Read every</source>
        <translation>Leer cada</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Leer desde</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Further orbits</source>
        <translation>Otras órbitas</translation>
    </message>
    <message>
        <source>Same energy</source>
        <translation>Misma energía</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Given answer</source>
        <translation>Respuesta dada</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Leyendas</translation>
    </message>
    <message>
        <source>Which section it is.</source>
        <translation>Qué sección es.</translation>
    </message>
    <message>
        <source>Your own words in it.</source>
        <translation>Su propio texto en ella.</translation>
    </message>
    <message>
        <source>It stands in the appendix.</source>
        <translation>Va en el apéndice.</translation>
    </message>
    <message>
        <source>Whether the report has it.</source>
        <translation>Si el informe la incluye.</translation>
    </message>
    <message>
        <source>turns are counted as 1, 2, 3, and it asks for number %1</source>
        <translation>las veces se cuentan 1, 2, 3, y se pide la número %1</translation>
    </message>
    <message>
        <source>%1 never turns from false to true within the run</source>
        <translation>%1 nunca pasa de falso a verdadero durante la simulación</translation>
    </message>
    <message>
        <source>it asks for turn %2 of %1, and the run has only %3</source>
        <translation>se pide la vez %2 de %1, y la simulación solo tiene %3</translation>
    </message>
    <message>
        <source>a period needs two maxima after the start, and the run has %1. Choose a longer duration</source>
        <translation>un periodo necesita dos máximos tras el inicio, y la simulación tiene %1. Elija una duración mayor</translation>
    </message>
    <message>
        <source>its integral goes from t = %1 to %2, and the run from 0 to %3</source>
        <translation>su integral va de t = %1 a %2, y la simulación de 0 a %3</translation>
    </message>
    <message>
        <source>an integral between two times can follow a run of at most %1 steps</source>
        <translation>una integral entre dos instantes puede seguir una simulación de %1 pasos como máximo</translation>
    </message>
    <message>
        <source>The result %1 has no value: %2.</source>
        <translation>El resultado %1 no tiene valor: %2.</translation>
    </message>
    <message>
        <source>In %1 of %2 runs the ending condition is not met in time, so they are left blank.</source>
        <translation>En %1 de %2 simulaciones la condición final no se cumple a tiempo, y quedan en blanco.</translation>
    </message>
    <message>
        <source>This picture is meant for a periodic drive, and nothing in this project depends on time.</source>
        <translation>Esta imagen es para una fuerza periódica, y nada en este proyecto depende del tiempo.</translation>
    </message>
    <message>
        <source>The others follow in the same way.</source>
        <translation>Los demás se obtienen igual.</translation>
    </message>
    <message>
        <source>For i from %1 to %2:</source>
        <translation>Para i de %1 a %2:</translation>
    </message>
    <message>
        <source>The members between follow in the same way. The last is:</source>
        <translation>Los miembros intermedios se obtienen igual. El último es:</translation>
    </message>
    <message>
        <source>The frame %1 turns freely. Each of its axes follows its angular velocity:</source>
        <translation>El marco %1 gira libremente. Cada uno de sus ejes sigue a su velocidad angular:</translation>
    </message>
    <message>
        <source>Rigid bodies</source>
        <translation>Sólidos rígidos</translation>
    </message>
    <message>
        <source>Along the axes of %1:</source>
        <translation>Según los ejes de %1:</translation>
    </message>
    <message>
        <source>Turning adds this to the kinetic energy:</source>
        <translation>El giro añade esto a la energía cinética:</translation>
    </message>
    <message>
        <source>A free body obeys Euler&apos;s equations, with the torque N about its centre:</source>
        <translation>Un cuerpo libre obedece las ecuaciones de Euler, con el par N respecto a su centro:</translation>
    </message>
    <message>
        <source>Hamilton&apos;s equations</source>
        <translation>Ecuaciones de Hamilton</translation>
    </message>
    <message>
        <source>Modes need coordinates for all that moves, and so no variable, free frame, or Hamiltonian that is not quadratic.</source>
        <translation>Los modos necesitan coordenadas para todo lo que se mueve: no admiten variables, marcos libres ni un hamiltoniano no cuadrático.</translation>
    </message>
    <message>
        <source>An axis needs a direction, and this vector is 0.</source>
        <translation>Un eje necesita una dirección, y este vector es 0.</translation>
    </message>
    <message>
        <source>This needs a Hamiltonian that is quadratic in the momenta. Give the lagrangian instead.</source>
        <translation>Esto requiere un hamiltoniano cuadrático en los momentos. Indique lagrangian en su lugar.</translation>
    </message>
    <message>
        <source>A function cannot call itself: %1.</source>
        <translation>Una función no puede llamarse a sí misma: %1.</translation>
    </message>
    <message>
        <source>Written out, the formulas would have more than %1 symbols, which is the limit.</source>
        <translation>Desarrolladas, las fórmulas tendrían más de %1 símbolos, que es el límite.</translation>
    </message>
    <message>
        <source>“%1” is a vector, and a number is needed here. Take one of its parts with .x, .y or .z, or its size with abs.</source>
        <translation>«%1» es un vector, y aquí hace falta un número. Tome una componente con .x, .y o .z, o su módulo con abs.</translation>
    </message>
    <message>
        <source>“%1” is a number, and a vector is needed here, such as [x, y, z].</source>
        <translation>«%1» es un número, y aquí hace falta un vector, como [x, y, z].</translation>
    </message>
    <message>
        <source>Functions are nested here too deeply. Name their parts under [definitions].</source>
        <translation>Aquí hay demasiadas funciones anidadas. Dé nombre a sus partes en [definitions].</translation>
    </message>
    <message>
        <source>A range stands only in a sum, in the key of a family, or after for.</source>
        <translation>Un rango solo va en una suma, en la clave de una familia o tras for.</translation>
    </message>
    <message>
        <source>A vector has a square, but no other power. In “%1”, write abs(…) for its size.</source>
        <translation>Un vector tiene cuadrado, pero ninguna otra potencia. En «%1», escriba abs(…) para su módulo.</translation>
    </message>
    <message>
        <source>“%1” adds a number to a vector.</source>
        <translation>«%1» suma un número a un vector.</translation>
    </message>
    <message>
        <source>“%1” multiplies two vectors, which can be done in two ways. Write dot(a, b) or cross(a, b).</source>
        <translation>«%1» multiplica dos vectores, lo que puede hacerse de dos maneras. Escriba dot(a, b) o cross(a, b).</translation>
    </message>
    <message>
        <source>The number of values that %1 takes is %2, and here it has %3.</source>
        <translation>El número de argumentos de %1 es %2, y aquí tiene %3.</translation>
    </message>
    <message>
        <source>“%1” is not a family, so it takes no index. Group with round brackets.</source>
        <translation>«%1» no es una familia, así que no lleva índice. Agrupe con paréntesis.</translation>
    </message>
    <message>
        <source>“%1” is a family. Name one of its members, as in %2.</source>
        <translation>«%1» es una familia. Nombre uno de sus miembros, como %2.</translation>
    </message>
    <message>
        <source>There is no member %1: that family is empty.</source>
        <translation>No existe el miembro %1: esa familia está vacía.</translation>
    </message>
    <message>
        <source>There is no member %1. That family goes from %2 to %3.</source>
        <translation>No existe el miembro %1. Esa familia va de %2 a %3.</translation>
    </message>
    <message>
        <source>“%1” has no value, since that frame turns in space. Use its axes ex, ey and ez, or its spin.</source>
        <translation>«%1» no tiene valor, pues ese marco gira en el espacio. Use sus ejes ex, ey y ez, o spin.</translation>
    </message>
    <message>
        <source>“%1” sums over the frames that have a mass, and this file has none.</source>
        <translation>«%1» suma sobre los marcos que tienen masa, y este archivo no tiene ninguno.</translation>
    </message>
    <message>
        <source>Only a frame&apos;s place, angle, axes and spin can be measured in another frame.</source>
        <translation>Solo la posición, el ángulo, los ejes y la velocidad angular de un marco pueden medirse en otro.</translation>
    </message>
    <message>
        <source>“%1” has no meaning: only a vector has parts, and they are .x, .y and .z.</source>
        <translation>«%1» no tiene sentido: solo un vector tiene componentes, y son .x, .y y .z.</translation>
    </message>
    <message>
        <source>“%1” must be known before the run: it may use only numbers and parameters, and not itself.</source>
        <translation>«%1» debe conocerse antes de la simulación: solo puede usar números y parámetros, y no a sí mismo.</translation>
    </message>
    <message>
        <source>An index is a whole number, but “%1” is %2.</source>
        <translation>Un índice es un número entero, pero «%1» vale %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, and the limit of an index is %3.</source>
        <translation>«%1» vale %2, y el límite de un índice es %3.</translation>
    </message>
    <message>
        <source>“%1” repeats more often than the limit of %2 times.</source>
        <translation>«%1» supera el límite de %2 repeticiones.</translation>
    </message>
    <message>
        <source>A frame or a twin is already called “%1”, so %1.x could mean two things. Give the vector another name.</source>
        <translation>Un marco o un gemelo ya se llama «%1», así que %1.x sería ambiguo. Dé otro nombre al vector.</translation>
    </message>
    <message>
        <source>The key “%1” needs %2 beside it.</source>
        <translation>La clave «%1» necesita también %2.</translation>
    </message>
    <message>
        <source>The Hamiltonian is the whole energy, so the frame “%1” cannot add its own. Remove its mass and inertia.</source>
        <translation>El hamiltoniano es toda la energía, así que el marco «%1» no puede añadir la suya. Quite su masa y su inercia.</translation>
    </message>
    <message>
        <source>The Hamiltonian needs the name %1 for a momentum, and the file uses it for something else.</source>
        <translation>El hamiltoniano necesita el nombre %1 para un momento, y el archivo lo usa para otra cosa.</translation>
    </message>
    <message>
        <source>An inertia is one number, three moments, or three rows of three.</source>
        <translation>Una inercia es un número, tres momentos o tres filas de tres.</translation>
    </message>
    <message>
        <source>The points of “%1” are out of order: %2 follows %3, and each x must be greater than the last.</source>
        <translation>Los puntos de «%1» están desordenados: %2 sigue a %3, y cada x debe ser mayor que la anterior.</translation>
    </message>
    <message>
        <source>A chart draws from 1 to %1 curves. For a larger family, choose show = &quot;profile&quot; or &quot;map&quot;.</source>
        <translation>Una gráfica dibuja de 1 a %1 curvas. Para una familia mayor, elija show = &quot;profile&quot; o &quot;map&quot;.</translation>
    </message>
    <message>
        <source>The mass of %1 changes. Lagrange&apos;s equation then says d(m v)/dt = F, as if the matter that leaves or joins were at rest. For a rocket, give the frame a stream: the velocity of that matter relative to it.</source>
        <translation>La masa de %1 cambia. La ecuación de Lagrange dice entonces d(m v)/dt = F, como si la materia que sale o entra estuviera en reposo. Para un cohete, dé al marco stream: la velocidad de esa materia respecto a él.</translation>
    </message>
    <message>
        <source>“%1(…)” is the product of %1 and the bracket. %1 depends on time by itself, so leave the bracket out; or put a space before it if you mean the product.</source>
        <translation>«%1(…)» es el producto de %1 y el paréntesis. %1 ya depende del tiempo, así que omita el paréntesis; o ponga un espacio delante si quiere el producto.</translation>
    </message>
    <message>
        <source>“%1(…)” is the product of %1 and the bracket. For a function, name the definition &quot;%1(x)&quot;; or put a space before the bracket if you mean the product.</source>
        <translation>«%1(…)» es el producto de %1 y el paréntesis. Para una función, llame a la definición &quot;%1(x)&quot;; o ponga un espacio ante el paréntesis si quiere el producto.</translation>
    </message>
    <message>
        <source>The inertia of “%1” must be symmetric: each row equals its column.</source>
        <translation>La inercia de «%1» debe ser simétrica: cada fila es igual a su columna.</translation>
    </message>
    <message>
        <source>No body has the inertia of “%1”: no principal moment may be negative, or exceed the sum of the other two.</source>
        <translation>Ningún cuerpo tiene la inercia de «%1»: ningún momento principal puede ser negativo ni superar la suma de los otros dos.</translation>
    </message>
    <message>
        <source>The bracket “]” has no “[” before it, or nothing inside it.</source>
        <translation>El corchete «]» no tiene un «[» delante, o está vacío.</translation>
    </message>
    <message>
        <source>A range has the name of its index before it, as in i = 1..N.</source>
        <translation>Un rango lleva delante el nombre de su índice, como en i = 1..N.</translation>
    </message>
    <message>
        <source>The bracket “[” is never closed.</source>
        <translation>El corchete «[» no se cierra.</translation>
    </message>
    <message>
        <source>Group with round brackets. Square ones hold a vector, as [x, y], or an index, as in y[2].</source>
        <translation>Agrupe con paréntesis. Los corchetes contienen un vector, como [x, y], o un índice, como en y[2].</translation>
    </message>
    <message>
        <source>A vector has two or three parts.</source>
        <translation>Un vector tiene dos o tres componentes.</translation>
    </message>
    <message>
        <source>A range is written like this: i = 1..N.</source>
        <translation>Un rango se escribe así: i = 1..N.</translation>
    </message>
    <message>
        <source>This is written for LaTeX or SymPy. Here it reads: %1</source>
        <translation>Esto está escrito para LaTeX o SymPy. Aquí se escribe: %1</translation>
    </message>
    <message>
        <source>diff is a partial derivative, so this is 0. For the rate, write %1&apos;.</source>
        <translation>diff es una derivada parcial, así que esto vale 0. Para la velocidad, escriba %1&apos;.</translation>
    </message>
    <message>
        <source>“%1” sizes a family or a table, so it cannot differ within one system. Change it with its slider, or with --set.</source>
        <translation>«%1» fija el tamaño de una familia o una tabla, así que no puede variar dentro de un sistema. Cámbielo con su deslizador o con --set.</translation>
    </message>
    <message>
        <source>“%1” is a vector. Name one of its parts, such as %1.x.</source>
        <translation>«%1» es un vector. Nombre una componente, como %1.x.</translation>
    </message>
    <message>
        <source>“%1” is a frame. Write %1.at for its place, or %1.x for a part of that.</source>
        <translation>«%1» es un marco. Escriba %1.at para su posición, o %1.x para una componente de ella.</translation>
    </message>
    <message>
        <source>diff takes the derivative by a coordinate, a rate, a parameter or t, and “%1” is none of those.</source>
        <translation>diff deriva respecto a una coordenada, una velocidad, un parámetro o t, y «%1» no es nada de eso.</translation>
    </message>
    <message>
        <source>The variable %1 cannot stand in a constraint, a gap or a slip.</source>
        <translation>La variable %1 no puede aparecer en una ligadura, una separación ni un deslizamiento.</translation>
    </message>
    <message>
        <source>The free frame %1 has nothing to turn. Give it an inertia or a solid.</source>
        <translation>El marco libre %1 no tiene nada que gire. Dele una inercia o un cuerpo.</translation>
    </message>
    <message>
        <source>A trigger sets the rate here, and the momentum follows.</source>
        <translation>Un disparador fija aquí la velocidad, y el momento la sigue.</translation>
    </message>
    <message>
        <source>A block has three sides: [x, y, z].</source>
        <translation>Un bloque tiene tres lados: [x, y, z].</translation>
    </message>
    <message>
        <source>Each angle needs its axis: three angles take three letters, such as axis = &quot;zxz&quot;.</source>
        <translation>Cada ángulo necesita su eje: tres ángulos llevan tres letras, como axis = &quot;zxz&quot;.</translation>
    </message>
    <message>
        <source>Give either %1 or %2, not both.</source>
        <translation>Indique %1 o %2, no ambos.</translation>
    </message>
    <message>
        <source>Give either the rate or the momentum, not both.</source>
        <translation>Indique la velocidad o el momento, no ambos.</translation>
    </message>
    <message>
        <source>A table cannot be a family.</source>
        <translation>Una tabla no puede ser una familia.</translation>
    </message>
    <message>
        <source>A table has from 2 to %1 points.</source>
        <translation>Una tabla tiene de 2 a %1 puntos.</translation>
    </message>
    <message>
        <source>A function&apos;s arguments are names that differ, as in U(r) or f(x, y).</source>
        <translation>Los argumentos de una función son nombres distintos, como en U(r) o f(x, y).</translation>
    </message>
    <message>
        <source>A hamiltonian takes the place of the other energies. Give one or the other.</source>
        <translation>hamiltonian sustituye a las demás energías. Indique una cosa o la otra.</translation>
    </message>
    <message>
        <source>States of the first order, each with its rate of change.</source>
        <translation>Estados de primer orden, cada uno con su tasa de cambio.</translation>
    </message>
    <message>
        <source>Functions that are given by points.</source>
        <translation>Funciones dadas por puntos.</translation>
    </message>
    <message>
        <source>Named formulas. A name such as U(r) makes a function.</source>
        <translation>Fórmulas con nombre. Un nombre como U(r) crea una función.</translation>
    </message>
    <message>
        <source>Frames and rigid bodies, in the plane or in space.</source>
        <translation>Marcos y sólidos rígidos, en el plano o en el espacio.</translation>
    </message>
    <message>
        <source>With a Hamiltonian: the momentum at t = 0, in place of the rate.</source>
        <translation>Con un hamiltoniano: el momento en t = 0, en lugar de la velocidad.</translation>
    </message>
    <message>
        <source>Starting momentum</source>
        <translation>Momento inicial</translation>
    </message>
    <message>
        <source>The value at t = 0.</source>
        <translation>El valor en t = 0.</translation>
    </message>
    <message>
        <source>Its rate of change, as a formula of the state.</source>
        <translation>Su tasa de cambio, como fórmula del estado.</translation>
    </message>
    <message>
        <source>Rate of change</source>
        <translation>Tasa de cambio</translation>
    </message>
    <message>
        <source>Pairs [x, y], with x rising. Beyond the ends the table keeps the end values.</source>
        <translation>Pares [x, y], con x creciente. Más allá de los extremos, la tabla mantiene sus valores.</translation>
    </message>
    <message>
        <source>Straight lines, or a natural cubic spline.</source>
        <translation>Rectas o un spline cúbico natural.</translation>
    </message>
    <message>
        <source>Between them</source>
        <translation>Entre ellos</translation>
    </message>
    <message>
        <source>The Hamiltonian, in place of the energies. The momentum of x is p_x.</source>
        <translation>El hamiltoniano, en lugar de las energías. El momento de x es p_x.</translation>
    </message>
    <message>
        <source>Hamiltonian</source>
        <translation>Hamiltoniano</translation>
    </message>
    <message>
        <source>Gives each frame with a mass its weight: a number pulls along -y, and a vector along itself.</source>
        <translation>Da su peso a cada marco con masa: un número tira según -y, y un vector en su dirección.</translation>
    </message>
    <message>
        <source>The origin&apos;s z in the parent.</source>
        <translation>La z del origen en el marco padre.</translation>
    </message>
    <message>
        <source>Origin z</source>
        <translation>Origen z</translation>
    </message>
    <message>
        <source>The origin as one vector, in place of x, y and z.</source>
        <translation>El origen como un vector, en lugar de x, y y z.</translation>
    </message>
    <message>
        <source>The turn against the parent, anticlockwise. A list such as [phi, theta, psi] turns in that order.</source>
        <translation>El giro respecto al marco padre, antihorario. Una lista como [phi, theta, psi] gira en ese orden.</translation>
    </message>
    <message>
        <source>What it turns about: z, a letter for each angle as in zxz, or a vector.</source>
        <translation>En torno a qué gira: z, una letra por ángulo como en zxz, o un vector.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>About the origin: one number, three moments along its axes, or three rows.</source>
        <translation>Respecto al origen: un número, tres momentos según sus ejes o tres filas.</translation>
    </message>
    <message>
        <source>A uniform body, which gives the inertia and is drawn.</source>
        <translation>Un cuerpo uniforme, que da la inercia y se dibuja.</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>It turns freely in space. Its angle and axis then give the start.</source>
        <translation>Gira libremente en el espacio. Su ángulo y su eje dan entonces el inicio.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>A free frame&apos;s first angular velocity, along its own axes.</source>
        <translation>La velocidad angular inicial de un marco libre, según sus propios ejes.</translation>
    </message>
    <message>
        <source>First spin</source>
        <translation>Giro inicial</translation>
    </message>
    <message>
        <source>Where its mass varies: the velocity, relative to it, of the matter that leaves or joins.</source>
        <translation>Si su masa varía: la velocidad relativa de la materia que sale o entra.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Chorro</translation>
    </message>
    <message>
        <source>Ranges such as i = 1..N, over which this entry repeats.</source>
        <translation>Rangos como i = 1..N, sobre los que se repite esta entrada.</translation>
    </message>
    <message>
        <source>Draw each rigid body&apos;s angular velocity and angular momentum.</source>
        <translation>Dibujar la velocidad angular y el momento angular de cada sólido rígido.</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Draw each rigid body&apos;s ellipsoid of inertia.</source>
        <translation>Dibujar el elipsoide de inercia de cada sólido rígido.</translation>
    </message>
    <message>
        <source>Ellipsoid</source>
        <translation>Elipsoide</translation>
    </message>
    <message>
        <source>The axis that points up. Left out, it is y, or against a gravity vector.</source>
        <translation>El eje que apunta hacia arriba. Si se omite, es y, o el opuesto al vector de gravedad.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Ranges such as i = 1..N, over which its formulas repeat.</source>
        <translation>Rangos como i = 1..N, sobre los que se repiten sus fórmulas.</translation>
    </message>
    <message>
        <source>How a family is drawn: a curve for each member, against its index, or in colours over index and time.</source>
        <translation>Cómo se dibuja una familia: una curva por miembro, frente a su índice, o en colores sobre índice y tiempo.</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Mostrar como</translation>
    </message>
    <message>
        <source>Which body it is.</source>
        <translation>Qué cuerpo es.</translation>
    </message>
    <message>
        <source>Its sides along x, y and z.</source>
        <translation>Sus lados según x, y y z.</translation>
    </message>
    <message>
        <source>Its length along z.</source>
        <translation>Su longitud según z.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>No momentum gives this start rate. Give another, or the momentum itself.</source>
        <translation>Ningún momento da esta velocidad inicial. Indique otra, o el momento mismo.</translation>
    </message>
    <message>
        <source>The contacts of “%1” change without end, as where two corners meet exactly.</source>
        <translation>Los contactos de «%1» cambian sin fin, como cuando dos esquinas coinciden exactamente.</translation>
    </message>
    <message>
        <source>A link needs a body that has a mass. Add one first.</source>
        <translation>Un enlace necesita un cuerpo con masa. Añada uno primero.</translation>
    </message>
    <message>
        <source>There are more bodies than the limit of %1.</source>
        <translation>Hay más cuerpos que el límite de %1.</translation>
    </message>
    <message>
        <source>There is no body called “%1”.</source>
        <translation>No hay ningún cuerpo llamado «%1».</translation>
    </message>
    <message>
        <source>There is no body called “%1”. Did you mean “%2”?</source>
        <translation>No hay ningún cuerpo llamado «%1». ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” stands at both ends. It needs two different bodies.</source>
        <translation>«%1» está en ambos extremos. Hacen falta dos cuerpos distintos.</translation>
    </message>
    <message>
        <source>Nothing can move: no body has a mass.</source>
        <translation>Nada puede moverse: ningún cuerpo tiene masa.</translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap at the start, by %3. They may touch. Move one, or give it solid = false.</source>
        <translation>«%1» y «%2» se solapan al inicio en %3. Pueden tocarse. Mueva uno o dele solid = false.</translation>
    </message>
    <message>
        <source>“%1” and “%2” overlap at the start. They may touch. Move one, or give it solid = false.</source>
        <translation>«%1» y «%2» se solapan al inicio. Pueden tocarse. Mueva uno o dele solid = false.</translation>
    </message>
    <message>
        <source>“%1” acts on no body that has a mass, so it does nothing.</source>
        <translation>«%1» no actúa sobre ningún cuerpo con masa, así que no hace nada.</translation>
    </message>
    <message>
        <source>“%1” has nothing to turn: a particle has no angle.</source>
        <translation>«%1» no tiene nada que girar: una partícula no tiene ángulo.</translation>
    </message>
    <message>
        <source>“%1” has no length. To keep two points together, use a pin.</source>
        <translation>«%1» no tiene longitud. Para mantener juntos dos puntos, use una articulación.</translation>
    </message>
    <message>
        <source>A bead slides on a wire, and “from” must name one.</source>
        <translation>Una cuenta se desliza por un alambre, y «from» debe nombrar uno.</translation>
    </message>
    <message>
        <source>“%1” starts where the path of “%2” has no direction, as at a cusp. Start it a little further along.</source>
        <translation>«%1» empieza donde la curva de «%2» no tiene dirección, como en una cúspide. Empiece un poco más adelante.</translation>
    </message>
    <message>
        <source>The bead “%1” has come to an end of “%2”.</source>
        <translation>La cuenta «%1» ha llegado a un extremo de «%2».</translation>
    </message>
    <message>
        <source>The rope “%1” would go slack, and a light body on it could then be anywhere. Give that a mass.</source>
        <translation>La cuerda «%1» se aflojaría, y un cuerpo sin masa en ella podría estar en cualquier parte. Dele una masa.</translation>
    </message>
    <message>
        <source>“%1” is pushed aside, and has no mass to decide how it moves. Give it one.</source>
        <translation>«%1» es empujado de lado y no tiene masa que decida su movimiento. Dele una.</translation>
    </message>
    <message>
        <source>“%1” has no mass, and no link decides how it moves. Give it a mass, or leave the mass out to fix it.</source>
        <translation>«%1» no tiene masa y ningún enlace decide su movimiento. Dele una masa, u omita la masa para fijarlo.</translation>
    </message>
    <message>
        <source>A rope can go round a disc, a hoop or a ball, and “%1” is none of those.</source>
        <translation>Una cuerda puede rodear un disco, un aro o una bola, y «%1» no es nada de eso.</translation>
    </message>
    <message>
        <source>“%1” is fixed, and a rope does not slip on it. For a light pulley, give it mass = 0 and a pin.</source>
        <translation>«%1» está fijo, y una cuerda no resbala sobre él. Para una polea ligera, dele mass = 0 y una articulación.</translation>
    </message>
    <message>
        <source>Span %1 of “%2” has no room: its ends overlap, or one lies inside a pulley.</source>
        <translation>El tramo %1 de «%2» no tiene sitio: sus extremos se solapan, o uno está dentro de una polea.</translation>
    </message>
    <message>
        <source>an eyelet</source>
        <translation>una argolla</translation>
    </message>
    <message>
        <source>The rope “%1” has run out between %2 and %3.</source>
        <translation>La cuerda «%1» se ha acabado entre %2 y %3.</translation>
    </message>
    <message>
        <source>The rope “%1” would run off “%2”.</source>
        <translation>La cuerda «%1» se saldría de «%2».</translation>
    </message>
    <message>
        <source>The outline of “%1” crosses itself, or touches itself. List its corners in order, once round.</source>
        <translation>El contorno de «%1» se cruza o se toca a sí mismo. Indique las esquinas en orden, una sola vuelta.</translation>
    </message>
    <message>
        <source>A path is a formula of u and of parameters. To move it, drive its body.</source>
        <translation>Una curva es una fórmula de u y de parámetros. Para moverla, accione su cuerpo.</translation>
    </message>
    <message>
        <source>The path of “%1” has no value at u = %2.</source>
        <translation>La curva de «%1» no tiene valor en u = %2.</translation>
    </message>
    <message>
        <source>The path of “%1” has no length. It must depend on u.</source>
        <translation>La curva de «%1» no tiene longitud. Debe depender de u.</translation>
    </message>
    <message>
        <source>A polygon has from 3 to %1 points.</source>
        <translation>Un polígono tiene de 3 a %1 puntos.</translation>
    </message>
    <message>
        <source>A surface is between two bodies. One name means that body with all others, and none means every pair.</source>
        <translation>Una superficie está entre dos cuerpos. Un nombre significa ese cuerpo con todos los demás, y ninguno, todos los pares.</translation>
    </message>
    <message>
        <source>Discs, blocks and other bodies in the plane. They collide by themselves.</source>
        <translation>Discos, bloques y otros cuerpos en el plano. Chocan por sí solos.</translation>
    </message>
    <message>
        <source>Pins, rods, ropes, springs and pushes between bodies.</source>
        <translation>Articulaciones, varillas, cuerdas, muelles y empujes entre cuerpos.</translation>
    </message>
    <message>
        <source>The friction and the bounciness between bodies.</source>
        <translation>El rozamiento y el rebote entre cuerpos.</translation>
    </message>
    <message>
        <source>Its width and its height.</source>
        <translation>Su anchura y su altura.</translation>
    </message>
    <message>
        <source>The corners in order, measured from its place.</source>
        <translation>Las esquinas en orden, medidas desde su posición.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Its x and y as formulas of u, which goes from 0 to 1.</source>
        <translation>Su x e y como fórmulas de u, que va de 0 a 1.</translation>
    </message>
    <message>
        <source>Without a mass it is fixed, or is driven if its place or angle holds t.</source>
        <translation>Sin masa está fijo, o accionado si su posición o su ángulo contienen t.</translation>
    </message>
    <message>
        <source>Where it starts.</source>
        <translation>Dónde empieza.</translation>
    </message>
    <message>
        <source>How far it is turned at the start, anticlockwise.</source>
        <translation>Cuánto está girado al inicio, en sentido antihorario.</translation>
    </message>
    <message>
        <source>The velocity of its centre at the start.</source>
        <translation>La velocidad de su centro al inicio.</translation>
    </message>
    <message>
        <source>Starting velocity</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>Its angular velocity at the start, anticlockwise.</source>
        <translation>Su velocidad angular al inicio, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Starting spin</source>
        <translation>Giro inicial</translation>
    </message>
    <message>
        <source>About its centre, in place of that of a uniform body.</source>
        <translation>Respecto a su centro, en lugar del de un cuerpo uniforme.</translation>
    </message>
    <message>
        <source>Other bodies collide with it.</source>
        <translation>Otros cuerpos chocan con él.</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Impenetrable</translation>
    </message>
    <message>
        <source>Its colour in the scene.</source>
        <translation>Su color en la escena.</translation>
    </message>
    <message>
        <source>With a name, its force is the column NAME.force.</source>
        <translation>Con un nombre, su fuerza es la columna NAME.force.</translation>
    </message>
    <message>
        <source>Which link it is.</source>
        <translation>Qué enlace es.</translation>
    </message>
    <message>
        <source>One end: a body, a point on a body, or a point of the world.</source>
        <translation>Un extremo: un cuerpo, un punto de un cuerpo o un punto del mundo.</translation>
    </message>
    <message>
        <source>The pulleys and eyelets on its way, in order.</source>
        <translation>Las poleas y argollas de su recorrido, en orden.</translation>
    </message>
    <message>
        <source>By way of</source>
        <translation>Pasando por</translation>
    </message>
    <message>
        <source>The other end, or the point that is pushed.</source>
        <translation>El otro extremo, o el punto que se empuja.</translation>
    </message>
    <message>
        <source>Left out, it is the length at the start. A spring has it at rest.</source>
        <translation>Si se omite, es la longitud al inicio. Un muelle la tiene en reposo.</translation>
    </message>
    <message>
        <source>A spring&apos;s constant, or a pin&apos;s torque for each radian of turning.</source>
        <translation>La constante de un muelle, o el par de una articulación por radián.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>The force for each unit of speed, or a pin&apos;s torque for each unit of spin.</source>
        <translation>La fuerza por unidad de velocidad, o el par de una articulación por unidad de giro.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>A motor turns the pin at this angular velocity.</source>
        <translation>Un motor gira la articulación con esta velocidad angular.</translation>
    </message>
    <message>
        <source>Motor&apos;s speed</source>
        <translation>Velocidad del motor</translation>
    </message>
    <message>
        <source>Along which it slides, in the frame of the first end.</source>
        <translation>A lo largo de la cual se desliza, en el marco del primer extremo.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>A vector in the world. It may depend on t and on the motion.</source>
        <translation>Un vector en el mundo. Puede depender de t y del movimiento.</translation>
    </message>
    <message>
        <source>Anticlockwise. It may depend on t and on the motion.</source>
        <translation>En sentido antihorario. Puede depender de t y del movimiento.</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>With a name, it has the columns NAME.force and NAME.friction.</source>
        <translation>Con un nombre, tiene las columnas NAME.force y NAME.friction.</translation>
    </message>
    <message>
        <source>Two bodies; or one, with all others; or none, for every pair. Later entries win.</source>
        <translation>Dos cuerpos; o uno, con todos los demás; o ninguno, para todos los pares. Prevalecen las entradas posteriores.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>The body that the point belongs to.</source>
        <translation>El cuerpo al que pertenece el punto.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Where it is, from that body&apos;s centre and along its axes.</source>
        <translation>Dónde está, desde el centro de ese cuerpo y según sus ejes.</translation>
    </message>
    <message>
        <source>Which way the rope goes round it.</source>
        <translation>En qué sentido lo rodea la cuerda.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Superficies</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>From t = %1, the laws of rigid bodies cannot decide the forces of %2, since the supports repeat one another. The load is shared as evenly as it can be.</source>
        <translation>Desde t = %1, las leyes del sólido rígido no determinan las fuerzas de %2, pues los apoyos son redundantes. La carga se reparte lo más uniformemente posible.</translation>
    </message>
    <message>
        <source>This holds while %1, and nothing else touches.</source>
        <translation>Esto vale mientras %1, y nada más se toca.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 es %2.</translation>
    </message>
    <message>
        <source>Where the bodies are</source>
        <translation>Dónde están los cuerpos</translation>
    </message>
    <message>
        <source>A rope, a grip or a motor decides it:</source>
        <translation>Lo determina una cuerda, el agarre o un motor:</translation>
    </message>
    <message>
        <source>These keep their starting values, since nothing pushes them: %1.</source>
        <translation>Estas conservan sus valores iniciales, pues nada las empuja: %1.</translation>
    </message>
    <message>
        <source>As formulas these parts would be too long to read.</source>
        <translation>Como fórmulas, estas piezas serían demasiado largas de leer.</translation>
    </message>
    <message>
        <source>Edges and tracks now have only the contacts that they have at the start, and each edge counts as endless. Add any other contact that the motion needs.</source>
        <translation>Los bordes y las pistas solo tienen ahora los contactos que tienen al inicio, y cada borde cuenta como infinito. Añada los demás contactos que necesite el movimiento.</translation>
    </message>
    <message>
        <source>Equations are written out for up to %1 bodies that move. The system can still be run.</source>
        <translation>Las ecuaciones se escriben para un máximo de %1 cuerpos móviles. Aun así, el sistema se puede simular.</translation>
    </message>
    <message>
        <source>Nothing can move: the links and surfaces hold every body still.</source>
        <translation>Nada puede moverse: los enlaces y las superficies inmovilizan todos los cuerpos.</translation>
    </message>
    <message>
        <source>%1 rolls on %2</source>
        <translation>%1 rueda sobre %2</translation>
    </message>
    <message>
        <source>%1 sticks to %2</source>
        <translation>%1 se adhiere a %2</translation>
    </message>
    <message>
        <source>%1 slides on %2</source>
        <translation>%1 se desliza sobre %2</translation>
    </message>
    <message>
        <source>No textbook coordinates were found for these parts. The system can still be run.</source>
        <translation>No se encontraron coordenadas de libro de texto para estas piezas. Aun así, el sistema se puede simular.</translation>
    </message>
    <message>
        <source>the angle through which %1 is turned, anticlockwise</source>
        <translation>el ángulo que ha girado %1, en sentido antihorario</translation>
    </message>
    <message>
        <source>how far %1 is to the right</source>
        <translation>la posición de %1 hacia la derecha</translation>
    </message>
    <message>
        <source>the height of %1</source>
        <translation>la altura de %1</translation>
    </message>
    <message>
        <source>the angle of %1 from straight up, clockwise</source>
        <translation>el ángulo de %1 desde la vertical hacia arriba, en sentido horario</translation>
    </message>
    <message>
        <source>the angle of %1 from straight down, anticlockwise</source>
        <translation>el ángulo de %1 desde la vertical hacia abajo, en sentido antihorario</translation>
    </message>
    <message>
        <source>how far %1 has slid from its start</source>
        <translation>lo que %1 se ha deslizado desde el inicio</translation>
    </message>
    <message>
        <source>how far %1 is off its surface. That stays 0, and its equation gives the normal force</source>
        <translation>la distancia de %1 a su superficie. Se mantiene en 0, y su ecuación da la fuerza normal</translation>
    </message>
    <message>
        <source>the u of the place on the path at which %1 is</source>
        <translation>la u del punto de la curva en que está %1</translation>
    </message>
    <message>
        <source>the length on which %1 hangs</source>
        <translation>la longitud de la que cuelga %1</translation>
    </message>
    <message>
        <source>the direction of a span of the rope %1</source>
        <translation>la dirección de un tramo de la cuerda %1</translation>
    </message>
    <message>
        <source>the u of the nearest point of a path</source>
        <translation>la u del punto más cercano de una curva</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otras</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>coordenada</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>significado</translation>
    </message>
    <message>
        <source>The formulas would be too long to work out or to read. The equations of motion, in their matrix form, say the same.</source>
        <translation>Las fórmulas serían demasiado largas para calcularlas o leerlas. Las ecuaciones de movimiento, en su forma matricial, dicen lo mismo.</translation>
    </message>
    <message>
        <source>Accelerations and forces</source>
        <translation>Aceleraciones y fuerzas</translation>
    </message>
    <message>
        <source>Hamilton&apos;s equations, in momenta</source>
        <translation>Ecuaciones de Hamilton, en momentos</translation>
    </message>
    <message>
        <source>Small oscillations</source>
        <translation>Pequeñas oscilaciones</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>Potencial efectivo</translation>
    </message>
    <message>
        <source>The motion</source>
        <translation>El movimiento</translation>
    </message>
    <message>
        <source>First integrals</source>
        <translation>Integrales primeras</translation>
    </message>
    <message>
        <source>Inertia tensor</source>
        <translation>Tensor de inercia</translation>
    </message>
    <message>
        <source>It holds until something hits, lets go, sticks or is triggered.</source>
        <translation>Vale hasta que algo choque, se suelte, se adhiera o se dispare.</translation>
    </message>
    <message>
        <source>No frame is a rigid body in space.</source>
        <translation>Ningún marco es un cuerpo rígido en el espacio.</translation>
    </message>
    <message>
        <source>Some motion has no inertia, so the momenta do not decide the rates. Use fewer coordinates.</source>
        <translation>Algún movimiento no tiene inercia, así que los momentos no deciden las velocidades. Use menos coordenadas.</translation>
    </message>
    <message>
        <source>This needs energies, and the file gives only accelerations or rates of change.</source>
        <translation>Esto necesita energías, y el archivo solo da aceleraciones o tasas de cambio.</translation>
    </message>
    <message>
        <source>This needs coordinates for all that moves, and so no variable and no free frame.</source>
        <translation>Esto necesita coordenadas para todo lo que se mueve, sin variables ni marcos libres.</translation>
    </message>
    <message>
        <source>The momenta cannot be solved for the rates: the Lagrangian is neither quadratic in them nor relativistic.</source>
        <translation>No se pueden despejar las velocidades de los momentos: el lagrangiano no es cuadrático en ellas ni relativista.</translation>
    </message>
    <message>
        <source>Each momentum is the derivative of the Lagrangian by a rate:</source>
        <translation>Cada momento es la derivada del lagrangiano respecto de una velocidad:</translation>
    </message>
    <message>
        <source>Solve these for the rates, and put them into H = Σ p q′ − L:</source>
        <translation>Despeje las velocidades y sustitúyalas en H = Σ p q′ − L:</translation>
    </message>
    <message>
        <source>Then q′ = ∂H/∂p, and p′ = −∂H/∂q with any other force added:</source>
        <translation>Entonces q′ = ∂H/∂p, y p′ = −∂H/∂q más cualquier otra fuerza:</translation>
    </message>
    <message>
        <source>%1 is cyclic, so its momentum is constant:</source>
        <translation>%1 es cíclica, así que su momento es constante:</translation>
    </message>
    <message>
        <source>The Lagrangian depends on time, so there is no effective potential.</source>
        <translation>El lagrangiano depende del tiempo, así que no hay potencial efectivo.</translation>
    </message>
    <message>
        <source>No coordinate is cyclic. What is left of −L with the rates at 0 is the effective potential:</source>
        <translation>Ninguna coordenada es cíclica. Lo que queda de −L con las velocidades a 0 es el potencial efectivo:</translation>
    </message>
    <message>
        <source>Put that into the energy, and set the other rates to 0. What is left is the effective potential:</source>
        <translation>Sustitúyalo en la energía y ponga a 0 las demás velocidades. Lo que queda es el potencial efectivo:</translation>
    </message>
    <message>
        <source>The energy does not give %1: it is not conserved, or holds that rate in another way than by its square.</source>
        <translation>La energía no da %1: no se conserva, o contiene esa velocidad de otro modo que al cuadrado.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so this energy is constant:</source>
        <translation>Nada depende del tiempo ni disipa, así que esta energía es constante:</translation>
    </message>
    <message>
        <source>Turning the whole system changes nothing, so this angular momentum is constant:</source>
        <translation>Girar todo el sistema no cambia nada, así que este momento angular es constante:</translation>
    </message>
    <message>
        <source>Shifting the whole system changes nothing, so this momentum is constant:</source>
        <translation>Desplazar todo el sistema no cambia nada, así que este momento es constante:</translation>
    </message>
    <message>
        <source>One degree of freedom is left, so these give its speed at each place:</source>
        <translation>Queda un grado de libertad, así que dan su velocidad en cada lugar:</translation>
    </message>
    <message>
        <source>With the values of the start, that is:</source>
        <translation>Con los valores iniciales, esto es:</translation>
    </message>
    <message>
        <source>Neither the energy nor a momentum is conserved here.</source>
        <translation>Aquí no se conserva ni la energía ni un momento.</translation>
    </message>
    <message>
        <source>The program has no formula for “%1”. It has: %2.</source>
        <translation>El programa no tiene fórmula para «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>Write out %1: the answer may use the parameters, coordinates, rates and t.</source>
        <translation>Desarrolle %1: la respuesta puede usar los parámetros, las coordenadas, las velocidades y t.</translation>
    </message>
    <message>
        <source>This answer may hold no acceleration and no force.</source>
        <translation>Esta respuesta no puede contener aceleraciones ni fuerzas.</translation>
    </message>
    <message>
        <source>An equation of motion holds an acceleration or a force, such as %1.</source>
        <translation>Una ecuación de movimiento contiene una aceleración o una fuerza, como %1.</translation>
    </message>
    <message>
        <source>Its value is right, but it must be written without rates.</source>
        <translation>Su valor es correcto, pero debe escribirse sin velocidades.</translation>
    </message>
    <message>
        <source>A constant acceleration is integrated twice.</source>
        <translation>Una aceleración constante se integra dos veces.</translation>
    </message>
    <message>
        <source>Linear equations with constant coefficients are solved by exponentials and waves, which are fitted to the start.</source>
        <translation>Las ecuaciones lineales con coeficientes constantes se resuelven con exponenciales y ondas, que se ajustan al inicio.</translation>
    </message>
    <message>
        <source>With drag that grows as the square of the speed, the variables separate.</source>
        <translation>Con un arrastre que crece como el cuadrado de la rapidez, las variables se separan.</translation>
    </message>
    <message>
        <source>A mass that changes evenly gives a logarithm, as for a rocket.</source>
        <translation>Una masa que cambia uniformemente da un logaritmo, como en un cohete.</translation>
    </message>
    <message>
        <source>The part of %1 that swings with the drive has this amplitude, and lags behind it by this phase:</source>
        <translation>La parte de %1 que oscila con la excitación tiene esta amplitud y se retrasa respecto de ella en esta fase:</translation>
    </message>
    <message>
        <source>This is its form where</source>
        <translation>Esta es su forma cuando</translation>
    </message>
    <message>
        <source>It holds as long as</source>
        <translation>Vale mientras</translation>
    </message>
    <message>
        <source>%1 is cyclic, and keeps the momentum of its start:</source>
        <translation>%1 es cíclica y conserva el momento del inicio:</translation>
    </message>
    <message>
        <source>At the equilibrium the forces balance:</source>
        <translation>En el equilibrio las fuerzas se compensan:</translation>
    </message>
    <message>
        <source>In the steady motion the effective potential is level:</source>
        <translation>En el movimiento estacionario el potencial efectivo es horizontal:</translation>
    </message>
    <message>
        <source>For small offsets x from there, M x″ + G x′ + K x = 0, with:</source>
        <translation>Para pequeñas desviaciones x de allí, M x″ + G x′ + K x = 0, con:</translation>
    </message>
    <message>
        <source>For small offsets x from there, M x″ + K x = 0, with:</source>
        <translation>Para pequeñas desviaciones x de allí, M x″ + K x = 0, con:</translation>
    </message>
    <message>
        <source>The frequencies have no short closed form. Normal Modes gives their numbers.</source>
        <translation>Las frecuencias no tienen una forma cerrada corta. «Modos normales» da sus valores.</translation>
    </message>
    <message>
        <source>The frequencies solve det(K + iωG − ω²M) = 0:</source>
        <translation>Las frecuencias resuelven det(K + iωG − ω²M) = 0:</translation>
    </message>
    <message>
        <source>The frequencies solve det(K − ω²M) = 0:</source>
        <translation>Las frecuencias resuelven det(K − ω²M) = 0:</translation>
    </message>
    <message>
        <source>In each mode, %1 swing in these proportions:</source>
        <translation>En cada modo, %1 oscilan en estas proporciones:</translation>
    </message>
    <message>
        <source>Answers are worked out as formulas for up to %1 coordinates.</source>
        <translation>Las soluciones se calculan como fórmulas para un máximo de %1 coordenadas.</translation>
    </message>
    <message>
        <source>A script can be written only for a system without contacts, ropes, friction and triggers.</source>
        <translation>Solo se puede escribir un script para un sistema sin contactos, cuerdas, fricción ni disparadores.</translation>
    </message>
    <message>
        <source>The equations of motion of “%1”, from Lagrange Lab.</source>
        <translation>Las ecuaciones de movimiento de «%1», de Lagrange Lab.</translation>
    </message>
    <message>
        <source>These results follow:</source>
        <translation>Se siguen estos resultados:</translation>
    </message>
    <message>
        <source>The formula for %1 did not agree with the numbers, and is left out. That is a fault of this program.</source>
        <translation>La fórmula de %1 no concordó con los números y se omite. Es un fallo de este programa.</translation>
    </message>
    <message>
        <source>One side has the wrong sign.</source>
        <translation>Un lado tiene el signo equivocado.</translation>
    </message>
    <message>
        <source>Only its sign is wrong.</source>
        <translation>Solo el signo es incorrecto.</translation>
    </message>
    <message>
        <source>It is close. Keep fractions and roots exact.</source>
        <translation>Está cerca. Deje exactas las fracciones y las raíces.</translation>
    </message>
    <message>
        <source>A number in it is off by a factor.</source>
        <translation>Un número está equivocado en un factor.</translation>
    </message>
    <message>
        <source>It is %1 times the right one.</source>
        <translation>Es %1 veces la correcta.</translation>
    </message>
    <message>
        <source>Check the sign of “%1”.</source>
        <translation>Revise el signo de «%1».</translation>
    </message>
    <message>
        <source>Check “%1”: is it the sine, the cosine or the tangent?</source>
        <translation>Revise «%1»: ¿es el seno, el coseno o la tangente?</translation>
    </message>
    <message>
        <source>“%1” is off by a factor of %2.</source>
        <translation>«%1» está equivocado en un factor %2.</translation>
    </message>
    <message>
        <source>Check the power of “%1”.</source>
        <translation>Revise la potencia de «%1».</translation>
    </message>
    <message>
        <source>It is the square root of the right one.</source>
        <translation>Es la raíz cuadrada de la correcta.</translation>
    </message>
    <message>
        <source>It is the square of the right one.</source>
        <translation>Es el cuadrado de la correcta.</translation>
    </message>
    <message>
        <source>It is off by a factor of %1.</source>
        <translation>Está equivocada en un factor %1.</translation>
    </message>
    <message>
        <source>The term “%1” does not belong there.</source>
        <translation>El término «%1» sobra.</translation>
    </message>
    <message>
        <source>It would be right if %1 were 0. A term with %1 is missing or wrong.</source>
        <translation>Sería correcta si %1 fuera 0. Falta un término con %1, o es incorrecto.</translation>
    </message>
    <message>
        <source>A free frame has no coordinates to solve for. Its motion is given by Euler&apos;s equations.</source>
        <translation>Un marco libre no tiene coordenadas que despejar. Su movimiento lo dan las ecuaciones de Euler.</translation>
    </message>
    <message>
        <source>The laws of rigid bodies do not decide %1, since the supports repeat one another.</source>
        <translation>Las leyes de los cuerpos rígidos no deciden %1, porque los apoyos se repiten.</translation>
    </message>
    <message>
        <source>%1 slides with %2 &gt; 0</source>
        <translation>%1 desliza con %2 &gt; 0</translation>
    </message>
    <message>
        <source>%1 slides with %2 &lt; 0</source>
        <translation>%1 desliza con %2 &lt; 0</translation>
    </message>
    <message>
        <source>%1 sticks</source>
        <translation>%1 se adhiere</translation>
    </message>
    <message>
        <source>%1 stays closed</source>
        <translation>%1 sigue cerrado</translation>
    </message>
    <message>
        <source>This holds while nothing touches.</source>
        <translation>Esto vale mientras nada se toque.</translation>
    </message>
    <message>
        <source>%1 stays taut as long as</source>
        <translation>%1 sigue tensa mientras</translation>
    </message>
    <message>
        <source>%1 stays closed as long as</source>
        <translation>%1 sigue cerrado mientras</translation>
    </message>
    <message>
        <source>%1 does not slip as long as</source>
        <translation>%1 no desliza mientras</translation>
    </message>
    <message>
        <source>From rest, %1 starts to slide this way if</source>
        <translation>Desde el reposo, %1 empieza a deslizar en este sentido si</translation>
    </message>
    <message>
        <source>Each constraint or closed contact, differentiated in time, gives one more equation. Together with the equations of motion they are linear in the accelerations and the forces:</source>
        <translation>Cada ligadura o contacto cerrado, derivado respecto del tiempo, da una ecuación más. Junto con las ecuaciones de movimiento, son lineales en las aceleraciones y las fuerzas:</translation>
    </message>
    <message>
        <source>The equations of motion are linear in the accelerations. Eliminating one after another gives:</source>
        <translation>Las ecuaciones de movimiento son lineales en las aceleraciones. Eliminando una tras otra se obtiene:</translation>
    </message>
    <message>
        <source>Nothing with a mass or an inertia is fixed in “%1”.</source>
        <translation>Nada con masa o inercia está fijo en «%1».</translation>
    </message>
    <message>
        <source>A point is expected here, as [a, 0, 0], with parameters only.</source>
        <translation>Aquí se espera un punto, como [a, 0, 0], solo con parámetros.</translation>
    </message>
    <message>
        <source>The inertia of %1 and of all that is fixed in it, along its axes and about %2, has these rows:</source>
        <translation>La inercia de %1 y de todo lo que está fijo en él, según sus ejes y respecto de %2, tiene estas filas:</translation>
    </message>
    <message>
        <source>its origin</source>
        <translation>su origen</translation>
    </message>
    <message>
        <source>Its principal moments, each with its axis:</source>
        <translation>Sus momentos principales, cada uno con su eje:</translation>
    </message>
    <message>
        <source>Its principal moments have no short closed form.</source>
        <translation>Sus momentos principales no tienen una forma cerrada corta.</translation>
    </message>
    <message>
        <source>The formula does not hold %1.</source>
        <translation>La fórmula no contiene %1.</translation>
    </message>
    <message>
        <source>Give one number or formula, with no acceleration and no force in it.</source>
        <translation>Dé un número o una fórmula, sin aceleraciones ni fuerzas.</translation>
    </message>
    <message>
        <source>The result did not agree with the numbers, and is left out.</source>
        <translation>El resultado no concordó con los números y se omite.</translation>
    </message>
    <message>
        <source>No finite limit was found. The formula may grow without bound, or keep swinging.</source>
        <translation>No se encontró un límite finito. Puede que la fórmula crezca sin cota o siga oscilando.</translation>
    </message>
    <message>
        <source>With %1 = %2:</source>
        <translation>Con %1 = %2:</translation>
    </message>
    <message>
        <source>As %1 → ∞:</source>
        <translation>Cuando %1 → ∞:</translation>
    </message>
    <message>
        <source>%1 is no rate.</source>
        <translation>%1 no es una velocidad.</translation>
    </message>
    <message>
        <source>With %1 from the energy of the start:</source>
        <translation>Con %1 a partir de la energía inicial:</translation>
    </message>
    <message>
        <source>A vector cannot be solved for one name. Take one of its parts.</source>
        <translation>De un vector no se puede despejar un nombre. Tome una de sus componentes.</translation>
    </message>
    <message>
        <source>No formula for %1 was found that is real with the present values.</source>
        <translation>No se encontró una fórmula de %1 que sea real con los valores actuales.</translation>
    </message>
    <message>
        <source>It equals %1 where</source>
        <translation>Es igual a %1 cuando</translation>
    </message>
    <message>
        <source>or where</source>
        <translation>o cuando</translation>
    </message>
    <message>
        <source>Its time derivative, with the equations of motion put in:</source>
        <translation>Su derivada temporal, con las ecuaciones de movimiento sustituidas:</translation>
    </message>
    <message>
        <source>So it is conserved.</source>
        <translation>Por tanto, se conserva.</translation>
    </message>
    <message>
        <source>Its Poisson bracket with %1:</source>
        <translation>Su corchete de Poisson con %1:</translation>
    </message>
    <message>
        <source>Select a body to copy. Its links to other selected bodies go with it.</source>
        <translation>Seleccione un cuerpo para copiarlo. Sus enlaces con otros cuerpos seleccionados van con él.</translation>
    </message>
    <message>
        <source>Friction on %1</source>
        <translation>Fricción sobre %1</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Its direction</source>
        <translation>Su dirección</translation>
    </message>
    <message>
        <source>“%1” is not defined. To make a symbol, type its name alone, or as %1 = 2.</source>
        <translation>«%1» no está definido. Para crear un símbolo, escriba solo su nombre, o %1 = 2.</translation>
    </message>
    <message>
        <source>Two pins hold “%1”. Move a pin, or change a length.</source>
        <translation>Dos articulaciones sujetan «%1». Mueva una, o cambie una longitud.</translation>
    </message>
    <message>
        <source>Drag to change the size.</source>
        <translation>Arrastre para cambiar el tamaño.</translation>
    </message>
    <message>
        <source>Drag to move the corner.</source>
        <translation>Arrastre para mover la esquina.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>Arrastre para girarlo.</translation>
    </message>
    <message>
        <source>Drag to give it a starting velocity.</source>
        <translation>Arrastre para darle una velocidad inicial.</translation>
    </message>
    <message>
        <source>Drag to fasten this end elsewhere.</source>
        <translation>Arrastre para fijar este extremo en otro sitio.</translation>
    </message>
    <message>
        <source>Drag to change the force.</source>
        <translation>Arrastre para cambiar la fuerza.</translation>
    </message>
    <message>
        <source>“%1” is one of a family. Change it in its form.</source>
        <translation>«%1» pertenece a una familia. Cámbielo en su formulario.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Velocidad angular</translation>
    </message>
    <message>
        <source>The tension in %1 at the start</source>
        <translation>La tensión de %1 al inicio</translation>
    </message>
    <message>
        <source>The force of %1 at the start</source>
        <translation>La fuerza de %1 al inicio</translation>
    </message>
    <message>
        <source>Its acceleration at the start</source>
        <translation>Su aceleración al inicio</translation>
    </message>
    <message>
        <source>Its angular acceleration at the start</source>
        <translation>Su aceleración angular al inicio</translation>
    </message>
    <message>
        <source>Its greatest speed</source>
        <translation>Su mayor rapidez</translation>
    </message>
    <message>
        <source>Its highest point</source>
        <translation>Su punto más alto</translation>
    </message>
    <message>
        <source>Its lowest point</source>
        <translation>Su punto más bajo</translation>
    </message>
    <message>
        <source>Its period</source>
        <translation>Su periodo</translation>
    </message>
    <message>
        <source>When it lands on %1</source>
        <translation>Cuándo cae sobre %1</translation>
    </message>
    <message>
        <source>Where it lands</source>
        <translation>Dónde cae</translation>
    </message>
    <message>
        <source>How fast it lands</source>
        <translation>Con qué rapidez cae</translation>
    </message>
    <message>
        <source>The normal force of %1 at the start</source>
        <translation>La fuerza normal de %1 al inicio</translation>
    </message>
    <message>
        <source>The friction of %1 at the start</source>
        <translation>La fricción de %1 al inicio</translation>
    </message>
    <message>
        <source>A polygon needs three corners.</source>
        <translation>Un polígono necesita tres vértices.</translation>
    </message>
    <message>
        <source>Click on a body that has a mass.</source>
        <translation>Haga clic en un cuerpo que tenga masa.</translation>
    </message>
    <message>
        <source>Its two ends need to be apart.</source>
        <translation>Sus dos extremos deben estar separados.</translation>
    </message>
    <message>
        <source>“%1” joins them there already.</source>
        <translation>«%1» ya los une ahí.</translation>
    </message>
    <message>
        <source>A bead needs a wire. Draw one, and then click on it.</source>
        <translation>Una cuenta necesita un alambre. Dibuje uno y haga clic en él.</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>incline</source>
        <translation>inclinación</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>rigidez</translation>
    </message>
    <message>
        <source>starting speed</source>
        <translation>rapidez inicial</translation>
    </message>
    <message>
        <source>force</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravedad</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Click at the height of the floor.</source>
        <translation>Haga clic a la altura del suelo.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Click where the wall stands.</source>
        <translation>Haga clic donde está la pared.</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Click at the height of the ceiling.</source>
        <translation>Haga clic a la altura del techo.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Click for a slope of 30°, or drag from its foot to its top.</source>
        <translation>Haga clic para una rampa de 30°, o arrastre desde su pie hasta su cima.</translation>
    </message>
    <message>
        <source>Click to put it down, or drag to give it a size.</source>
        <translation>Haga clic para colocarlo, o arrastre para darle un tamaño.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carrito</translation>
    </message>
    <message>
        <source>Click on a surface, or in the air for a cart on a rail.</source>
        <translation>Haga clic en una superficie, o en el aire para un carrito sobre un riel.</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Polea</translation>
    </message>
    <message>
        <source>Click for its axle. At the top of a slope or at a corner, it gets a bracket.</source>
        <translation>Haga clic para su eje. En la cima de una rampa o en una esquina, recibe un soporte.</translation>
    </message>
    <message>
        <source>Loose pulley</source>
        <translation>Polea móvil</translation>
    </message>
    <message>
        <source>Click to put it down. Then hang it on a rope.</source>
        <translation>Haga clic para colocarla. Luego cuélguela de una cuerda.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>Click for its pivot, or drag from the pivot to the bob.</source>
        <translation>Haga clic para su pivote, o arrastre desde el pivote hasta la masa.</translation>
    </message>
    <message>
        <source>Particle</source>
        <translation>Partícula</translation>
    </message>
    <message>
        <source>Click to put it down.</source>
        <translation>Haga clic para colocarla.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Click for one end. On another body, it is pinned there.</source>
        <translation>Haga clic para un extremo. Sobre otro cuerpo, queda articulado ahí.</translation>
    </message>
    <message>
        <source>Click for its other end. From the floor to a wall, it leans.</source>
        <translation>Haga clic para el otro extremo. Del suelo a una pared, queda apoyada.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Click its first corner.</source>
        <translation>Haga clic en su primer vértice.</translation>
    </message>
    <message>
        <source>Click the next corner.</source>
        <translation>Haga clic en el siguiente vértice.</translation>
    </message>
    <message>
        <source>Click the next corner, or the first one to finish.</source>
        <translation>Haga clic en el siguiente vértice, o en el primero para terminar.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Click where the curve starts.</source>
        <translation>Haga clic donde empieza la curva.</translation>
    </message>
    <message>
        <source>Click where it ends. For a full circle, click its start again.</source>
        <translation>Haga clic donde termina. Para un círculo completo, haga clic otra vez en su inicio.</translation>
    </message>
    <message>
        <source>Click a point between, to bend it.</source>
        <translation>Haga clic en un punto intermedio para curvarla.</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Alambre</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Click where one end is fastened: on a body, or anywhere.</source>
        <translation>Haga clic donde se fija un extremo: en un cuerpo o en cualquier sitio.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Click where its other end is fastened.</source>
        <translation>Haga clic donde se fija el otro extremo.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Pasador</translation>
    </message>
    <message>
        <source>Click on a body to pin it, or where two bodies meet to join them.</source>
        <translation>Haga clic en un cuerpo para articularlo, o donde se juntan dos para unirlos.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Soldadura</translation>
    </message>
    <message>
        <source>Click where two bodies meet, to make them one.</source>
        <translation>Haga clic donde se juntan dos cuerpos para hacerlos uno.</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Corredera</translation>
    </message>
    <message>
        <source>Click on the body that is to slide.</source>
        <translation>Haga clic en el cuerpo que debe deslizar.</translation>
    </message>
    <message>
        <source>Click in the direction of its rail.</source>
        <translation>Haga clic en la dirección de su riel.</translation>
    </message>
    <message>
        <source>Bead</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Click on a wire to thread a bead on it.</source>
        <translation>Haga clic en un alambre para ensartar una cuenta.</translation>
    </message>
    <message>
        <source>Click on the body that is pushed or pulled.</source>
        <translation>Haga clic en el cuerpo que se empuja o del que se tira.</translation>
    </message>
    <message>
        <source>Click in the direction of the force.</source>
        <translation>Haga clic en la dirección de la fuerza.</translation>
    </message>
    <message>
        <source>“%1” is no rope, rod, spring or pin that holds “%2”.</source>
        <translation>«%1» no es una cuerda, varilla, resorte o articulación que sujete «%2».</translation>
    </message>
    <message>
        <source>A body can hang from two links only if both are pins.</source>
        <translation>Un cuerpo solo puede colgar de dos enlaces si ambos son articulaciones.</translation>
    </message>
    <message>
        <source>“%1” rests on, or hangs from, something that is placed by “%1” itself. Give one of them a place.</source>
        <translation>«%1» descansa sobre algo, o cuelga de algo, cuyo lugar decide el propio «%1». Dé un lugar a uno de ellos.</translation>
    </message>
    <message>
        <source>A body can rest on two surfaces only if both are straight.</source>
        <translation>Un cuerpo solo puede descansar sobre dos superficies si ambas son rectas.</translation>
    </message>
    <message>
        <source>“%1” has no such point or side.</source>
        <translation>«%1» no tiene ese punto o lado.</translation>
    </message>
    <message>
        <source>“%1” has no such point or side. It has: %2.</source>
        <translation>«%1» no tiene ese punto o lado. Tiene: %2.</translation>
    </message>
    <message>
        <source>There is no link called “%1”.</source>
        <translation>No hay ningún enlace llamado «%1».</translation>
    </message>
    <message>
        <source>the answer is</source>
        <translation>la respuesta es</translation>
    </message>
    <message>
        <source>One name or two are expected here.</source>
        <translation>Aquí se esperan uno o dos nombres.</translation>
    </message>
    <message>
        <source>Two surfaces decide where “%1” rests, so leave “along” out.</source>
        <translation>Dos superficies deciden dónde descansa «%1», así que omita «along».</translation>
    </message>
    <message>
        <source>A bar&apos;s length, along its own x, or that of a slope&apos;s face.</source>
        <translation>La longitud de una barra, según su propio x, o la de la cara de una rampa.</translation>
    </message>
    <message>
        <source>The angle at which it rises from its foot.</source>
        <translation>El ángulo con el que sube desde su pie.</translation>
    </message>
    <message>
        <source>Incline</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>It starts on this surface, and follows when that is changed. With a second, it touches both.</source>
        <translation>Empieza sobre esta superficie y la sigue cuando cambia. Con una segunda, toca ambas.</translation>
    </message>
    <message>
        <source>Rests on</source>
        <translation>Descansa sobre</translation>
    </message>
    <message>
        <source>How far along that surface it starts. On a round body this is an angle, and on a track its u.</source>
        <translation>A qué distancia a lo largo de esa superficie empieza. En un cuerpo redondo es un ángulo, y en una pista su u.</translation>
    </message>
    <message>
        <source>Along it</source>
        <translation>A lo largo</translation>
    </message>
    <message>
        <source>The rope, rod, spring or pin that decides where it starts. A second pin turns it.</source>
        <translation>La cuerda, varilla, resorte o articulación que decide dónde empieza. Una segunda articulación lo gira.</translation>
    </message>
    <message>
        <source>Hangs from</source>
        <translation>Cuelga de</translation>
    </message>
    <message>
        <source>The length of rope, rod or spring by which it hangs.</source>
        <translation>La longitud de cuerda, varilla o resorte de la que cuelga.</translation>
    </message>
    <message>
        <source>Hangs by</source>
        <translation>Cuelga a</translation>
    </message>
    <message>
        <source>The angle of that from straight down, anticlockwise.</source>
        <translation>Su ángulo con la vertical, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Swung by</source>
        <translation>Desviado</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Reflejado</translation>
    </message>
    <message>
        <source>It is fastened so high that the link runs along the body.</source>
        <translation>Se fija a la altura con la que el enlace corre paralelo al cuerpo.</translation>
    </message>
    <message>
        <source>A rope that runs out, or a bead at the end of its wire, ends the run. Without this, that is an error.</source>
        <translation>Una cuerda que se acaba, o una cuenta al final de su alambre, termina la simulación. Sin esto, es un error.</translation>
    </message>
    <message>
        <source>Ends early</source>
        <translation>Termina antes</translation>
    </message>
    <message>
        <source>The project opens on the drawing canvas.</source>
        <translation>El proyecto se abre en el lienzo de dibujo.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>In place of an answer: lagrangian, equation, or a formula&apos;s name, such as H, x&apos;&apos; or rope.force.</source>
        <translation>En lugar de una respuesta: lagrangian, equation o el nombre de una fórmula, como H, x&apos;&apos; o rope.force.</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Pide</translation>
    </message>
    <message>
        <source>The run ends at t = %1. %2</source>
        <translation>La simulación termina en t = %1. %2</translation>
    </message>
    <message>
        <source>%1 slides up %2</source>
        <translation>%1 sube deslizando por %2</translation>
    </message>
    <message>
        <source>%1 slides down %2</source>
        <translation>%1 baja deslizando por %2</translation>
    </message>
    <message>
        <source>%1 slides to the right on %2</source>
        <translation>%1 desliza hacia la derecha sobre %2</translation>
    </message>
    <message>
        <source>%1 slides to the left on %2</source>
        <translation>%1 desliza hacia la izquierda sobre %2</translation>
    </message>
    <message>
        <source>“%1” is taut</source>
        <translation>«%1» está tensa</translation>
    </message>
    <message>
        <source>“%1” is slack</source>
        <translation>«%1» está floja</translation>
    </message>
    <message>
        <source>“%1” holds in every run that was tried, for %2 from %3 to %4.</source>
        <translation>«%1» se cumple en todas las simulaciones probadas, con %2 de %3 a %4.</translation>
    </message>
    <message>
        <source>“%1” holds in no run that was tried, for %2 from %3 to %4.</source>
        <translation>«%1» no se cumple en ninguna simulación probada, con %2 de %3 a %4.</translation>
    </message>
    <message>
        <source>The goal is met over a whole interval, for every %1 from %2 to %3.</source>
        <translation>El objetivo se cumple en todo un intervalo, para cada %1 de %2 a %3.</translation>
    </message>
    <message>
        <source>At most %1 values can be found at once.</source>
        <translation>Se pueden hallar como mucho %1 valores a la vez.</translation>
    </message>
    <message>
        <source>%1 is to be varied twice.</source>
        <translation>%1 se varía dos veces.</translation>
    </message>
    <message>
        <source>No values in these ranges were found that meet all the goals. The nearest miss is at %1.</source>
        <translation>En estos intervalos no se hallaron valores que cumplan todos los objetivos. Lo más cercano está en %1.</translation>
    </message>
    <message>
        <source>The goals do not decide all the values: others close by meet them too.</source>
        <translation>Los objetivos no determinan todos los valores: otros cercanos también los cumplen.</translation>
    </message>
    <message>
        <source>This needs coordinates that are free, with no constraint.</source>
        <translation>Esto requiere coordenadas libres, sin ligaduras.</translation>
    </message>
    <message>
        <source>A parameter must be varied here, since the start is what is sought.</source>
        <translation>Aquí debe variarse un parámetro, pues lo que se busca es el inicio.</translation>
    </message>
    <message>
        <source>In this homework, solving for the formulas is left to you.</source>
        <translation>En esta tarea, despejar las fórmulas le corresponde a usted.</translation>
    </message>
    <message>
        <source>This is a student&apos;s file, which has no answers. Use the project from which it was assigned.</source>
        <translation>Este es el archivo de un estudiante, sin soluciones. Use el proyecto desde el que se asignó.</translation>
    </message>
    <message>
        <source>Homework needs a question. Add one with Edit ▸ Add ▸ Question.</source>
        <translation>Una tarea necesita una pregunta. Añádala con Editar ▸ Añadir ▸ Pregunta.</translation>
    </message>
    <message>
        <source>Only what has a slider can be locked, and “%1” has none.</source>
        <translation>Solo se puede bloquear lo que tiene deslizador, y «%1» no lo tiene.</translation>
    </message>
    <message>
        <source>A draw is [from, to, step], and is for a parameter that is one number.</source>
        <translation>Un sorteo es [desde, hasta, paso], y es para un parámetro que sea un solo número.</translation>
    </message>
    <message>
        <source>A draw goes up from its first value to its second, in no more than %1 steps.</source>
        <translation>Un sorteo sube del primer valor al segundo, en %1 pasos como mucho.</translation>
    </message>
    <message>
        <source>The question “%1” has no answer. %2</source>
        <translation>La pregunta «%1» no tiene solución. %2</translation>
    </message>
    <message>
        <source>No values were found that give every question an answer. %1</source>
        <translation>No se hallaron valores con los que todas las preguntas tengan solución. %1</translation>
    </message>
    <message>
        <source>%1 keeps the values on record. %2</source>
        <translation>%1 conserva los valores registrados. %2</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>No se puede crear la carpeta.</translation>
    </message>
    <message>
        <source>“%1” holds answers or other work, and was left as it is.</source>
        <translation>«%1» contiene respuestas u otro trabajo, y se dejó como estaba.</translation>
    </message>
    <message>
        <source>The record of the students&apos; values is damaged. Restore it from a copy.</source>
        <translation>El registro de los valores de los estudiantes está dañado. Restáurelo de una copia.</translation>
    </message>
    <message>
        <source>%1 times the right value</source>
        <translation>%1 veces el valor correcto</translation>
    </message>
    <message>
        <source>The project does not run with this student&apos;s values. %1</source>
        <translation>El proyecto no funciona con los valores de este estudiante. %1</translation>
    </message>
    <message>
        <source>Damaged: %1. %2</source>
        <translation>Dañado: %1. %2</translation>
    </message>
    <message>
        <source>Foreign: %1 has no student&apos;s id.</source>
        <translation>Ajeno: %1 no tiene identificador de estudiante.</translation>
    </message>
    <message>
        <source>Foreign: %1 is from another assignment.</source>
        <translation>Ajeno: %1 es de otra tarea.</translation>
    </message>
    <message>
        <source>Foreign: %1 has an id that is not on record.</source>
        <translation>Ajeno: %1 tiene un identificador que no está registrado.</translation>
    </message>
    <message>
        <source>Missing: nothing was handed in.</source>
        <translation>Falta: no se entregó nada.</translation>
    </message>
    <message>
        <source>Doubled: %1 is the one that counts.</source>
        <translation>Duplicado: el que cuenta es %1.</translation>
    </message>
    <message>
        <source>Doubled: %1 does not count.</source>
        <translation>Duplicado: %1 no cuenta.</translation>
    </message>
    <message>
        <source>It answers questions that the project does not have: %1.</source>
        <translation>Responde a preguntas que el proyecto no tiene: %1.</translation>
    </message>
    <message>
        <source>The students were given %1 = %2, but the project now has %3, and that is used.</source>
        <translation>Los estudiantes recibieron %1 = %2, pero el proyecto tiene ahora %3, y se usa eso.</translation>
    </message>
    <message>
        <source>The students have their own values of “%1”, and the project no longer has it.</source>
        <translation>Los estudiantes tienen valores propios de «%1», y el proyecto ya no lo tiene.</translation>
    </message>
    <message>
        <source>Still to be marked: %1.</source>
        <translation>Queda por corregir: %1.</translation>
    </message>
    <message>
        <source>This project has not been assigned, or its record “%1” no longer stands beside it.</source>
        <translation>Este proyecto no se ha asignado, o su registro «%1» ya no está junto a él.</translation>
    </message>
    <message>
        <source>It is no project file.</source>
        <translation>No es un archivo de proyecto.</translation>
    </message>
    <message>
        <source>The hand-ins together are larger than the limit of %1 MB.</source>
        <translation>Las entregas superan en conjunto el límite de %1 MB.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>It is packed in too many archives.</source>
        <translation>Está dentro de demasiados ZIP.</translation>
    </message>
    <message>
        <source>The folder has more files than the limit of %1.</source>
        <translation>La carpeta tiene más archivos que el límite de %1.</translation>
    </message>
    <message>
        <source>Your instructor will mark it.</source>
        <translation>Su docente la corregirá.</translation>
    </message>
    <message>
        <source>A roster has from 1 to %1 students.</source>
        <translation>Una lista de clase tiene de 1 a %1 estudiantes.</translation>
    </message>
    <message>
        <source>Line %1 is not UTF-8 text. Save the roster as “CSV UTF-8”, or as .xlsx.</source>
        <translation>La línea %1 no es texto UTF-8. Guarde la lista como «CSV UTF-8» o como .xlsx.</translation>
    </message>
    <message>
        <source>Line %1 has more cells than the header. A name with a comma in it needs quotation marks.</source>
        <translation>La línea %1 tiene más celdas que el encabezado. Un nombre con coma necesita comillas.</translation>
    </message>
    <message>
        <source>Line %1 needs an id and a name, each of up to 200 characters.</source>
        <translation>La línea %1 necesita un identificador y un nombre, de hasta 200 caracteres cada uno.</translation>
    </message>
    <message>
        <source>The lines %1 and %2 have the same id.</source>
        <translation>Las líneas %1 y %2 tienen el mismo identificador.</translation>
    </message>
    <message>
        <source>A roster needs a row of headings, with the columns “id” and “name”.</source>
        <translation>Una lista de clase necesita una fila de encabezados, con las columnas «id» y «name».</translation>
    </message>
    <message>
        <source>This was changed. Your answers will be marked for %1 = %2.</source>
        <translation>Esto se ha cambiado. Sus respuestas se corregirán con %1 = %2.</translation>
    </message>
    <message>
        <source>In this homework, deriving the equations is left to you.</source>
        <translation>En esta tarea, deducir las ecuaciones le corresponde a usted.</translation>
    </message>
    <message>
        <source>A coordinate or a rate is expected here. The coordinates are: %1.</source>
        <translation>Aquí se espera una coordenada o una velocidad. Las coordenadas son: %1.</translation>
    </message>
    <message>
        <source>These are held at their starts: %1.</source>
        <translation>Se mantienen en su valor inicial: %1.</translation>
    </message>
    <message>
        <source>The terms that depend on t are left out.</source>
        <translation>Se omiten los términos que dependen de t.</translation>
    </message>
    <message>
        <source>Contacts, their friction and triggers are left out.</source>
        <translation>Se omiten los contactos, su rozamiento y los disparadores.</translation>
    </message>
    <message>
        <source>They change at %1 = %2.</source>
        <translation>Cambian en %1 = %2.</translation>
    </message>
    <message>
        <source>No equilibrium was found within the coordinates&apos; ranges.</source>
        <translation>No se halló ningún equilibrio en los intervalos de las coordenadas.</translation>
    </message>
    <message>
        <source>&amp;Equilibria against a Parameter</source>
        <translation>&amp;Equilibrios frente a un parámetro</translation>
    </message>
    <message>
        <source>An axis takes a coordinate, a rate, a parameter, t or a new name, each once.</source>
        <translation>Un eje admite una coordenada, una velocidad, un parámetro, t o un nombre nuevo, una vez cada uno.</translation>
    </message>
    <message>
        <source>Without a run there are no accelerations and no forces to draw.</source>
        <translation>Sin simulación no hay aceleraciones ni fuerzas que dibujar.</translation>
    </message>
    <message>
        <source>“%1” has no value anywhere in this range.</source>
        <translation>«%1» no tiene valor en ningún punto de este intervalo.</translation>
    </message>
    <message>
        <source>The lines are at the multiples of %1.</source>
        <translation>Las líneas están en los múltiplos de %1.</translation>
    </message>
    <message>
        <source>&amp;Graph of a Formula</source>
        <translation>&amp;Gráfica de una fórmula</translation>
    </message>
    <message>
        <source>&amp;Contours of a Formula</source>
        <translation>&amp;Curvas de nivel de una fórmula</translation>
    </message>
    <message>
        <source>A small motion grows, so this state is unstable.</source>
        <translation>Un movimiento pequeño crece, así que este estado es inestable.</translation>
    </message>
    <message>
        <source>No small motion grows.</source>
        <translation>Ningún movimiento pequeño crece.</translation>
    </message>
    <message>
        <source>Here the coordinates of a mode differ in phase, so there are no real normal coordinates.</source>
        <translation>Aquí las coordenadas de un modo están desfasadas, así que no hay coordenadas normales reales.</translation>
    </message>
    <message>
        <source>Each says how much of its mode&apos;s shape the motion holds.</source>
        <translation>Cada una dice cuánto de la forma de su modo hay en el movimiento.</translation>
    </message>
    <message>
        <source>The &amp;Run in Normal Coordinates</source>
        <translation>La simulación en coordenadas no&amp;rmales</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>sin valor</translation>
    </message>
    <message>
        <source>Least action is shown for a Lagrangian of one coordinate, with no constraint, contact or trigger.</source>
        <translation>La mínima acción se muestra para un lagrangiano de una coordenada, sin ligaduras, contactos ni disparadores.</translation>
    </message>
    <message>
        <source>The run does not reach its end, so there is no true path.</source>
        <translation>La simulación no llega al final, así que no hay trayectoria real.</translation>
    </message>
    <message>
        <source>These two ends do not decide one path. Choose another duration.</source>
        <translation>Estos dos extremos no determinan una sola trayectoria. Elija otra duración.</translation>
    </message>
    <message>
        <source>The action of your path is %1, and that of the true one %2.</source>
        <translation>La acción de su trayectoria es %1, y la de la real %2.</translation>
    </message>
    <message>
        <source>Over so long a time the true action is stationary, but not the least.</source>
        <translation>En un tiempo tan largo la acción real es estacionaria, pero no mínima.</translation>
    </message>
    <message>
        <source>The dissipation and the forces are no part of the action, and are left out.</source>
        <translation>La disipación y las fuerzas no son parte de la acción, y se omiten.</translation>
    </message>
    <message>
        <source>Along your path the integral is %1.</source>
        <translation>A lo largo de su trayectoria la integral vale %1.</translation>
    </message>
    <message>
        <source>No stationary curve was found between these ends. There may be none.</source>
        <translation>No se halló ninguna curva estacionaria entre estos extremos. Puede que no exista.</translation>
    </message>
    <message>
        <source>Along the stationary curve it is %1.</source>
        <translation>A lo largo de la curva estacionaria vale %1.</translation>
    </message>
    <message>
        <source>Least &amp;Action, by Hand</source>
        <translation>Mínima &amp;acción, a mano</translation>
    </message>
    <message>
        <source>Stationary &amp;Curve of an Integral</source>
        <translation>&amp;Curva estacionaria de una integral</translation>
    </message>
    <message>
        <source>It jumps at %1 = %2.</source>
        <translation>Salta en %1 = %2.</translation>
    </message>
    <message>
        <source>It forks at %1 = %2.</source>
        <translation>Se bifurca en %1 = %2.</translation>
    </message>
    <message>
        <source>Its period doubles at %1 = %2.</source>
        <translation>Su periodo se duplica en %1 = %2.</translation>
    </message>
    <message>
        <source>It starts to beat at %1 = %2.</source>
        <translation>Empieza a batir en %1 = %2.</translation>
    </message>
    <message>
        <source>No motion with this period was found at either end of the range.</source>
        <translation>No se halló ningún movimiento con este periodo en ningún extremo del intervalo.</translation>
    </message>
    <message>
        <source>The equilibrium nearest the start is stable where the growth rate is 0.</source>
        <translation>El equilibrio más cercano al inicio es estable donde la tasa de crecimiento es 0.</translation>
    </message>
    <message>
        <source>In %1 of %2 cells the drive does not leave it at rest, so they are blank.</source>
        <translation>En %1 de %2 celdas el forzamiento no lo deja en reposo, y quedan en blanco.</translation>
    </message>
    <message>
        <source>&amp;Steady Motion and Hysteresis</source>
        <translation>&amp;Régimen estacionario e histéresis</translation>
    </message>
    <message>
        <source>Stability &amp;Chart under a Drive</source>
        <translation>&amp;Diagrama de estabilidad con forzamiento</translation>
    </message>
    <message>
        <source>After t = %1 the patch is drawn out too thin to follow.</source>
        <translation>Después de t = %1 la mancha es demasiado fina para seguirla.</translation>
    </message>
    <message>
        <source>At t = %1 the patch has %2 times its first area.</source>
        <translation>En t = %1 la mancha tiene %2 veces su área inicial.</translation>
    </message>
    <message>
        <source>A portrait needs two different states.</source>
        <translation>Un retrato necesita dos variables de estado distintas.</translation>
    </message>
    <message>
        <source>P&amp;hase Portrait</source>
        <translation>&amp;Retrato de fases</translation>
    </message>
    <message>
        <source>Turning points: %1.</source>
        <translation>Puntos de retorno: %1.</translation>
    </message>
    <message>
        <source>Stable at: %1.</source>
        <translation>Estable en: %1.</translation>
    </message>
    <message>
        <source>The energy is %1.</source>
        <translation>La energía es %1.</translation>
    </message>
    <message>
        <source>It allows the coloured region.</source>
        <translation>Permite la región coloreada.</translation>
    </message>
    <message>
        <source>A potential is drawn over one coordinate, or over two different ones.</source>
        <translation>Un potencial se dibuja sobre una coordenada, o sobre dos distintas.</translation>
    </message>
    <message>
        <source>&amp;Potential, or Effective Potential</source>
        <translation>&amp;Potencial, o potencial efectivo</translation>
    </message>
    <message>
        <source>In %1 of %2 runs the result has no value, or the ending condition is not met in time.</source>
        <translation>En %1 de %2 simulaciones el resultado no tiene valor, o la condición final no se cumple a tiempo.</translation>
    </message>
    <message>
        <source>Result &amp;against a Parameter</source>
        <translation>Resultado frente a &amp;un parámetro</translation>
    </message>
    <message>
        <source>It is not clear which column has the times for “%1”. Name it with --time, by its header or as #1.</source>
        <translation>No está claro qué columna tiene los tiempos de «%1». Indíquela con --time, por su encabezado o como #1.</translation>
    </message>
    <message>
        <source>The times are in “%1”, which is no unit that is known. Give it with --time-unit: s, ms, us, ns, min or h.</source>
        <translation>Los tiempos están en «%1», que no es una unidad conocida. Indíquela con --time-unit: s, ms, us, ns, min o h.</translation>
    </message>
    <message>
        <source>This is Tracker&apos;s own file. In Tracker, choose File ▸ Export ▸ Data File, and open that.</source>
        <translation>Este es un archivo propio de Tracker. En Tracker, elija Archivo ▸ Exportar ▸ Archivo de datos, y abra ese.</translation>
    </message>
    <message>
        <source>This is Logger Pro&apos;s own file. In Logger Pro, choose File ▸ Export As ▸ CSV, and open that.</source>
        <translation>Este es un archivo propio de Logger Pro. En Logger Pro, elija Archivo ▸ Exportar como ▸ CSV, y abra ese.</translation>
    </message>
    <message>
        <source>This is PASCO Capstone&apos;s own file. In Capstone, choose File ▸ Export Data, and open that.</source>
        <translation>Este es un archivo propio de PASCO Capstone. En Capstone, elija Archivo ▸ Exportar datos, y abra ese.</translation>
    </message>
    <message>
        <source>This workbook or archive holds no table that can be read. Export the table as CSV or .xlsx.</source>
        <translation>Este libro o ZIP no contiene ninguna tabla legible. Exporte la tabla como CSV o .xlsx.</translation>
    </message>
    <message>
        <source>“%1” in the archive is damaged, or has a password.</source>
        <translation>«%1», dentro del ZIP, está dañado o tiene contraseña.</translation>
    </message>
    <message>
        <source>This workbook is damaged, or has a password. Export the table as CSV or .xlsx.</source>
        <translation>Este libro está dañado o tiene contraseña. Exporte la tabla como CSV o .xlsx.</translation>
    </message>
    <message>
        <source>“%1” has no mass, and nothing turns it yet. Lead a rope over it, or give it a mass.</source>
        <translation>«%1» no tiene masa, y aún nada la hace girar. Pase una cuerda por ella, o dele una masa.</translation>
    </message>
    <message>
        <source>An analysis takes at most %1 such points.</source>
        <translation>Un análisis admite como mucho %1 de estos puntos.</translation>
    </message>
    <message>
        <source>What is locked and hidden when it is set as homework.</source>
        <translation>Lo que se bloquea y se oculta cuando se asigna como tarea.</translation>
    </message>
    <message>
        <source>From, to and step of the values that Class ▸ Assign draws for the students.</source>
        <translation>Desde, hasta y paso de los valores que Clase ▸ Asignar sortea para los estudiantes.</translation>
    </message>
    <message>
        <source>Drawn for homework</source>
        <translation>Sorteo para tareas</translation>
    </message>
    <message>
        <source>Equilibria are sought from here on, and pictures start here.</source>
        <translation>Desde aquí se buscan los equilibrios, y aquí empiezan las figuras.</translation>
    </message>
    <message>
        <source>Range from</source>
        <translation>Intervalo desde</translation>
    </message>
    <message>
        <source>The other end of that range.</source>
        <translation>El otro extremo de ese intervalo.</translation>
    </message>
    <message>
        <source>Range to</source>
        <translation>Intervalo hasta</translation>
    </message>
    <message>
        <source>Only for a slope, which then rises to the left, and for two bodies between pins, which bend the other way.</source>
        <translation>Solo para una pendiente, que entonces sube hacia la izquierda, y para dos cuerpos entre articulaciones, que se doblan al revés.</translation>
    </message>
    <message>
        <source>The formula that is drawn, or whose integral is to be stationary.</source>
        <translation>La fórmula que se dibuja, o cuya integral debe ser estacionaria.</translation>
    </message>
    <message>
        <source>The fixed point [x, y] at which the curve starts.</source>
        <translation>El punto fijo [x, y] en que empieza la curva.</translation>
    </message>
    <message>
        <source>The fixed point [x, y] at which it ends.</source>
        <translation>El punto fijo [x, y] en que termina.</translation>
    </message>
    <message>
        <source>A second formula, whose integral is held fixed, such as the length.</source>
        <translation>Una segunda fórmula, cuya integral se mantiene fija, como la longitud.</translation>
    </message>
    <message>
        <source>Held fixed</source>
        <translation>Se mantiene fija</translation>
    </message>
    <message>
        <source>The value of that integral.</source>
        <translation>El valor de esa integral.</translation>
    </message>
    <message>
        <source>Its integral</source>
        <translation>Su integral</translation>
    </message>
    <message>
        <source>The result that is shown. A map without one shows the largest Lyapunov exponent.</source>
        <translation>El resultado que se muestra. Un mapa sin él muestra el mayor exponente de Liapunov.</translation>
    </message>
    <message>
        <source>The centre [x, y] of a round patch of starts, which flows along.</source>
        <translation>El centro [x, y] de una mancha redonda de inicios, que fluye.</translation>
    </message>
    <message>
        <source>Patch of starts</source>
        <translation>Mancha de inicios</translation>
    </message>
    <message>
        <source>The points [x, y] through which the trial path goes.</source>
        <translation>Los puntos [x, y] por los que pasa la trayectoria de prueba.</translation>
    </message>
    <message>
        <source>Trial path</source>
        <translation>Trayectoria de prueba</translation>
    </message>
    <message>
        <source>Let the trial path relax, until its integral is stationary.</source>
        <translation>Deja que la trayectoria de prueba se relaje, hasta que su integral sea estacionaria.</translation>
    </message>
    <message>
        <source>Relaxed</source>
        <translation>Relajada</translation>
    </message>
    <message>
        <source>Let the dissipation and the forces that hold rates count, and show the eigenvalues.</source>
        <translation>Cuenta la disipación y las fuerzas con velocidades, y muestra los autovalores.</translation>
    </message>
    <message>
        <source>Damped</source>
        <translation>Amortiguado</translation>
    </message>
    <message>
        <source>What a right answer is worth.</source>
        <translation>Lo que vale una respuesta correcta.</translation>
    </message>
    <message>
        <source>For multiple choice: one on each line. The right answer is then A, B, C or the like.</source>
        <translation>Para opción múltiple: una por línea. La solución es entonces A, B, C, etc.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>With text, the student writes freely and the instructor marks it.</source>
        <translation>Con text, el estudiante escribe libremente y el docente corrige.</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de respuesta</translation>
    </message>
    <message>
        <source>What has a slider that students cannot move.</source>
        <translation>Lo que tiene un deslizador que los estudiantes no pueden mover.</translation>
    </message>
    <message>
        <source>What students are not shown.</source>
        <translation>Lo que no se muestra a los estudiantes.</translation>
    </message>
    <message>
        <source>The student&apos;s id.</source>
        <translation>El identificador del estudiante.</translation>
    </message>
    <message>
        <source>The student&apos;s name.</source>
        <translation>El nombre del estudiante.</translation>
    </message>
    <message>
        <source>Tells this homework from any other.</source>
        <translation>Distingue esta tarea de cualquier otra.</translation>
    </message>
    <message>
        <source>The values that were drawn for the student.</source>
        <translation>Los valores sorteados para el estudiante.</translation>
    </message>
    <message>
        <source>it has no value close by, or does not change smoothly with %1</source>
        <translation>no tiene valor en las cercanías, o no cambia suavemente con %1</translation>
    </message>
    <message>
        <source>it asks for mode %1, and there are %2</source>
        <translation>pide el modo %1, y hay %2</translation>
    </message>
    <message>
        <source>it is not worked out for twins</source>
        <translation>no se calcula para los gemelos</translation>
    </message>
    <message>
        <source>Equilibria are sought with up to %1 contacts.</source>
        <translation>Los equilibrios se buscan con hasta %1 contactos.</translation>
    </message>
    <message>
        <source>Equilibria are sought for up to %1 coordinates. Normal Modes finds the one nearest the start.</source>
        <translation>Los equilibrios se buscan con hasta %1 coordenadas. Modos normales halla el más cercano al inicio.</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete. Save or download it again.</source>
        <translation>El ZIP está dañado o incompleto. Guárdelo o descárguelo de nuevo.</translation>
    </message>
    <message>
        <source>The archive has more files than the limit of %1.</source>
        <translation>El ZIP tiene más archivos que el límite de %1.</translation>
    </message>
    <message>
        <source>The archive unpacks to more than the limit of %1 MB.</source>
        <translation>El ZIP descomprimido supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>%1 (if another program has it open, close it there)</source>
        <translation>%1 (si otro programa lo tiene abierto, ciérrelo allí)</translation>
    </message>
    <message>
        <source>Its end in the world moves up or down, until it rises from the body at this angle.</source>
        <translation>Su extremo en el mundo sube o baja, hasta que asciende desde el cuerpo con este ángulo.</translation>
    </message>
    <message>
        <source>Copies, as i = 1..N</source>
        <translation>Copias, como i = 1..N</translation>
    </message>
    <message>
        <source>Runs along the body</source>
        <translation>Va a lo largo del cuerpo</translation>
    </message>
    <message>
        <source>The run ends within one period.</source>
        <translation>La simulación termina antes de un periodo.</translation>
    </message>
    <message>
        <source>The orbit</source>
        <translation>La órbita</translation>
    </message>
    <message>
        <source>The stationary curve</source>
        <translation>La curva estacionaria</translation>
    </message>
    <message>
        <source>This is no orbit under a central force that goes as 1/r².</source>
        <translation>Esto no es una órbita bajo una fuerza central que va como 1/r².</translation>
    </message>
    <message>
        <source>The acceleration is K/r² towards the centre, with</source>
        <translation>La aceleración es K/r² hacia el centro, con</translation>
    </message>
    <message>
        <source>The acceleration is K/r² away from the centre, with</source>
        <translation>La aceleración es K/r² hacia fuera del centro, con</translation>
    </message>
    <message>
        <source>For each unit of mass, the angular momentum and the energy stay</source>
        <translation>Por unidad de masa, el momento angular y la energía se mantienen en</translation>
    </message>
    <message>
        <source>The orbit is the conic r = p/(1 + e cos φ), with φ from its nearest point, and</source>
        <translation>La órbita es la cónica r = p/(1 + e cos φ), con φ desde su punto más cercano, y</translation>
    </message>
    <message>
        <source>The orbit is the hyperbola r = p/(e cos φ − 1), with φ from its nearest point, and</source>
        <translation>La órbita es la hipérbola r = p/(e cos φ − 1), con φ desde su punto más cercano, y</translation>
    </message>
    <message>
        <source>It comes as near as</source>
        <translation>La distancia mínima es</translation>
    </message>
    <message>
        <source>It is an ellipse. Its farthest distance, semi-major axis and period are</source>
        <translation>Es una elipse. Su distancia máxima, su semieje mayor y su periodo son</translation>
    </message>
    <message>
        <source>It escapes. Far away, its speed and its impact parameter are</source>
        <translation>Escapa. A gran distancia, su rapidez y su parámetro de impacto son</translation>
    </message>
    <message>
        <source>From coming in to going out, it is deflected by</source>
        <translation>Desde que llega hasta que se aleja, se desvía en</translation>
    </message>
    <message>
        <source>For a beam, the cross-section for each unit of solid angle, (b/sin Θ) |db/dΘ|, is</source>
        <translation>Para un haz, la sección eficaz diferencial, (b/sin Θ) |db/dΘ|, es</translation>
    </message>
    <message>
        <source>With that speed put in, the forces at each place are:</source>
        <translation>Con esa rapidez, las fuerzas en cada lugar son:</translation>
    </message>
    <message>
        <source>Nothing here can swing about an equilibrium.</source>
        <translation>Aquí nada puede oscilar en torno a un equilibrio.</translation>
    </message>
    <message>
        <source>The start&apos;s numbers are folded in, so what follows holds for this start alone. For general formulas, give the start as parameters.</source>
        <translation>Los números del inicio están incorporados, así que lo siguiente solo vale para este inicio. Para fórmulas generales, dé el inicio con parámetros.</translation>
    </message>
    <message>
        <source>The force has a kink at the equilibrium, so small oscillations have no one frequency.</source>
        <translation>La fuerza tiene un quiebre en el equilibrio, así que las oscilaciones pequeñas no tienen una única frecuencia.</translation>
    </message>
    <message>
        <source>So small swings have the period</source>
        <translation>Así, las oscilaciones pequeñas tienen el periodo</translation>
    </message>
    <message>
        <source>With no torque, a spin ω about one of these axes wobbles at the frequency Ω. Where Ω² is negative, that spin is unstable, and a wobble grows at the rate |Ω|:</source>
        <translation>Sin torque, un giro ω en torno a uno de estos ejes se bambolea con la frecuencia Ω. Donde Ω² es negativo, ese giro es inestable y el bamboleo crece al ritmo |Ω|:</translation>
    </message>
    <message>
        <source>Give the highest power to keep, from 1 to %1.</source>
        <translation>Indique la mayor potencia que se conserva, de 1 a %1.</translation>
    </message>
    <message>
        <source>For small %1, up to its power %2:</source>
        <translation>Para %1 pequeño, hasta la potencia %2:</translation>
    </message>
    <message>
        <source>Its slope is 0 where</source>
        <translation>Su pendiente es 0 donde</translation>
    </message>
    <message>
        <source>There it is</source>
        <translation>Allí vale</translation>
    </message>
    <message>
        <source>With a multiplier for what is held, the integrand is</source>
        <translation>Con un multiplicador para lo que se mantiene fijo, el integrando es</translation>
    </message>
    <message>
        <source>The integrand is</source>
        <translation>El integrando es</translation>
    </message>
    <message>
        <source>The Euler–Lagrange equation is</source>
        <translation>La ecuación de Euler-Lagrange es</translation>
    </message>
    <message>
        <source>The Euler–Lagrange equation, d/dx ∂f/∂y′ = ∂f/∂y, gives</source>
        <translation>La ecuación de Euler-Lagrange, d/dx ∂f/∂y′ = ∂f/∂y, da</translation>
    </message>
    <message>
        <source>f does not hold y, so ∂f/∂y′ is constant:</source>
        <translation>f no contiene y, así que ∂f/∂y′ es constante:</translation>
    </message>
    <message>
        <source>f does not hold x, so f − y′ ∂f/∂y′ is constant:</source>
        <translation>f no contiene x, así que f − y′ ∂f/∂y′ es constante:</translation>
    </message>
    <message>
        <source>So the variables separate:</source>
        <translation>Así, las variables se separan:</translation>
    </message>
    <message>
        <source>No analysis seeks a stationary curve.</source>
        <translation>Ningún análisis busca una curva estacionaria.</translation>
    </message>
    <message>
        <source>It fits the present values, but could not be tried with others. A plain number can be marked.</source>
        <translation>Concuerda con los valores actuales, pero no se pudo probar con otros. Un número sin más sí se puede calificar.</translation>
    </message>
    <message>
        <source>Bounciness, from 0 to 1</source>
        <translation>Rebote, de 0 a 1</translation>
    </message>
    <message>
        <source>Acceleration to the right</source>
        <translation>Aceleración hacia la derecha</translation>
    </message>
    <message>
        <source>Acceleration upwards</source>
        <translation>Aceleración hacia arriba</translation>
    </message>
    <message>
        <source>The height at which it leaves %1</source>
        <translation>La altura a la que abandona %1</translation>
    </message>
    <message>
        <source>How fast it leaves %1</source>
        <translation>Con qué rapidez abandona %1</translation>
    </message>
    <message>
        <source>The angle from the top at which it leaves %1, in degrees</source>
        <translation>El ángulo desde la cima al que abandona %1, en grados</translation>
    </message>
    <message>
        <source>How high it rises</source>
        <translation>Cuánto sube</translation>
    </message>
    <message>
        <source>When it stops or turns back</source>
        <translation>Cuándo se detiene o da la vuelta</translation>
    </message>
    <message>
        <source>Its velocity to the right, at the end of the run</source>
        <translation>Su velocidad hacia la derecha, al final de la simulación</translation>
    </message>
    <message>
        <source>Its greatest angular velocity</source>
        <translation>Su mayor velocidad angular</translation>
    </message>
    <message>
        <source>The energy that all impacts and friction take</source>
        <translation>La energía que se llevan los choques y el rozamiento</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>alargamiento</translation>
    </message>
    <message>
        <source>bounciness</source>
        <translation>rebote</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>Lead it round each pulley, or click on them. Then click where it ends: on a drum&apos;s rim, twice.</source>
        <translation>Pásela por cada polea o haga clic en ellas. Luego haga clic donde termina: en el borde de un tambor, dos veces.</translation>
    </message>
    <message>
        <source>Only the first %1 forks are located.</source>
        <translation>Solo se localizan las primeras %1 bifurcaciones.</translation>
    </message>
    <message>
        <source>A coordinate is expected here. The coordinates are: %1.</source>
        <translation>Aquí se espera una coordenada. Las coordenadas son: %1.</translation>
    </message>
    <message>
        <source>Its lowest point is y = %1, at x = %2.</source>
        <translation>Su punto más bajo es y = %1, en x = %2.</translation>
    </message>
    <message>
        <source>Its highest point is y = %1, at x = %2.</source>
        <translation>Su punto más alto es y = %1, en x = %2.</translation>
    </message>
    <message>
        <source>The amplitude is highest, about %1, at %2 = %3.</source>
        <translation>La amplitud es máxima, cerca de %1, en %2 = %3.</translation>
    </message>
    <message>
        <source>“%1” is stretched by more than its whole length.</source>
        <translation>«%1» está alargado más que toda su longitud.</translation>
    </message>
    <message>
        <source>“%1” cannot stick: only particles, discs, balls, blocks, bars and floors can.</source>
        <translation>«%1» no puede quedar pegado: solo pueden las partículas, los discos, las bolas, los bloques, las barras y los suelos.</translation>
    </message>
    <message>
        <source>“%1” and “%2” touch from the start. To join them, use a weld.</source>
        <translation>«%1» y «%2» se tocan desde el inicio. Para unirlos, use una soldadura.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are on course to meet, but particles have no size, and pass through one another. Make one of them a ball, or let them stick together.</source>
        <translation>«%1» y «%2» van a encontrarse, pero las partículas no tienen tamaño y se atraviesan. Convierta una en una bola, o haga que queden pegadas.</translation>
    </message>
    <message>
        <source>Name the two bodies that stick together, in “between”.</source>
        <translation>Nombre en «between» los dos cuerpos que quedan pegados.</translation>
    </message>
    <message>
        <source>How far a spring is stretched at the start, in place of its length. Negative is compressed.</source>
        <translation>Cuánto está alargado un resorte al inicio, en lugar de su longitud. Negativo es comprimido.</translation>
    </message>
    <message>
        <source>Stretch at the start</source>
        <translation>Alargamiento inicial</translation>
    </message>
    <message>
        <source>It is not fastened, and lets go at its length.</source>
        <translation>No está sujeto, y suelta al alcanzar su longitud.</translation>
    </message>
    <message>
        <source>Only pushes</source>
        <translation>Solo empuja</translation>
    </message>
    <message>
        <source>The two bodies become one where they meet.</source>
        <translation>Los dos cuerpos se hacen uno donde se encuentran.</translation>
    </message>
    <message>
        <source>They stick together</source>
        <translation>Quedan pegados</translation>
    </message>
    <message>
        <source>nothing swings, so there is no period. Start it away from its equilibrium</source>
        <translation>nada oscila, así que no hay periodo. Empiece fuera del equilibrio</translation>
    </message>
    <message>
        <source>In %1, the period is the mean time between maxima. They differ in height, so the motion repeats only after several of them, or never. Analysis ▸ Spectrum finds that period.</source>
        <translation>En %1, el periodo es el tiempo medio entre máximos. Su altura difiere, así que el movimiento solo se repite tras varios, o nunca. Análisis ▸ Espectro halla ese periodo.</translation>
    </message>
    <message>
        <source>“%1” keeps moving, and the modes take it as if it stood still. For a steady turn, put its rate into the energies in place of its coordinate.</source>
        <translation>«%1» sigue moviéndose, y los modos lo toman como si estuviera quieto. Para un giro uniforme, ponga su velocidad en las energías en lugar de su coordenada.</translation>
    </message>
    <message>
        <source>Integrating gives a parabola. The ends decide its constants:</source>
        <translation>Al integrar resulta una parábola. Los extremos fijan sus constantes:</translation>
    </message>
    <message>
        <source>Integrating gives a catenary. The ends decide its constants:</source>
        <translation>Al integrar resulta una catenaria. Los extremos fijan sus constantes:</translation>
    </message>
    <message>
        <source>Integrating gives a cycloid, traced as θ grows. The ends decide its constants:</source>
        <translation>Al integrar resulta una cicloide, que se recorre al crecer θ. Los extremos fijan sus constantes:</translation>
    </message>
    <message>
        <source>Integrating gives a circle. The ends decide its constants:</source>
        <translation>Al integrar resulta una circunferencia. Los extremos fijan sus constantes:</translation>
    </message>
    <message>
        <source>It is linear. Its solution through the two ends is</source>
        <translation>Es lineal. Su solución por los dos extremos es</translation>
    </message>
    <message>
        <source>Differentiating gives</source>
        <translation>Al derivar resulta</translation>
    </message>
    <message>
        <source>No formula was found for %1. Below, it stands for its value there, %2.</source>
        <translation>No se encontró una fórmula para %1. Abajo representa su valor allí, %2.</translation>
    </message>
    <message>
        <source>To first order nothing pulls it back. If it swings, its period depends on how far.</source>
        <translation>A primer orden nada lo hace volver. Si oscila, su periodo depende de la amplitud.</translation>
    </message>
    <message>
        <source>a fixed point</source>
        <translation>un punto fijo</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 entre %2 y %3</translation>
    </message>
    <message>
        <source>The largest tension in %1</source>
        <translation>La mayor tensión en %1</translation>
    </message>
    <message>
        <source>The largest force of %1</source>
        <translation>La mayor fuerza de %1</translation>
    </message>
    <message>
        <source>How far it is stretched at most</source>
        <translation>Cuánto se estira como máximo</translation>
    </message>
    <message>
        <source>How far it is compressed at most</source>
        <translation>Cuánto se comprime como máximo</translation>
    </message>
    <message>
        <source>Its angle when it leaves %1, in degrees</source>
        <translation>Su ángulo al separarse de %1, en grados</translation>
    </message>
    <message>
        <source>The normal force at the top of the loop</source>
        <translation>La fuerza normal en lo alto del rizo</translation>
    </message>
    <message>
        <source>Its speed at the top of the loop</source>
        <translation>Su rapidez en lo alto del rizo</translation>
    </message>
    <message>
        <source>How far it travels in the whole run</source>
        <translation>Cuánto recorre en toda la simulación</translation>
    </message>
    <message>
        <source>How far it gets before that</source>
        <translation>Hasta dónde llega antes de eso</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Rizo</translation>
    </message>
    <message>
        <source>Click for the foot of a loop with a ramp, or drag from its foot to its top.</source>
        <translation>Haga clic para el pie de un rizo con rampa, o arrastre desde su pie hasta su cima.</translation>
    </message>
    <message>
        <source>An incline is for a straight link from a wall, or a point of the world, to a body that does not hang from it.</source>
        <translation>Una inclinación es para un enlace recto desde una pared, o un punto del mundo, hasta un cuerpo que no cuelga de él.</translation>
    </message>
    <message>
        <source>Damping, and any other force that depends on a rate, is left out here.</source>
        <translation>Aquí se omite el amortiguamiento y cualquier otra fuerza que dependa de una velocidad.</translation>
    </message>
    <message>
        <source>%1 is cyclic only with the present values, so what follows holds for these alone.</source>
        <translation>%1 solo es cíclica con los valores actuales, así que lo que sigue vale solo para ellos.</translation>
    </message>
    <message>
        <source>Without damping, small swings would have the period</source>
        <translation>Sin amortiguamiento, las oscilaciones pequeñas tendrían el periodo</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Alargamiento</translation>
    </message>
    <message>
        <source>Static friction on %1</source>
        <translation>Rozamiento estático sobre %1</translation>
    </message>
    <message>
        <source>With a force that is a power of the speed, the variables separate.</source>
        <translation>Con una fuerza que es una potencia de la rapidez, las variables se separan.</translation>
    </message>
    <message>
        <source>No closed form is known for this motion. There are formulas for constant accelerations, for linear equations, for rockets along a line, and there for drag that is a power of the speed or quadratic in it.</source>
        <translation>No se conoce una forma cerrada para este movimiento. Hay fórmulas para aceleraciones constantes, ecuaciones lineales, cohetes en línea recta y, también en línea recta, un arrastre que sea una potencia de la rapidez o cuadrático en ella.</translation>
    </message>
    <message>
        <source>At the present values, they and their axes are:</source>
        <translation>Con los valores actuales, ellos y sus ejes son:</translation>
    </message>
    <message>
        <source>How hard it pushes at most</source>
        <translation>Con cuánta fuerza empuja como máximo</translation>
    </message>
    <message>
        <source>Further orbits cannot be added where a rope or a wire ties the bodies&apos; starts.</source>
        <translation>No se pueden añadir más órbitas cuando una cuerda o un alambre liga los valores iniciales de los cuerpos.</translation>
    </message>
    <message>
        <source>In %3, the period is a mean, %1, of cycles that differ. The last one takes %2.</source>
        <translation>En %3, el periodo es una media, %1, de ciclos que difieren. El último dura %2.</translation>
    </message>
    <message>
        <source>By t = %1, “%2” has begun to tip, which changes all that follows. If the book&apos;s block only slides, make it flatter, and let the link aim at its centre.</source>
        <translation>En t = %1, «%2» ha empezado a volcar, lo que cambia todo lo que sigue. Si el bloque del libro solo desliza, hágalo más plano y dirija el enlace a su centro.</translation>
    </message>
    <message>
        <source>At t = %1, “%2” and “%3” hit each other, which changes all that follows. If the book lets them pass, make them narrower.</source>
        <translation>En t = %1, «%2» y «%3» chocan, lo que cambia todo lo que sigue. Si en el libro se cruzan sin tocarse, hágalos más estrechos.</translation>
    </message>
    <message>
        <source>Nothing depends on time or dissipates, so the Hamiltonian is constant. Here it is not T + V, which changes:</source>
        <translation>Nada depende del tiempo ni disipa, así que el hamiltoniano es constante. Aquí no es T + V, que sí cambia:</translation>
    </message>
    <message>
        <source>How far it swings from straight down, in degrees</source>
        <translation>Cuánto se aparta de la vertical, en grados</translation>
    </message>
    <message>
        <source>The mass matrix is singular: %1 has no inertia of its own here, so its acceleration is not determined. A mass or a length may be 0, as R - r is if the two are equal. Singular coordinates do that too, as an angle does at r = 0.</source>
        <translation>La matriz de masas es singular: aquí %1 no tiene inercia propia, así que su aceleración no está determinada. Quizá una masa o una longitud sea 0, como R - r si ambos son iguales. También ocurre con coordenadas singulares, como un ángulo en r = 0.</translation>
    </message>
    <message>
        <source>Tabletop</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>%1 has no inertia, and nothing decides how it moves from here, as when a slack rope jerks a light pulley. Give it a small mass to go on.</source>
        <translation>%1 no tiene inercia y nada decide cómo se mueve a partir de aquí, como cuando una cuerda floja da un tirón a una polea ligera. Dele una masa pequeña para continuar.</translation>
    </message>
    <message>
        <source>The exponents are averages over a long run, but these parts can end it: a rope can run out, a bead can leave its wire, or bodies can stick.</source>
        <translation>Los exponentes son promedios de una simulación larga, pero estas piezas pueden terminarla: una cuerda puede acabarse, una cuenta puede salir de su alambre o los cuerpos pueden pegarse.</translation>
    </message>
    <message>
        <source>Dry friction is left out.</source>
        <translation>Se omite el rozamiento seco.</translation>
    </message>
    <message>
        <source>Where does a repeating motion double its period, or turn chaotic?</source>
        <translation>¿Dónde duplica su periodo un movimiento repetitivo, o se vuelve caótico?</translation>
    </message>
    <message>
        <source>How fast does a method&apos;s error shrink with its step?</source>
        <translation>¿Con qué rapidez disminuye el error de un método con su paso?</translation>
    </message>
    <message>
        <source>How do the places of rest change with one value?</source>
        <translation>¿Cómo cambian las posiciones de reposo con un valor?</translation>
    </message>
    <message>
        <source>What does the graph of a formula look like?</source>
        <translation>¿Cómo es la gráfica de una fórmula?</translation>
    </message>
    <message>
        <source>Where is a formula of two names high, and where low?</source>
        <translation>¿Dónde es alta una fórmula de dos nombres, y dónde baja?</translation>
    </message>
    <message>
        <source>How fast do two nearly equal starts drift apart?</source>
        <translation>¿Con qué rapidez se separan dos inicios casi iguales?</translation>
    </message>
    <message>
        <source>How does a result change with two values?</source>
        <translation>¿Cómo cambia un resultado con dos valores?</translation>
    </message>
    <message>
        <source>In which patterns does the whole system swing at one frequency?</source>
        <translation>¿Con qué patrones oscila todo el sistema a una sola frecuencia?</translation>
    </message>
    <message>
        <source>How much of each normal mode is in this motion?</source>
        <translation>¿Cuánto de cada modo normal hay en este movimiento?</translation>
    </message>
    <message>
        <source>Can a path of your own have less action than the true one?</source>
        <translation>¿Puede un camino suyo tener menos acción que el verdadero?</translation>
    </message>
    <message>
        <source>Which curve makes an integral least or greatest?</source>
        <translation>¿Qué curva hace mínima o máxima una integral?</translation>
    </message>
    <message>
        <source>Which motions repeat with the drive, and where do they jump?</source>
        <translation>¿Qué movimientos se repiten con la excitación, y dónde saltan?</translation>
    </message>
    <message>
        <source>For which values does a drive make a small nudge grow?</source>
        <translation>¿Para qué valores hace crecer la excitación un pequeño empujón?</translation>
    </message>
    <message>
        <source>What do all the possible motions look like together?</source>
        <translation>¿Cómo se ven juntos todos los movimientos posibles?</translation>
    </message>
    <message>
        <source>Where can the system go with its energy, and where can it rest?</source>
        <translation>¿Adónde puede llegar el sistema con su energía, y dónde puede reposar?</translation>
    </message>
    <message>
        <source>At which frequency does a driven system resonate?</source>
        <translation>¿A qué frecuencia resuena un sistema forzado?</translation>
    </message>
    <message>
        <source>What does the motion look like in one snapshot for each cycle?</source>
        <translation>¿Cómo se ve el movimiento con una instantánea por ciclo?</translation>
    </message>
    <message>
        <source>Which frequencies are in the motion?</source>
        <translation>¿Qué frecuencias hay en el movimiento?</translation>
    </message>
    <message>
        <source>How does a result change with one value?</source>
        <translation>¿Cómo cambia un resultado con un valor?</translation>
    </message>
    <message>
        <source>When has the numerical error grown too large?</source>
        <translation>¿Cuándo ha crecido demasiado el error numérico?</translation>
    </message>
    <message>
        <source>Over the range</source>
        <translation>En el intervalo</translation>
    </message>
    <message>
        <source>Leave it empty for the range of its slider.</source>
        <translation>Déjelo vacío para usar el intervalo de su deslizador.</translation>
    </message>
    <message>
        <source>Leave it empty to have it chosen for you.</source>
        <translation>Déjelo vacío para que se elija solo.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>And vary</source>
        <translation>Y variar</translation>
    </message>
    <message>
        <source>A parameter or a start value.</source>
        <translation>Un parámetro o un valor inicial.</translation>
    </message>
    <message>
        <source>A coordinate, if the usual choice does not suit.</source>
        <translation>Una coordenada, si la elección habitual no sirve.</translation>
    </message>
    <message>
        <source>The quantity that is shown across.</source>
        <translation>La magnitud que se muestra en horizontal.</translation>
    </message>
    <message>
        <source>From and to, along the horizontal axis.</source>
        <translation>Desde y hasta, a lo largo del eje horizontal.</translation>
    </message>
    <message>
        <source>The quantity that is shown: a name or a formula.</source>
        <translation>La magnitud que se muestra: un nombre o una fórmula.</translation>
    </message>
    <message>
        <source>There are no modes, since at the equilibrium the constraints and contacts hold everything still.</source>
        <translation>No hay modos, pues en el equilibrio las ligaduras y los contactos lo mantienen todo quieto.</translation>
    </message>
    <message>
        <source>The answer is longer than the limit of %1 characters.</source>
        <translation>La respuesta supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>The exponents are averages over a long run, but this run ends early. Remove its condition “until” (in the forms: Ends when).</source>
        <translation>Los exponentes son promedios de una simulación larga, pero esta termina antes. Quite su condición «until» (en los formularios: Termina cuando).</translation>
    </message>
    <message>
        <source>A result of the project, or a formula such as highest(x).</source>
        <translation>Un resultado del proyecto, o una fórmula como highest(x).</translation>
    </message>
    <message>
        <source>How far above its foot it leaves %1</source>
        <translation>A qué altura sobre su pie abandona %1</translation>
    </message>
    <message>
        <source>mode_omega leaves out the damping, which lowers the frequency. For the damped one, take 2 pi over a period, or the normal modes with damping.</source>
        <translation>mode_omega omite el amortiguamiento, que reduce la frecuencia. Para la amortiguada, tome 2 pi entre un periodo, o los modos normales con amortiguamiento.</translation>
    </message>
    <message>
        <source>mode %1 is unstable, and so has no frequency</source>
        <translation>el modo %1 es inestable, y por eso no tiene frecuencia</translation>
    </message>
    <message>
        <source>“%1” is not defined. Add it as a parameter, a coordinate or a definition.</source>
        <translation>«%1» no está definido. Añádalo como parámetro, coordenada o definición.</translation>
    </message>
    <message>
        <source>The applied forces are not part of it.</source>
        <translation>Las fuerzas aplicadas no forman parte de él.</translation>
    </message>
    <message>
        <source>No net torque changes this angular momentum, so it is constant:</source>
        <translation>Ningún par neto cambia este momento angular, así que es constante:</translation>
    </message>
    <message>
        <source>No net force changes this momentum, so it is constant:</source>
        <translation>Ninguna fuerza neta cambia este momento, así que es constante:</translation>
    </message>
    <message>
        <source>Nothing can move: the project needs at least one coordinate.</source>
        <translation>Nada puede moverse: el proyecto necesita al menos una coordenada.</translation>
    </message>
    <message>
        <source>The Hamiltonian, which takes the energy&apos;s place here, is %1.</source>
        <translation>El hamiltoniano, que aquí ocupa el lugar de la energía, vale %1.</translation>
    </message>
    <message>
        <source>The direction about which the observer is turned, if it is not z.</source>
        <translation>La dirección en torno a la cual está girado el observador, si no es z.</translation>
    </message>
    <message>
        <source>Observer&apos;s axis</source>
        <translation>Eje del observador</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The ending of “%1” names no format. Use one of: %2.</source>
        <translation>La extensión de «%1» no indica ningún formato. Use una de estas: %2.</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Trayectos</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Iterates</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>There is no view “%1”. The views are: “%2”.</source>
        <translation>No hay ninguna vista «%1». Las vistas son: «%2».</translation>
    </message>
    <message>
        <source>From 1 to %1 views can stand side by side.</source>
        <translation>Pueden ir de 1 a %1 vistas una junto a otra.</translation>
    </message>
    <message>
        <source>The report stands alone, as a PDF or HTML file.</source>
        <translation>El informe va solo, como archivo PDF o HTML.</translation>
    </message>
    <message>
        <source>The size %1×%2 is out of range: each view needs at least %3 pixels a side, and the whole may have at most %4.</source>
        <translation>El tamaño %1×%2 no es válido: cada vista necesita al menos %3 píxeles de lado, y el conjunto puede tener como máximo %4.</translation>
    </message>
    <message>
        <source>The time cannot be negative.</source>
        <translation>El tiempo no puede ser negativo.</translation>
    </message>
    <message>
        <source>An animation needs a span of time FROM:TO, where FROM is at least 0 and TO is later.</source>
        <translation>Una animación necesita un intervalo DESDE:HASTA, donde DESDE es al menos 0 y HASTA es posterior.</translation>
    </message>
    <message>
        <source>An animation has from 1 to %1 frames, and at most %2 pixels in all.</source>
        <translation>Una animación tiene de 1 a %1 fotogramas, y como máximo %2 píxeles en total.</translation>
    </message>
    <message>
        <source>Drag A, B or a spline&apos;s points</source>
        <translation>Arrastre A, B o los puntos de un spline</translation>
    </message>
    <message>
        <source>The system</source>
        <translation>El sistema</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>Método: %1</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>Muestras: %1</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>El problema</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Discusión</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>El desarrollo</translation>
    </message>
    <message>
        <source>New section</source>
        <translation>Sección nueva</translation>
    </message>
    <message>
        <source>The iterates&apos; curves</source>
        <translation>Las curvas de las iteraciones</translation>
    </message>
    <message>
        <source>Parameters and start.</source>
        <translation>Parámetros y estado inicial.</translation>
    </message>
    <message>
        <source>The iterates, and how far each one&apos;s curve ends from B.</source>
        <translation>Las iteraciones, y a qué distancia de B termina la curva de cada una.</translation>
    </message>
    <message>
        <source>What was measured.</source>
        <translation>Lo que se midió.</translation>
    </message>
    <message>
        <source>The least-squares fit, with one standard error.</source>
        <translation>El ajuste por mínimos cuadrados, con un error estándar.</translation>
    </message>
    <message>
        <source>Results.</source>
        <translation>Resultados.</translation>
    </message>
    <message>
        <source>Samples of the motion.</source>
        <translation>Muestras del movimiento.</translation>
    </message>
    <message>
        <source>Events.</source>
        <translation>Eventos.</translation>
    </message>
    <message>
        <source>Frames of reference</source>
        <translation>Marcos de referencia</translation>
    </message>
    <message>
        <source>MP4 and WebM need the program ffmpeg, which is not installed here. A GIF needs nothing more.</source>
        <translation>MP4 y WebM necesitan el programa ffmpeg, que no está instalado aquí. Un GIF no necesita nada más.</translation>
    </message>
    <message>
        <source>ffmpeg could not write the video: %1</source>
        <translation>ffmpeg no pudo escribir el vídeo: %1</translation>
    </message>
    <message>
        <source>The coordinates</source>
        <translation>Las coordenadas</translation>
    </message>
    <message>
        <source>The forces on %1</source>
        <translation>Las fuerzas sobre %1</translation>
    </message>
    <message>
        <source>Answers as formulas</source>
        <translation>Soluciones como fórmulas</translation>
    </message>
    <message>
        <source>The format that you chose needs the ending .%1, not .%2.</source>
        <translation>El formato elegido necesita la extensión .%1, no .%2.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>%1 (%2): %3 of %4 points.</source>
        <translation>%1 (%2): %3 de %4 puntos.</translation>
    </message>
    <message>
        <source>Your values: %1.</source>
        <translation>Sus valores: %1.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sin responder.</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Su respuesta: %1</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>La solución: %1</translation>
    </message>
    <message>
        <source>Comment: %1</source>
        <translation>Comentario: %1</translation>
    </message>
    <message>
        <source>Not marked yet.</source>
        <translation>Aún sin corregir.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Puntos: %1 de %2.</translation>
    </message>
</context>
<context>
    <name>FigurePlot</name>
    <message>
        <source>phase lag</source>
        <translation>desfase</translation>
    </message>
    <message>
        <source>area × %1</source>
        <translation>área × %1</translation>
    </message>
</context>
<context>
    <name>FreeBodyDiagram</name>
    <message>
        <source>With so many bodies, all contacts are shown as one force.</source>
        <translation>Con tantos cuerpos, todos los contactos se muestran como una sola fuerza.</translation>
    </message>
</context>
<context>
    <name>HandingIn</name>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>These have no answer yet: %1. Hand in all the same?</source>
        <translation>Aún sin respuesta: %1. ¿Entregar de todos modos?</translation>
    </message>
    <message>
        <source>Your answers and your report&apos;s text are in this one file:

%1

Nothing has been sent. Upload it where your instructor has told you to.</source>
        <translation>Sus respuestas y el texto de su informe están en este único archivo:

%1

No se ha enviado nada. Súbalo donde le haya indicado su docente.</translation>
    </message>
</context>
<context>
    <name>MeasuredLayer</name>
    <message>
        <source>residual</source>
        <translation>residuo</translation>
    </message>
    <message>
        <source>%1, measured (1 in %2)</source>
        <translation>%1, medido (1 de cada %2)</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, medido</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Turn parts into formulas</source>
        <translation>Convertir las piezas en fórmulas</translation>
    </message>
</context>
<context>
    <name>PathPlot</name>
    <message>
        <source>time (s)</source>
        <translation>tiempo (s)</translation>
    </message>
    <message>
        <source>%1: stops</source>
        <translation>%1: se detiene</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>estimación</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Colo&amp;urs</source>
        <translation>Co&amp;lores</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>I&amp;dioma</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Save as a Preset</source>
        <translation>Guardar como preajuste</translation>
    </message>
    <message>
        <source>&amp;Name of the preset</source>
        <translation>&amp;Nombre del preajuste</translation>
    </message>
    <message>
        <source>Save a preset</source>
        <translation>Guardar un preajuste</translation>
    </message>
    <message>
        <source>Apply “%1”</source>
        <translation>Aplicar «%1»</translation>
    </message>
    <message>
        <source>&amp;Back to the Values as Opened</source>
        <translation>&amp;Volver a los valores de partida</translation>
    </message>
    <message>
        <source>Go back to the values as opened</source>
        <translation>Volver a los valores de partida</translation>
    </message>
    <message>
        <source>&amp;Save the Present Values as a Preset…</source>
        <translation>&amp;Guardar los valores actuales como preajuste…</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>It was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
</context>
<context>
    <name>Projects</name>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frecuencia</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>exponente</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>coordenada</translation>
    </message>
    <message>
        <source>share</source>
        <translation>proporción</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>amplitud</translation>
    </message>
    <message>
        <source>largest exponent</source>
        <translation>exponente mayor</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Fuerza normal</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Phase plot</source>
        <translation>Plano de fases</translation>
    </message>
    <message>
        <source>Poincaré Section</source>
        <translation>Sección de Poincaré</translation>
    </message>
    <message>
        <source>Bifurcation Diagram</source>
        <translation>Diagrama de bifurcación</translation>
    </message>
    <message>
        <source>Response Curve</source>
        <translation>Curva de respuesta</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Lyapunov Exponents</source>
        <translation>Exponentes de Liapunov</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Normal Modes</source>
        <translation>Modos normales</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergencia</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>amplitude of %1</source>
        <translation>amplitud de %1</translation>
    </message>
    <message>
        <source>orbit %1</source>
        <translation>órbita %1</translation>
    </message>
    <message>
        <source>largest error of a coordinate at t = %1 s</source>
        <translation>mayor error de una coordenada en t = %1 s</translation>
    </message>
    <message>
        <source>The four core labs</source>
        <translation>Las cuatro prácticas básicas</translation>
    </message>
    <message>
        <source>Two driven pendulums fall into step</source>
        <translation>Dos péndulos forzados se acompasan</translation>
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
        <translation>Dos péndulos amortiguados están forzados por $A sin(f t)$, a dos tercios de su frecuencia natural. B parte a 0,01 rad del primero.

Con estos valores **se acompasan**. El amortiguamiento borra el recuerdo del inicio, y ambos acaban en el mismo lazo cerrado del plano de fases. Su separación cae como $exp(-c t/2)$: una recta en el eje logarítmico.

**Pruebe esto**

- [Haga partir a B mucho más lejos](preset:Far apart). ¿Se siguen encontrando?
- [Duplique $c$](preset:Double damping) y compare la pendiente de la separación.
- [Acerque $f$](preset:Resonance) a $sqrt(g/L)$, que es 3,13 rad/s, para hallar la resonancia.
- Abra *Dos péndulos forzados se separan* para ver un forzamiento mayor.
</translation>
    </message>
    <message>
        <source>mass of the ball</source>
        <translation>masa de la bola</translation>
    </message>
    <message>
        <source>length of the rod</source>
        <translation>longitud de la varilla</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravedad</translation>
    </message>
    <message>
        <source>damping</source>
        <translation>amortiguamiento</translation>
    </message>
    <message>
        <source>strength of the drive</source>
        <translation>intensidad del forzamiento</translation>
    </message>
    <message>
        <source>angular frequency of the drive</source>
        <translation>frecuencia angular del forzamiento</translation>
    </message>
    <message>
        <source>angle from straight down</source>
        <translation>ángulo desde la vertical hacia abajo</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Muy separados</translation>
    </message>
    <message>
        <source>Double damping</source>
        <translation>Doble amortiguamiento</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonancia</translation>
    </message>
    <message>
        <source>Final swing</source>
        <translation>Oscilación final</translation>
    </message>
    <message>
        <source>What amplitude do both pendulums settle to? Take $sin(theta)$ to be $theta$.</source>
        <translation>¿En qué amplitud se estabilizan ambos péndulos? Tome $sin(theta)$ igual a $theta$.</translation>
    </message>
    <message>
        <source>Forgetting</source>
        <translation>Olvido</translation>
    </message>
    <message>
        <source>While the swings are small and $c$ is weak, how long does the separation take to shrink to a thousandth, from peak to peak?</source>
        <translation>Con oscilaciones pequeñas y $c$ débil, ¿cuánto tarda la separación en reducirse a la milésima parte, de pico a pico?</translation>
    </message>
    <message>
        <source>Three blocks on two pulleys</source>
        <translation>Tres bloques en dos poleas</translation>
    </message>
    <message>
        <source>blue block</source>
        <translation>bloque azul</translation>
    </message>
    <message>
        <source>green block</source>
        <translation>bloque verde</translation>
    </message>
    <message>
        <source>fall of block 1</source>
        <translation>caída del bloque 1</translation>
    </message>
    <message>
        <source>fall of block 2 against its pulley</source>
        <translation>caída del bloque 2 respecto a su polea</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Alturas</translation>
    </message>
    <message>
        <source>Accelerations</source>
        <translation>Aceleraciones</translation>
    </message>
    <message>
        <source>Equal masses</source>
        <translation>Masas iguales</translation>
    </message>
    <message>
        <source>Blue stays still</source>
        <translation>El azul se queda quieto</translation>
    </message>
    <message>
        <source>With $m2$ and $m3$ as they are, which $m1$ keeps block 1 at rest?</source>
        <translation>Con $m2$ y $m3$ como están, ¿qué $m1$ mantiene en reposo el bloque 1?</translation>
    </message>
    <message>
        <source>Lighter one stays still</source>
        <translation>El más ligero se queda quieto</translation>
    </message>
    <message>
        <source>Which $m1$ keeps the lighter of blocks 2 and 3 at rest, while the other two blocks move?</source>
        <translation>¿Qué $m1$ mantiene en reposo el más ligero de los bloques 2 y 3, mientras los otros dos se mueven?</translation>
    </message>
    <message>
        <source>The warehouse ramp</source>
        <translation>La rampa del almacén</translation>
    </message>
    <message>
        <source>Books slide without friction from A down to B. Which ramp is fastest: the line, the quarter circle or the cycloid? All three give the same final speed, $v = sqrt(2 g h)$. The line is the shortest, but a ramp that starts steeply gains its speed early.

The cycloid wins in 2.102 s, against 2.134 s and 2.302 s. The Equations pane has the integrals, and *Root finding* shows how its constants are found.

**Try this**

- Raise B until it is [nearly level](preset:Nearly level) with A, then **drag it** the rest of the way. Which books still arrive?
- *Ramps ▸ Add a Path* with the kind **Fastest**. It knows nothing of cycloids. Where does it land?
- In *Root finding*, guess $t_f = 8$. What has Newton&apos;s method found?
</source>
        <translation>Unos libros deslizan sin rozamiento de A a B. ¿Qué rampa es la más rápida: la recta, el cuarto de circunferencia o la cicloide? Las tres dan la misma rapidez final, $v = sqrt(2 g h)$. La recta es la más corta, pero una rampa que empieza empinada gana velocidad pronto.

Gana la cicloide con 2,102 s, frente a 2,134 s y 2,302 s. El panel Ecuaciones tiene las integrales, y *Búsqueda de raíces* muestra cómo se hallan sus constantes.

**Pruebe esto**

- Suba B hasta [casi la altura](preset:Nearly level) de A, y luego **arrástrelo** el resto. ¿Qué libros siguen llegando?
- *Rampas ▸ Añadir un trayecto*, del tipo **Más rápido**. No sabe nada de cicloides. ¿Dónde queda?
- En *Búsqueda de raíces*, estime $t_f = 8$. ¿Qué ha hallado el método de Newton?
</translation>
    </message>
    <message>
        <source>Nearly level</source>
        <translation>Casi a nivel</translation>
    </message>
    <message>
        <source>Push of the circle</source>
        <translation>Empuje de la circunferencia</translation>
    </message>
    <message>
        <source>As a book reaches B on the circle, how hard does the ramp push on it, as a multiple of its weight?</source>
        <translation>Cuando un libro llega a B por la circunferencia, ¿con qué fuerza lo empuja la rampa, como múltiplo de su peso?</translation>
    </message>
    <message>
        <source>Level ends</source>
        <translation>Extremos a nivel</translation>
    </message>
    <message>
        <source>Suppose that B is raised straight up until it is level with A. How long does the cycloid take then?</source>
        <translation>Suponga que B sube en vertical hasta la altura de A. ¿Cuánto tarda entonces la cicloide?</translation>
    </message>
    <message>
        <source>Jack-in-the-box</source>
        <translation>La cruceta en la caja</translation>
    </message>
    <message>
        <source>restitution</source>
        <translation>restitución</translation>
    </message>
    <message>
        <source>friction at the tips</source>
        <translation>rozamiento en las puntas</translation>
    </message>
    <message>
        <source>upward force on the box</source>
        <translation>fuerza hacia arriba sobre la caja</translation>
    </message>
    <message>
        <source>sideways force on the box</source>
        <translation>fuerza lateral sobre la caja</translation>
    </message>
    <message>
        <source>angular frequency of the shake</source>
        <translation>frecuencia angular de la sacudida</translation>
    </message>
    <message>
        <source>all four walls</source>
        <translation>las cuatro paredes</translation>
    </message>
    <message>
        <source>all four tips</source>
        <translation>las cuatro puntas</translation>
    </message>
    <message>
        <source>side of the box</source>
        <translation>lado de la caja</translation>
    </message>
    <message>
        <source>arm of the jack</source>
        <translation>brazo de la cruceta</translation>
    </message>
    <message>
        <source>Spin of the jack</source>
        <translation>Giro de la cruceta</translation>
    </message>
    <message>
        <source>Soft impacts</source>
        <translation>Choques blandos</translation>
    </message>
    <message>
        <source>Soft and rough</source>
        <translation>Blandos y rugosos</translation>
    </message>
    <message>
        <source>Holding lift</source>
        <translation>Empuje que sostiene</translation>
    </message>
    <message>
        <source>Which lift keeps the box from sinking or rising in the long run?</source>
        <translation>¿Qué empuje (lift) impide que la caja baje o suba a la larga?</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>With the lift as it is set, how far has the centre of mass of box and jack together sunk after 10 s? A rise counts as negative.</source>
        <translation>Con el empuje fijado, ¿cuánto ha bajado a los 10 s el centro de masas de la caja y la cruceta juntas? Una subida cuenta como negativa.</translation>
    </message>
    <message>
        <source>Pendulums</source>
        <translation>Péndulos</translation>
    </message>
    <message>
        <source>Simple pendulum</source>
        <translation>Péndulo simple</translation>
    </message>
    <message>
        <source>A ball on a light rod, with no friction. For small swings the period is $2 pi sqrt(L/g)$, or 2.006 s for one metre.

**Try this**

- Drag the ball to a new start. [From 90°](preset:From 90°) the period is 2.368 s, 18% longer.
- [Change the mass](preset:Heavy ball). What happens to the motion, and what to the energies?
- Which length gives a period of one second?
- [Start at 179°](preset:From 179°), and watch the phase plot grow corners.
</source>
        <translation>Una bola en una varilla ligera, sin rozamiento. Para oscilaciones pequeñas el periodo es $2 pi sqrt(L/g)$, o 2,006 s para un metro.

**Pruebe esto**

- Arrastre la bola a otro inicio. [Desde 90°](preset:From 90°) el periodo es 2,368 s, un 18 % mayor.
- [Cambie la masa](preset:Heavy ball). ¿Qué le pasa al movimiento, y qué a las energías?
- ¿Qué longitud da un periodo de un segundo?
- [Parta de 179°](preset:From 179°) y vea cómo le salen picos al plano de fases.
</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>From 90°</source>
        <translation>Desde 90°</translation>
    </message>
    <message>
        <source>Heavy ball</source>
        <translation>Bola pesada</translation>
    </message>
    <message>
        <source>From 179°</source>
        <translation>Desde 179°</translation>
    </message>
    <message>
        <source>Pull of the rod</source>
        <translation>Tirón de la varilla</translation>
    </message>
    <message>
        <source>With what force does the rod pull on the ball as it passes the lowest point?</source>
        <translation>¿Con qué fuerza tira la varilla de la bola al pasar por el punto más bajo?</translation>
    </message>
    <message>
        <source>Euler, Euler–Cromer and RK4</source>
        <translation>Euler, Euler-Cromer y RK4</translation>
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
        <translation>Un péndulo, integrado por tres métodos con el mismo paso $h$. La energía verdadera es constante.

- **Euler** (azul) avanza el ángulo y la velocidad a partir del estado anterior. Gana energía en cada paso.
- **Euler-Cromer** avanza el ángulo con la velocidad *nueva*. Su energía oscila, pero no deriva.
- **RK4** toma cuatro pendientes en cada paso y conserva la energía hasta una parte por millón.

**Pruebe esto**

- [Reduzca $h$ a la mitad](preset:Half step). La ganancia inicial de Euler baja a la mitad. ¿En qué factor baja el error de RK4?
- [Siga más allá del final](preset:Long run), hasta que el péndulo de Euler dé la vuelta.
- En una [oscilación pequeña](preset:Small swing), la energía de Euler crece en el mismo factor a cada paso. ¿Cuál?
- Elija el método `auto`, que adapta sus propios pasos.
</translation>
    </message>
    <message>
        <source>time step</source>
        <translation>paso de tiempo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Half step</source>
        <translation>Medio paso</translation>
    </message>
    <message>
        <source>Long run</source>
        <translation>Simulación larga</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Oscilación pequeña</translation>
    </message>
    <message>
        <source>Doubling time</source>
        <translation>Tiempo de duplicación</translation>
    </message>
    <message>
        <source>After what time has Euler&apos;s method doubled the energy of a small swing?</source>
        <translation>¿Al cabo de cuánto tiempo ha duplicado el método de Euler la energía de una oscilación pequeña?</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>Drag adds $-c theta&apos;$ to the angular acceleration. Small swings then shrink as $exp(-c t/2)$.

**Try this**

- Find a $c$ that brings the pendulum gradually to rest within the 20 s of the run.
- Raise $c$ until it no longer swings through the bottom. Compare with [the critical value](preset:Critical) $2 sqrt(g/L)$, which is 6.26 s⁻¹.
- [Go on to 12 s⁻¹](preset:Overdamped). Does it come to rest sooner, or later?
- Turn on *View ▸ Ghost of the Run Before* to compare two values.
</source>
        <translation>La resistencia añade $-c theta&apos;$ a la aceleración angular. Las oscilaciones pequeñas decaen entonces como $exp(-c t/2)$.

**Pruebe esto**

- Halle un $c$ que lleve el péndulo poco a poco al reposo en los 20 s de la simulación.
- Suba $c$ hasta que ya no pase por el punto más bajo. Compare con [el valor crítico](preset:Critical) $2 sqrt(g/L)$, que es 6,26 s⁻¹.
- [Siga hasta 12 s⁻¹](preset:Overdamped). ¿Se detiene antes o después?
- Active *Ver ▸ Sombra de la simulación anterior* para comparar dos valores.
</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>Overdamped</source>
        <translation>Sobreamortiguado</translation>
    </message>
    <message>
        <source>Half as wide</source>
        <translation>La mitad de amplia</translation>
    </message>
    <message>
        <source>With which $c$ is each small swing to the right half as wide as the one before it on that side?</source>
        <translation>¿Con qué $c$ tiene cada pequeña oscilación a la derecha la mitad de amplitud que la anterior de ese lado?</translation>
    </message>
    <message>
        <source>Measure g and the damping of a pendulum</source>
        <translation>Medir g y el amortiguamiento de un péndulo</translation>
    </message>
    <message>
        <source>The points are the sideways position of a bob on a 0.75 m string, as a video at 30 frames a second would give it. They are **synthetic**: computed, with 4 mm of noise. The model starts with poor guesses, so the residuals below the chart are large.

**Try this**

- Move $g$, $c$ and the start of $theta$ until the residuals look like noise, or begin from [a better guess](preset:A better guess).
- In *Analysis ▸ Fit to the Measurements*, tick $g$, $c$ and $theta$. How exact is $g$?
- Tick $m$ too. Why can no video tell the mass?
- Film a pendulum, and bring in its track with *File ▸ Import Measurements*. Remove the sample in the Model pane first.
</source>
        <translation>Los puntos son la posición lateral de una lenteja en un hilo de 0,75 m, tal como la daría un vídeo de 30 fotogramas por segundo. Son **sintéticos**: calculados, con 4 mm de ruido. El modelo parte de malas estimaciones, así que los residuos bajo la gráfica son grandes.

**Pruebe esto**

- Mueva $g$, $c$ y el valor inicial de $theta$ hasta que los residuos parezcan ruido, o empiece por [una estimación mejor](preset:A better guess).
- En *Análisis ▸ Ajustar a las medidas*, marque $g$, $c$ y $theta$. ¿Qué precisión tiene $g$?
- Marque también $m$. ¿Por qué ningún vídeo puede dar la masa?
- Grabe un péndulo y traiga su trayectoria con *Archivo ▸ Importar medidas*. Quite antes el ejemplo en el panel Modelo.
</translation>
    </message>
    <message>
        <source>length of the string</source>
        <translation>longitud del hilo</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>A better guess</source>
        <translation>Una estimación mejor</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>Semivida</translation>
    </message>
    <message>
        <source>With the present $c$, how long does a small swing take to lose half of its amplitude?</source>
        <translation>Con el $c$ actual, ¿cuánto tarda una oscilación pequeña en perder la mitad de su amplitud?</translation>
    </message>
    <message>
        <source>synthetic: computed, with noise</source>
        <translation>sintéticos: calculados, con ruido</translation>
    </message>
    <message>
        <source>The spring pendulum</source>
        <translation>El péndulo elástico</translation>
    </message>
    <message>
        <source>A ball on a spring can bounce and swing. This spring is tuned so that it **bounces twice in each swing**. The bounce then pumps the swing, as a child does on a playground: a tilt of 2° grows until it holds nearly all the energy, and then hands it back.

The spring has the length $L0$ without a load, and $L = L0 + m g/k$ with the ball at rest. The ball starts $A$ further out.

**Try this**

- Spoil the tuning with a [stiffer spring](preset:Stiff spring). The swing stays small.
- Start with [half the bounce](preset:Gentle bounce). Does the swing take over sooner, or later?
- Start [exactly vertical](preset:No tilt). Why does no swing ever grow?
</source>
        <translation>Una bola en un resorte puede botar y balancearse. Este resorte está afinado para que **bote dos veces en cada balanceo**. El bote alimenta entonces el balanceo, como hace un niño en un columpio: una inclinación de 2° crece hasta tener casi toda la energía, y luego la devuelve.

El resorte mide $L0$ sin carga, y $L = L0 + m g/k$ con la bola en reposo. La bola parte $A$ más lejos.

**Pruebe esto**

- Desafínelo con un [resorte más rígido](preset:Stiff spring). El balanceo sigue siendo pequeño.
- Empiece con [la mitad del bote](preset:Gentle bounce). ¿Se impone el balanceo antes o después?
- Empiece [exactamente en vertical](preset:No tilt). ¿Por qué no crece nunca ningún balanceo?
</translation>
    </message>
    <message>
        <source>stiffness</source>
        <translation>rigidez</translation>
    </message>
    <message>
        <source>length of the unloaded spring</source>
        <translation>longitud del resorte sin carga</translation>
    </message>
    <message>
        <source>first pull below the resting length</source>
        <translation>tirón inicial bajo la longitud de reposo</translation>
    </message>
    <message>
        <source>length of the spring</source>
        <translation>longitud del resorte</translation>
    </message>
    <message>
        <source>Stretch and sway</source>
        <translation>Estiramiento y vaivén</translation>
    </message>
    <message>
        <source>Where the energy is</source>
        <translation>Dónde está la energía</translation>
    </message>
    <message>
        <source>Stiff spring</source>
        <translation>Resorte rígido</translation>
    </message>
    <message>
        <source>Gentle bounce</source>
        <translation>Bote suave</translation>
    </message>
    <message>
        <source>No tilt</source>
        <translation>Sin inclinación</translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation>Tres a uno</translation>
    </message>
    <message>
        <source>Which stiffness would make small bounces exactly three times as fast as small swings? Remember that the resting length depends on $k$.</source>
        <translation>¿Qué rigidez haría los botes pequeños exactamente tres veces más rápidos que los balanceos pequeños? Recuerde que la longitud de reposo depende de $k$.</translation>
    </message>
    <message>
        <source>Kapitza&apos;s upturned pendulum</source>
        <translation>El péndulo invertido de Kapitsa</translation>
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
        <translation>El pivote vibra arriba y abajo 19 veces por segundo, y el péndulo **se mantiene cabeza arriba**. Nada mide su inclinación. La simulación se reproduce cinco veces más despacio.

La vibración añade un pequeño rizado al ángulo. Rizado y vibración van acompasados, así que su producto no se anula en promedio: deja un par hacia la vertical. El movimiento lento siente el potencial efectivo

$m g L cos(theta) + 1/4 m (a w sin(theta))^2$

que tiene un valle en lo alto si la vibración es lo bastante rápida.

**Pruebe esto**

- [Vibre más despacio](preset:Too slow), y se cae.
- Parta de una [gran inclinación](preset:Wide lean), más allá del borde del valle.
- ¿Más es siempre mejor? Pruebe una [carrera larga](preset:Long stroke), con la que el rizado ya no es pequeño.
</translation>
    </message>
    <message>
        <source>angular frequency of the shaking</source>
        <translation>frecuencia angular de la vibración</translation>
    </message>
    <message>
        <source>amplitude of the shaking</source>
        <translation>amplitud de la vibración</translation>
    </message>
    <message>
        <source>lean from upright</source>
        <translation>inclinación desde la vertical</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Effective potential</source>
        <translation>Potencial efectivo</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Demasiado lento</translation>
    </message>
    <message>
        <source>Wide lean</source>
        <translation>Gran inclinación</translation>
    </message>
    <message>
        <source>Long stroke</source>
        <translation>Carrera larga</translation>
    </message>
    <message>
        <source>Slowest shaking</source>
        <translation>La vibración más lenta</translation>
    </message>
    <message>
        <source>By the effective potential, what is the least $w$ that keeps the pendulum upright, with the present $a$ and $L$?</source>
        <translation>Según el potencial efectivo, ¿cuál es la menor $w$ que mantiene erguido el péndulo, con los $a$ y $L$ actuales?</translation>
    </message>
    <message>
        <source>The rim</source>
        <translation>El borde</translation>
    </message>
    <message>
        <source>By the effective potential, at which lean is the rim of the upper valley? Answer in degrees, or 0 if there is no valley.</source>
        <translation>Según el potencial efectivo, ¿a qué inclinación está el borde del valle superior? Responda en grados, o 0 si no hay valle.</translation>
    </message>
    <message>
        <source>The spherical pendulum</source>
        <translation>El péndulo esférico</translation>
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
        <translation>Este péndulo puede oscilar en cualquier dirección, y parte con un empujón lateral. El ángulo $phi$ en torno a la vertical no aparece en su lagrangiano, así que el momento que le corresponde **se conserva**:

$p = m L^2 sin(theta)^2 phi&apos;$

Eso mantiene la bola lejos del punto más bajo, y la hace girar deprisa cuando se le acerca. Va y viene entre dos circunferencias, en lazos que avanzan poco a poco.

**Pruebe esto**

- Con el empujón justo, las circunferencias se funden y la varilla barre un [cono](preset:Cone).
- Una [oscilación pequeña](preset:Small ellipse) es casi una elipse cerrada. ¿Por qué no se cierra una mayor?
- [Empuje fuerte](preset:Hard push). El inicio es ahora la circunferencia inferior, y la bola sube por encima del pivote.
</translation>
    </message>
    <message>
        <source>angle round the vertical</source>
        <translation>ángulo en torno a la vertical</translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation>Visto desde arriba</translation>
    </message>
    <message>
        <source>Angle from the vertical</source>
        <translation>Ángulo con la vertical</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Cono</translation>
    </message>
    <message>
        <source>Small ellipse</source>
        <translation>Elipse pequeña</translation>
    </message>
    <message>
        <source>Hard push</source>
        <translation>Empujón fuerte</translation>
    </message>
    <message>
        <source>Fastest turning</source>
        <translation>El giro más rápido</translation>
    </message>
    <message>
        <source>Use the start values and the result lower_circle. How large is $phi&apos;$ when the ball is lowest?</source>
        <translation>Use los valores iniciales y el resultado lower_circle. ¿Cuánto vale $phi&apos;$ cuando la bola está más baja?</translation>
    </message>
    <message>
        <source>Up to the pivot</source>
        <translation>Hasta el pivote</translation>
    </message>
    <message>
        <source>The ball starts 60° from straight down, and is pushed level. Which starting $phi&apos;$ brings it just to the height of the pivot?</source>
        <translation>La bola parte a 60° de la vertical hacia abajo y se empuja en horizontal. ¿Qué $phi&apos;$ inicial la lleva justo a la altura del pivote?</translation>
    </message>
    <message>
        <source>Foucault&apos;s pendulum</source>
        <translation>El péndulo de Foucault</translation>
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
        <translation>Miramos un péndulo desde arriba, con el norte en lo alto. El suelo gira con la Tierra, así que la oscilación parece girar al revés: **en sentido horario** en el hemisferio norte. Desde el suelo, la causa es la fuerza de Coriolis, que desvía cada pasada a la derecha.

Solo cuenta la parte vertical del giro de la Tierra. El modelo es para oscilaciones pequeñas, y su día dura un minuto, para que no haya que esperar.

**Pruebe esto**

- En el [Polo Norte](preset:North Pole), la oscilación da una vuelta al día.
- En el [ecuador](preset:Equator), no gira en absoluto.
- ¿Hacia dónde gira en [Sídney](preset:Sydney)?
- Vea una hora de un péndulo de 67 m en [París, con el día real](preset:Paris). Gira 11,3°.
</translation>
    </message>
    <message>
        <source>north of the equator</source>
        <translation>al norte del ecuador</translation>
    </message>
    <message>
        <source>time for one turn of the Earth</source>
        <translation>tiempo de una vuelta de la Tierra</translation>
    </message>
    <message>
        <source>length of the wire</source>
        <translation>longitud del cable</translation>
    </message>
    <message>
        <source>mass of the bob</source>
        <translation>masa de la lenteja</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>East and north</source>
        <translation>Este y norte</translation>
    </message>
    <message>
        <source>Track on the floor</source>
        <translation>Traza en el suelo</translation>
    </message>
    <message>
        <source>North Pole</source>
        <translation>Polo Norte</translation>
    </message>
    <message>
        <source>Equator</source>
        <translation>Ecuador</translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation>Sídney</translation>
    </message>
    <message>
        <source>Paris</source>
        <translation>París</translation>
    </message>
    <message>
        <source>Two days</source>
        <translation>Dos días</translation>
    </message>
    <message>
        <source>At which northern latitude does the swing take two days to turn through 360°? Answer in degrees.</source>
        <translation>¿A qué latitud norte tarda la oscilación dos días en girar 360°? Responda en grados.</translation>
    </message>
    <message>
        <source>Missing the centre</source>
        <translation>Sin pasar por el centro</translation>
    </message>
    <message>
        <source>The bob is let go from rest on the turning floor, $A$ from the centre. By how far does it miss the centre? Think of its angular momentum, seen from the stars.</source>
        <translation>La lenteja se suelta desde el reposo sobre el suelo que gira, a $A$ del centro. ¿A qué distancia del centro pasa? Piense en su momento angular, visto desde las estrellas.</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>Oscilaciones</translation>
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
        <translation>La fuerza naranja $F cos(f t)$ sacude un bloque amortiguado a su frecuencia natural $sqrt(k/m)$. Si fuera constante, lo movería 4 cm. Al sacudirlo se alcanza **diez veces más**.

En resonancia el bloque va un cuarto de ciclo por detrás de la fuerza. La fuerza va entonces en fase con la *velocidad*, así que aporta energía todo el tiempo, hasta que el amortiguamiento la quita al mismo ritmo.

**Pruebe esto**

- Fuércelo [despacio](preset:Slow drive). El bloque sigue a la fuerza.
- Fuércelo [deprisa](preset:Fast drive). Apenas se mueve, y va en contra de la fuerza.
- [Reduzca el amortiguamiento a la mitad](preset:Light damping). ¿Qué le pasa a la amplitud, y al tiempo que tarda en crecer?
- [Quite el amortiguamiento](preset:No damping). La amplitud crece lo mismo en cada ciclo.
</translation>
    </message>
    <message>
        <source>mass of the block</source>
        <translation>masa del bloque</translation>
    </message>
    <message>
        <source>from the resting place</source>
        <translation>desde la posición de reposo</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Slow drive</source>
        <translation>Forzamiento lento</translation>
    </message>
    <message>
        <source>Fast drive</source>
        <translation>Forzamiento rápido</translation>
    </message>
    <message>
        <source>Light damping</source>
        <translation>Poco amortiguamiento</translation>
    </message>
    <message>
        <source>No damping</source>
        <translation>Sin amortiguamiento</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Suppose that there is damping, and that the start has died away. What mean power does the drive supply at the present $f$?</source>
        <translation>Suponga que hay amortiguamiento y que el transitorio se ha extinguido. ¿Qué potencia media aporta el forzamiento con la $f$ actual?</translation>
    </message>
    <message>
        <source>The true peak</source>
        <translation>El verdadero pico</translation>
    </message>
    <message>
        <source>Damping moves the greatest steady amplitude away from $sqrt(k/m)$. At which $f$ is it? Give four figures.</source>
        <translation>El amortiguamiento aparta de $sqrt(k/m)$ la mayor amplitud estacionaria. ¿En qué $f$ está? Dé cuatro cifras.</translation>
    </message>
    <message>
        <source>Coupled pendulums and beats</source>
        <translation>Péndulos acoplados y batidos</translation>
    </message>
    <message>
        <source>A weak spring joins two pendulums, and only the blue one is pulled aside. It hands nearly all its motion to the red one, and then takes it back.

The start is an equal mixture of two **normal modes**. In one, the balls swing together and the spring does nothing. In the other, they swing against each other, a little faster. As the modes drift out of step and back, they cancel first at one ball and then at the other: these are **beats**.

**Try this**

- Start them [together](preset:Together), or [opposed](preset:Opposed). One mode alone has no beats.
- Use a [weaker spring](preset:Weak spring). Is less handed over, or is it only slower?
- Make the [red ball heavier](preset:Heavy partner). The blue one no longer comes to rest.
</source>
        <translation>Un resorte débil une dos péndulos, y solo se aparta el azul. Cede casi todo su movimiento al rojo, y luego lo recupera.

El inicio es una mezcla a partes iguales de dos **modos normales**. En uno, las bolas oscilan juntas y el resorte no hace nada. En el otro, oscilan en oposición, algo más deprisa. Al desfasarse los modos y volver a acompasarse, se cancelan primero en una bola y luego en la otra: son los **batidos**.

**Pruebe esto**

- Suéltelas [juntas](preset:Together), o [en oposición](preset:Opposed). Un solo modo no tiene batidos.
- Use un [resorte más débil](preset:Weak spring). ¿Se cede menos, o solo más despacio?
- Haga [más pesada la bola roja](preset:Heavy partner). La azul ya no llega a pararse.
</translation>
    </message>
    <message>
        <source>stiffness of the coupling</source>
        <translation>rigidez del acoplamiento</translation>
    </message>
    <message>
        <source>blue ball</source>
        <translation>bola azul</translation>
    </message>
    <message>
        <source>red ball</source>
        <translation>bola roja</translation>
    </message>
    <message>
        <source>length of the rods</source>
        <translation>longitud de las varillas</translation>
    </message>
    <message>
        <source>blue pendulum</source>
        <translation>péndulo azul</translation>
    </message>
    <message>
        <source>red pendulum</source>
        <translation>péndulo rojo</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Ángulos</translation>
    </message>
    <message>
        <source>Energy of each pendulum</source>
        <translation>Energía de cada péndulo</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntas</translation>
    </message>
    <message>
        <source>Opposed</source>
        <translation>En oposición</translation>
    </message>
    <message>
        <source>Weak spring</source>
        <translation>Resorte débil</translation>
    </message>
    <message>
        <source>Heavy partner</source>
        <translation>Compañera pesada</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>Traspaso</translation>
    </message>
    <message>
        <source>The red pendulum starts at rest, hanging straight down. For small swings, how long does its amplitude take to reach its first peak? Work from the frequencies of the two modes.</source>
        <translation>El péndulo rojo parte del reposo, colgando en vertical. Para oscilaciones pequeñas, ¿cuánto tarda su amplitud en alcanzar el primer máximo? Parta de las frecuencias de los dos modos.</translation>
    </message>
    <message>
        <source>Four times the mass</source>
        <translation>Cuatro veces la masa</translation>
    </message>
    <message>
        <source>Let the red ball have four times the mass of the blue one, and start at rest. What fraction of the blue ball&apos;s small starting angle does its amplitude reach?</source>
        <translation>Sea la masa de la bola roja cuatro veces la de la azul, y parta del reposo. ¿Qué fracción del pequeño ángulo inicial de la azul alcanza su amplitud?</translation>
    </message>
    <message>
        <source>Normal modes</source>
        <translation>Modos normales</translation>
    </message>
    <message>
        <source>Three equal masses lie between four equal springs. Any motion is a sum of three **normal modes**, in each of which all swing at one frequency: $omega^2$ is $(2 - sqrt(2)) k/m$, $2 k/m$ or $(2 + sqrt(2)) k/m$.

**Try this**

- Click on a mode&apos;s points to play it. One peak then stands far above the others in the spectrum.
- A weak drive acts on the first mass, and its response peaks at each mode. Click on a peak, or [drive harder at the second](preset:On a peak).
- [Make the middle mass heavy](preset:Heavy middle). Which mode does not notice?
</source>
        <translation>Tres masas iguales están entre cuatro resortes iguales. Todo movimiento es una suma de tres **modos normales**, en cada uno de los cuales todas oscilan con una sola frecuencia: $omega^2$ es $(2 - sqrt(2)) k/m$, $2 k/m$ o $(2 + sqrt(2)) k/m$.

**Pruebe esto**

- Haga clic en los puntos de un modo para reproducirlo. En el espectro, un pico destaca entonces muy por encima de los demás.
- Un forzamiento débil actúa sobre la primera masa, y su respuesta tiene un pico en cada modo. Haga clic en un pico, o [fuerce más en el segundo](preset:On a peak).
- [Haga pesada la masa central](preset:Heavy middle). ¿Qué modo no lo nota?
</translation>
    </message>
    <message>
        <source>outer masses</source>
        <translation>masas exteriores</translation>
    </message>
    <message>
        <source>middle mass</source>
        <translation>masa central</translation>
    </message>
    <message>
        <source>drive on the first mass</source>
        <translation>forzamiento sobre la primera masa</translation>
    </message>
    <message>
        <source>Displacements</source>
        <translation>Desplazamientos</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>On a peak</source>
        <translation>En un pico</translation>
    </message>
    <message>
        <source>Heavy middle</source>
        <translation>Centro pesado</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Quieta</translation>
    </message>
    <message>
        <source>With no damping, there are drive frequencies $f$ at which the driven mass can stand still while the other two swing. What is the lowest?</source>
        <translation>Sin amortiguamiento, hay frecuencias de forzamiento $f$ a las que la masa forzada puede quedarse quieta mientras las otras dos oscilan. ¿Cuál es la más baja?</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Ligaduras</translation>
    </message>
    <message>
        <source>Pulleys and their rope tensions</source>
        <translation>Las poleas y sus tensiones</translation>
    </message>
    <message>
        <source>*Three blocks on two pulleys* again, now with one height for each part. Two constraints keep the ropes&apos; lengths, and their forces are the **tensions**. The lower pulley has no mass.

**Try this**

- The upper tension is always twice the lower one. Why?
- Find the $m1$ that stays still. How does the upper tension then compare with its weight?
- [Make $m3$ very small](preset:Light third block). What happens to both tensions?
</source>
        <translation>De nuevo *Tres bloques en dos poleas*, ahora con una altura para cada pieza. Dos ligaduras mantienen la longitud de las cuerdas, y sus fuerzas son las **tensiones**. La polea inferior no tiene masa.

**Pruebe esto**

- La tensión superior es siempre el doble de la inferior. ¿Por qué?
- Halle la $m1$ que se queda quieta. ¿Cómo es entonces la tensión superior frente a su peso?
- [Haga $m3$ muy pequeña](preset:Light third block). ¿Qué les pasa a las dos tensiones?
</translation>
    </message>
    <message>
        <source>height of the lower pulley</source>
        <translation>altura de la polea inferior</translation>
    </message>
    <message>
        <source>Tensions</source>
        <translation>Tensiones</translation>
    </message>
    <message>
        <source>Light third block</source>
        <translation>Tercer bloque ligero</translation>
    </message>
    <message>
        <source>Greatest tension</source>
        <translation>La mayor tensión</translation>
    </message>
    <message>
        <source>Block 1 is made heavier and heavier. What does the tension in the upper rope approach?</source>
        <translation>El bloque 1 se hace cada vez más pesado. ¿A qué valor tiende la tensión de la cuerda superior?</translation>
    </message>
    <message>
        <source>Balancing a pole on a cart</source>
        <translation>Equilibrar una vara sobre un carro</translation>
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
        <translation>Una bola en una vara ligera está sobre un carro. Un motor la mantiene erguida por **realimentación**, con la fuerza naranja

$u = kp theta + kd theta&apos; + kx x + kv x&apos;$

Los dos primeros términos llevan el carro bajo la bola que cae. Los dos últimos lo devuelven a la marca verde, aunque parezcan alejarlo: el carro debe inclinar antes la vara hacia la marca.

**Pruebe esto**

- Empiece [en vertical, a la izquierda de la marca](preset:Wrong way first). ¿Hacia dónde se mueve primero el carro?
- Realimente [solo el ángulo](preset:Angle only) y su velocidad. La vara se sostiene, pero el carro se aleja para siempre.
- [Apague el motor](preset:No control). El centro de masas solo sube y baja, así que la bola traza una elipse.
</translation>
    </message>
    <message>
        <source>gain on the angle</source>
        <translation>ganancia del ángulo</translation>
    </message>
    <message>
        <source>gain on the angle&apos;s rate</source>
        <translation>ganancia de la velocidad angular</translation>
    </message>
    <message>
        <source>gain on the cart&apos;s place</source>
        <translation>ganancia de la posición del carro</translation>
    </message>
    <message>
        <source>gain on the cart&apos;s speed</source>
        <translation>ganancia de la velocidad del carro</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>carro</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>length of the pole</source>
        <translation>longitud de la vara</translation>
    </message>
    <message>
        <source>lean from upright, to the right</source>
        <translation>inclinación desde la vertical, a la derecha</translation>
    </message>
    <message>
        <source>Cart and centre of mass</source>
        <translation>Carro y centro de masas</translation>
    </message>
    <message>
        <source>Wrong way first</source>
        <translation>Primero al revés</translation>
    </message>
    <message>
        <source>Angle only</source>
        <translation>Solo el ángulo</translation>
    </message>
    <message>
        <source>No control</source>
        <translation>Sin control</translation>
    </message>
    <message>
        <source>Least gain</source>
        <translation>Ganancia mínima</translation>
    </message>
    <message>
        <source>With $kx$ and $kv$ at 0, which value must $kp$ exceed to hold the pole up after a small nudge?</source>
        <translation>Con $kx$ y $kv$ a 0, ¿qué valor debe superar $kp$ para sostener la vara tras un pequeño toque?</translation>
    </message>
    <message>
        <source>Free cart</source>
        <translation>Carro libre</translation>
    </message>
    <message>
        <source>With the motor off, the pole falls from rest near the top and swings through. How far apart are the two ends of the cart&apos;s travel?</source>
        <translation>Con el motor apagado, la vara cae desde el reposo cerca de lo alto y da la vuelta. ¿Cuánto distan los dos extremos del recorrido del carro?</translation>
    </message>
    <message>
        <source>A bead on a spinning hoop</source>
        <translation>Una cuenta en un aro giratorio</translation>
    </message>
    <message>
        <source>spin of the hoop</source>
        <translation>giro del aro</translation>
    </message>
    <message>
        <source>radius of the hoop</source>
        <translation>radio del aro</translation>
    </message>
    <message>
        <source>mass of the bead</source>
        <translation>masa de la cuenta</translation>
    </message>
    <message>
        <source>angle from the bottom</source>
        <translation>ángulo desde el punto más bajo</translation>
    </message>
    <message>
        <source>Slow spin</source>
        <translation>Giro lento</translation>
    </message>
    <message>
        <source>Other side</source>
        <translation>El otro lado</translation>
    </message>
    <message>
        <source>Fast spin</source>
        <translation>Giro rápido</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>A media altura</translation>
    </message>
    <message>
        <source>At which spin does the bead settle halfway in height between the bottom and the centre of the hoop?</source>
        <translation>¿Con qué giro se asienta la cuenta a media altura entre el punto más bajo y el centro del aro?</translation>
    </message>
    <message>
        <source>Rocking</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>Leave out the damping. At the present spin, what is the angular frequency of small oscillations about the stable position?</source>
        <translation>Prescinda del amortiguamiento. Con el giro actual, ¿cuál es la frecuencia angular de las pequeñas oscilaciones en torno a la posición estable?</translation>
    </message>
    <message>
        <source>A bead leaves a dome</source>
        <translation>Una cuenta deja una cúpula</translation>
    </message>
    <message>
        <source>A bead slides from near the top of a smooth dome. The dome pushes less and less, and cannot pull. The bead leaves it at two thirds of its starting height, about 48° from the top.

**Try this**

- Click the *release* in the Events pane, and read the height from the table.
- [Change the mass, the radius and gravity](preset:Another dome). Does the angle change?
- [Give it a push](preset:Pushed) at the start. How fast must it go to leave at once?
</source>
        <translation>Una cuenta desliza desde cerca de lo alto de una cúpula lisa. La cúpula empuja cada vez menos, y no puede tirar. La cuenta la deja a dos tercios de su altura inicial, a unos 48° de lo alto.

**Pruebe esto**

- Haga clic en la *suelta* del panel Eventos y lea la altura en la tabla.
- [Cambie la masa, el radio y la gravedad](preset:Another dome). ¿Cambia el ángulo?
- [Dele un empujón](preset:Pushed) al inicio. ¿Qué rapidez necesita para despegarse de inmediato?
</translation>
    </message>
    <message>
        <source>from the centre to the bead</source>
        <translation>del centro a la cuenta</translation>
    </message>
    <message>
        <source>starting angle from the top</source>
        <translation>ángulo inicial desde lo alto</translation>
    </message>
    <message>
        <source>starting speed</source>
        <translation>rapidez inicial</translation>
    </message>
    <message>
        <source>radius of the bead</source>
        <translation>radio de la cuenta</translation>
    </message>
    <message>
        <source>Force of the dome</source>
        <translation>Fuerza de la cúpula</translation>
    </message>
    <message>
        <source>Another dome</source>
        <translation>Otra cúpula</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Empujada</translation>
    </message>
    <message>
        <source>Leaving speed</source>
        <translation>Rapidez al despegar</translation>
    </message>
    <message>
        <source>How fast is the bead as it leaves the dome?</source>
        <translation>¿Qué rapidez tiene la cuenta al dejar la cúpula?</translation>
    </message>
    <message>
        <source>A string goes slack</source>
        <translation>Un hilo se afloja</translation>
    </message>
    <message>
        <source>A string can pull, but not push. The ball is struck at the bottom with the speed $v0$. Between $sqrt(2 g L)$ and $sqrt(5 g L)$, that is 4.43 and 7.00 m/s, it rises above the pivot, the string goes slack, and the ball flies on a parabola until the string snaps taut.

**Try this**

- With $v0 = sqrt(3.5 g L)$, the parabola [passes through the starting point](preset:Back to the start).
- Find the least speed for a full circle.
- How much energy does the snap take? Try [a stretchy string](preset:Stretchy), with $e$ near 1.
</source>
        <translation>Un hilo puede tirar, pero no empujar. La bola recibe abajo un golpe que le da la rapidez $v0$. Entre $sqrt(2 g L)$ y $sqrt(5 g L)$, es decir, 4,43 y 7,00 m/s, sube por encima del pivote, el hilo se afloja y la bola vuela en parábola hasta que el hilo se tensa de golpe.

**Pruebe esto**

- Con $v0 = sqrt(3.5 g L)$, la parábola [pasa por el punto de partida](preset:Back to the start).
- Halle la menor rapidez para una vuelta completa.
- ¿Cuánta energía se lleva el tirón? Pruebe [un hilo elástico](preset:Stretchy), con $e$ cerca de 1.
</translation>
    </message>
    <message>
        <source>restitution of the string</source>
        <translation>restitución del hilo</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>De vuelta al inicio</translation>
    </message>
    <message>
        <source>Stretchy</source>
        <translation>Hilo elástico</translation>
    </message>
    <message>
        <source>Hit the pivot</source>
        <translation>Dar en el pivote</translation>
    </message>
    <message>
        <source>With which $v0$ does the ball fly through the pivot?</source>
        <translation>¿Con qué $v0$ pasa la bola volando por el pivote?</translation>
    </message>
    <message>
        <source>A falling ladder</source>
        <translation>Una escalera que cae</translation>
    </message>
    <message>
        <source>A ladder slips between a smooth wall and a smooth floor. The wall speeds it up sideways, and cannot slow it down again. So the top **leaves the wall**, at two thirds of its starting height.

**Try this**

- Click the *release* in the Events pane, and check the height.
- What happens to the sideways speed from then on?
- [Start it steeper](preset:Steeper), or [make it longer](preset:Longer). Is it still two thirds?
</source>
        <translation>Una escalera resbala entre una pared lisa y un suelo liso. La pared la acelera hacia un lado y no puede frenarla después. Por eso su extremo superior **se separa de la pared**, a dos tercios de su altura inicial.

**Pruebe esto**

- Haga clic en la *suelta* del panel Eventos y compruebe la altura.
- ¿Qué le pasa desde entonces a la velocidad lateral?
- [Póngala más empinada](preset:Steeper), o [hágala más larga](preset:Longer). ¿Siguen siendo dos tercios?
</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>angle to the floor</source>
        <translation>ángulo con el suelo</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Sideways speed</source>
        <translation>Velocidad lateral</translation>
    </message>
    <message>
        <source>Steeper</source>
        <translation>Más empinada</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Más larga</translation>
    </message>
    <message>
        <source>How fast does the middle of the ladder move sideways once its top has left the wall?</source>
        <translation>¿Con qué velocidad lateral se mueve el centro de la escalera una vez que su extremo ha dejado la pared?</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translation>Rampas</translation>
    </message>
    <message>
        <source>The warehouse, with friction</source>
        <translation>El almacén, con rozamiento</translation>
    </message>
    <message>
        <source>Friction is $mu$ times the normal force, and a bend adds $v^2/R$ to that. So a curved ramp loses more than the line does, and the final speeds now differ.

The cycloid is no longer the best. At $mu = 0.5$ it takes 2.765 s, and the path that the program finds by optimisation takes 2.754 s.

**Try this**

- [Set friction to 0](preset:No friction). How do *Fastest* and *Cycloid* compare?
- Raise it to 0.9. Which books arrive? Which way does the best path change?
- Why does no path at all work once $mu = 1$?
</source>
        <translation>El rozamiento es $mu$ veces la fuerza normal, y una curva le suma a esta $v^2/R$. Así, una rampa curva pierde más que la recta, y las rapideces finales ahora difieren.

La cicloide ya no es la mejor. Con $mu = 0.5$ tarda 2,765 s, y el trayecto que el programa halla por optimización tarda 2,754 s.

**Pruebe esto**

- [Ponga el rozamiento a 0](preset:No friction). ¿Cómo quedan *Fastest* y *Cycloid*?
- Súbalo a 0,9. ¿Qué libros llegan? ¿Cómo cambia el mejor trayecto?
- ¿Por qué no sirve ningún trayecto cuando $mu = 1$?
</translation>
    </message>
    <message>
        <source>No friction</source>
        <translation>Sin rozamiento</translation>
    </message>
    <message>
        <source>Twice as long</source>
        <translation>El doble de tiempo</translation>
    </message>
    <message>
        <source>With which friction does the book on the line take twice as long as it does with none?</source>
        <translation>¿Con qué rozamiento tarda el libro de la recta el doble que sin él?</translation>
    </message>
    <message>
        <source>Draw your own ramp</source>
        <translation>Dibuje su propia rampa</translation>
    </message>
    <message>
        <source>Drag the square points of *Mine*, and watch its time in the table. The right button adds and removes points. *Typed* is a formula, which *Ramps ▸ Edit or Rename a Path* changes.

**Try this**

- Can you come **within 1%** of the cycloid? Can you beat it?
- Does it pay to dip **below B**? [Move B to the right](preset:Far end), and try again.
- Make a **hill** that is higher than A. Then make one that is only just lower.
- Which power $n$ makes the typed path fastest? Begin with [the fourth](preset:Fourth power).
</source>
        <translation>Arrastre los puntos cuadrados de *Mine* y observe su tiempo en la tabla. El botón derecho añade y quita puntos. *Typed* es una fórmula, que se cambia con *Rampas ▸ Editar o renombrar un trayecto*.

**Pruebe esto**

- ¿Puede quedar **a menos del 1 %** de la cicloide? ¿Puede ganarle?
- ¿Compensa bajar **por debajo de B**? [Mueva B a la derecha](preset:Far end) y vuelva a intentarlo.
- Haga una **loma** más alta que A. Luego haga una que sea apenas más baja.
- ¿Qué potencia $n$ hace más rápido el trayecto escrito? Empiece por [la cuarta](preset:Fourth power).
</translation>
    </message>
    <message>
        <source>power of the typed path</source>
        <translation>potencia del trayecto escrito</translation>
    </message>
    <message>
        <source>Far end</source>
        <translation>Final lejano</translation>
    </message>
    <message>
        <source>Fourth power</source>
        <translation>Cuarta potencia</translation>
    </message>
    <message>
        <source>Dipping below</source>
        <translation>Por debajo</translation>
    </message>
    <message>
        <source>Keep the drop from A to B, and move B sideways. Beyond what horizontal distance from A does the fastest ramp dip below B?</source>
        <translation>Mantenga el desnivel de A a B y mueva B hacia un lado. ¿A partir de qué distancia horizontal de A baja la rampa más rápida por debajo de B?</translation>
    </message>
    <message>
        <source>Rolling out a cycloid</source>
        <translation>Trazar una cicloide rodando</translation>
    </message>
    <message>
        <source>A wheel of radius $a$ rolls under a line, and a point on its rim draws the ramp: $x = x0 + a (t - sin(t))$ and $y = y0 - a (1 - cos(t))$, for $t$ from 0 to $t_f$. A sliding book keeps pace with a wheel that turns steadily, so it takes the time $T = t_f sqrt(a/g)$.

**Try this**

- [Move the start](preset:Moved), $x0$ and $y0$. Does the time change?
- Make $a$ [four times as large](preset:Large wheel). What happens to the time?
- Raise **$t_f$** past $pi$. Where is the book fastest? What about [a full turn](preset:Full turn)?
</source>
        <translation>Una rueda de radio $a$ gira bajo una recta, y un punto de su borde traza la rampa: $x = x0 + a (t - sin(t))$ e $y = y0 - a (1 - cos(t))$, con $t$ de 0 a $t_f$. Un libro que desliza va al paso de una rueda que gira uniformemente, así que tarda $T = t_f sqrt(a/g)$.

**Pruebe esto**

- [Mueva el inicio](preset:Moved), $x0$ e $y0$. ¿Cambia el tiempo?
- Haga $a$ [cuatro veces mayor](preset:Large wheel). ¿Qué le pasa al tiempo?
- Suba **$t_f$** más allá de $pi$. ¿Dónde va más deprisa el libro? ¿Y con [una vuelta completa](preset:Full turn)?
</translation>
    </message>
    <message>
        <source>start</source>
        <translation>inicio</translation>
    </message>
    <message>
        <source>radius of the wheel</source>
        <translation>radio de la rueda</translation>
    </message>
    <message>
        <source>final parameter</source>
        <translation>parámetro final</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Desplazada</translation>
    </message>
    <message>
        <source>Large wheel</source>
        <translation>Rueda grande</translation>
    </message>
    <message>
        <source>Full turn</source>
        <translation>Vuelta completa</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Rapidez máxima</translation>
    </message>
    <message>
        <source>What is the greatest speed of the book on its way?</source>
        <translation>¿Cuál es la mayor rapidez del libro en su camino?</translation>
    </message>
    <message>
        <source>The same time from anywhere</source>
        <translation>El mismo tiempo desde cualquier punto</translation>
    </message>
    <message>
        <source>Three books start from different places on one cycloid, which ends at its lowest point. They arrive together, after $T = pi sqrt(a/g)$, which is 1.003 s. Along the curve the pull is in proportion to the distance left, just as a spring&apos;s is. Huygens built pendulum clocks on this.

**Try this**

- [Move the release sliders](preset:Other starts). Can you make one book win?
- Change the paths to **circles**. Which book wins now?
- [Add friction](preset:A little friction). Is it still a dead heat? With more of it, which book does not start?
</source>
        <translation>Tres libros parten de distintos puntos de una cicloide, que termina en su punto más bajo. Llegan a la vez, tras $T = pi sqrt(a/g)$, que es 1,003 s. A lo largo de la curva, la fuerza es proporcional a la distancia que falta, igual que en un resorte. Huygens basó en esto relojes de péndulo.

**Pruebe esto**

- [Mueva los deslizadores de suelta](preset:Other starts). ¿Puede hacer que gane un libro?
- Cambie los trayectos por **circunferencias**. ¿Qué libro gana ahora?
- [Añada rozamiento](preset:A little friction). ¿Sigue habiendo empate? Con más rozamiento, ¿qué libro no arranca?
</translation>
    </message>
    <message>
        <source>Other starts</source>
        <translation>Otros inicios</translation>
    </message>
    <message>
        <source>A little friction</source>
        <translation>Un poco de rozamiento</translation>
    </message>
    <message>
        <source>Halfway</source>
        <translation>A mitad de camino</translation>
    </message>
    <message>
        <source>On the cycloid with no friction, after what time has a book covered half of its way?</source>
        <translation>En la cicloide sin rozamiento, ¿al cabo de cuánto tiempo ha recorrido un libro la mitad de su camino?</translation>
    </message>
    <message>
        <source>Sliding against rolling</source>
        <translation>Deslizar frente a rodar</translation>
    </message>
    <message>
        <source>A body that rolls puts a share of its energy into spin. With $k = I/(m r^2)$ its speed is $v = sqrt(2 g h/(1 + k))$, as if gravity were weaker. So every time grows by the factor $sqrt(1 + k)$: a solid ball, with $k = 2/5$, takes 2.487 s on the cycloid, where a sliding book takes 2.102 s.

**Try this**

- Turn on *View ▸ Ghost of the Run Before*, and [let it slide](preset:Sliding), with $k = 0$. The charts then compare sliding with rolling.
- [A disc](preset:Disc) has $k = 1/2$, and [a hoop](preset:Hoop) $k = 1$. Does the **best shape** depend on $k$?
- Which is quicker: a ball on the cycloid, or a book on the line?
</source>
        <translation>Un cuerpo que rueda pone parte de su energía en el giro. Con $k = I/(m r^2)$ su rapidez es $v = sqrt(2 g h/(1 + k))$, como si la gravedad fuera menor. Así, todos los tiempos crecen en el factor $sqrt(1 + k)$: una bola maciza, con $k = 2/5$, tarda 2,487 s en la cicloide, donde un libro que desliza tarda 2,102 s.

**Pruebe esto**

- Active *Ver ▸ Sombra de la simulación anterior* y [déjelo deslizar](preset:Sliding), con $k = 0$. Las gráficas comparan entonces deslizar con rodar.
- [Un disco](preset:Disc) tiene $k = 1/2$, y [un aro](preset:Hoop) $k = 1$. ¿Depende de $k$ la **mejor forma**?
- ¿Qué es más rápido: una bola en la cicloide o un libro en la recta?
</translation>
    </message>
    <message>
        <source>I/(m r²): 0 slides, 2/5 is a ball, 1 a hoop</source>
        <translation>I/(m r²): 0 desliza, 2/5 es una bola, 1 un aro</translation>
    </message>
    <message>
        <source>Sliding</source>
        <translation>Deslizando</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Dead heat</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>For which $k$ does a body that rolls down the cycloid tie with a book that slides down the line?</source>
        <translation>¿Para qué $k$ empata un cuerpo que rueda por la cicloide con un libro que desliza por la recta?</translation>
    </message>
    <message>
        <source>Impacts and friction</source>
        <translation>Choques y rozamiento</translation>
    </message>
    <message>
        <source>Bouncing ball</source>
        <translation>Una pelota que bota</translation>
    </message>
    <message>
        <source>Each bounce gives back the share $e$ of the speed, and so $e^2$ of the height. The bounces never end, yet they take a finite time: $sqrt(2 h/g) (1 + e)/(1 - e)$ from a drop of $h$. Here that is 5.75 s, and then the floor holds the ball.

**Try this**

- Find the *rest* in the Events pane, and compare its time.
- [Set $e$ to 1](preset:Elastic), and then [to 0](preset:Dead).
- What share of the energy does each impact take?
</source>
        <translation>Cada bote devuelve la fracción $e$ de la rapidez y, por tanto, $e^2$ de la altura. Los botes no acaban nunca y, sin embargo, duran un tiempo finito: $sqrt(2 h/g) (1 + e)/(1 - e)$ para una caída de $h$. Aquí son 5,75 s, y después el suelo sostiene la pelota.

**Pruebe esto**

- Busque el *reposo* en el panel Eventos y compare su tiempo.
- [Ponga $e$ a 1](preset:Elastic), y luego [a 0](preset:Dead).
- ¿Qué fracción de la energía se lleva cada choque?
</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>radio</translation>
    </message>
    <message>
        <source>Vertical speed</source>
        <translation>Velocidad vertical</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elástico</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Plástico</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>How far does the ball travel in all, counting only up and down, from its drop until it rests?</source>
        <translation>¿Qué distancia recorre la pelota en total, contando solo subidas y bajadas, desde que cae hasta que reposa?</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>El péndulo de Newton</translation>
    </message>
    <message>
        <source>first ball</source>
        <translation>primera bola</translation>
    </message>
    <message>
        <source>each other ball</source>
        <translation>cada una de las demás bolas</translation>
    </message>
    <message>
        <source>from ceiling to ball</source>
        <translation>del techo a la bola</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Velocidades</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Dos bolas</translation>
    </message>
    <message>
        <source>Lossy</source>
        <translation>Con pérdidas</translation>
    </message>
    <message>
        <source>Heavy first ball</source>
        <translation>Primera bola pesada</translation>
    </message>
    <message>
        <source>Heavy hitter</source>
        <translation>Golpe pesado</translation>
    </message>
    <message>
        <source>The blocks that count π</source>
        <translation>Los bloques que cuentan π</translation>
    </message>
    <message>
        <source>A heavy block drives a light one against a wall. All impacts are elastic. With a mass ratio of $100^n$, their number spells the first digits of π: 3, then 31, then 314.

The lower chart shows why. With each speed weighted by the root of its mass, constant energy is a circle, and each pair of impacts steps round it by the same angle.

**Try this**

- Count the impacts in the Events pane. Then set $n$ [to 2](preset:Ratio 10,000), and [to 3](preset:Ratio 1,000,000).
- [Set $n$ to 0](preset:Equal blocks), and follow the three impacts one at a time with **N**.
</source>
        <translation>Un bloque pesado empuja uno ligero contra una pared. Todos los choques son elásticos. Con una razón de masas de $100^n$, su número da las primeras cifras de π: 3, luego 31, luego 314.

La gráfica inferior muestra por qué. Si cada velocidad se pondera con la raíz de su masa, la energía constante es una circunferencia, y cada par de choques avanza por ella el mismo ángulo.

**Pruebe esto**

- Cuente los choques en el panel Eventos. Luego ponga $n$ [a 2](preset:Ratio 10,000), y [a 3](preset:Ratio 1,000,000).
- [Ponga $n$ a 0](preset:Equal blocks) y siga los tres choques uno a uno con **N**.
</translation>
    </message>
    <message>
        <source>digits after the first</source>
        <translation>cifras tras la primera</translation>
    </message>
    <message>
        <source>light block</source>
        <translation>bloque ligero</translation>
    </message>
    <message>
        <source>heavy block</source>
        <translation>bloque pesado</translation>
    </message>
    <message>
        <source>left face of the light block</source>
        <translation>cara izquierda del bloque ligero</translation>
    </message>
    <message>
        <source>left face of the heavy block</source>
        <translation>cara izquierda del bloque pesado</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>The energy circle</source>
        <translation>La circunferencia de la energía</translation>
    </message>
    <message>
        <source>Ratio 10,000</source>
        <translation>Razón 10 000</translation>
    </message>
    <message>
        <source>Ratio 1,000,000</source>
        <translation>Razón 1 000 000</translation>
    </message>
    <message>
        <source>Equal blocks</source>
        <translation>Bloques iguales</translation>
    </message>
    <message>
        <source>Four times as heavy</source>
        <translation>Cuatro veces más pesado</translation>
    </message>
    <message>
        <source>How many impacts would there be in all if the heavy block were four times as heavy as it is now?</source>
        <translation>¿Cuántos choques habría en total si el bloque pesado pesara cuatro veces lo que ahora?</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>El péndulo balístico</translation>
    </message>
    <message>
        <source>A bullet lodges in a hanging block: at that instant a trigger engages the constraint that glues them together. Momentum is kept in the impact, and energy in the swing. So the block rises by $h = (m v0/(m + M))^2/(2 g)$, and the rise gives the bullet&apos;s speed.

**Try this**

- What share of the energy **survives** the impact? Compare *kept* with $m/(m + M)$.
- A block rises by 10 cm. *Analysis ▸ Solve* the goal **rise = 0.1** for $v0$.
- Make the bullet [as heavy as the block](preset:Heavy bullet), and half as fast.
</source>
        <translation>Una bala se incrusta en un bloque colgado: en ese instante un disparador activa la ligadura que los une. En el choque se conserva el momento, y en la subida la energía. Así, el bloque sube $h = (m v0/(m + M))^2/(2 g)$, y la subida da la rapidez de la bala.

**Pruebe esto**

- ¿Qué fracción de la energía **sobrevive** al choque? Compare *kept* con $m/(m + M)$.
- Un bloque sube 10 cm. Halle $v0$ con *Análisis ▸ Resolver* y el objetivo **rise = 0.1**.
- Haga la bala [tan pesada como el bloque](preset:Heavy bullet), y la mitad de rápida.
</translation>
    </message>
    <message>
        <source>speed of the bullet</source>
        <translation>rapidez de la bala</translation>
    </message>
    <message>
        <source>bullet</source>
        <translation>bala</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloque</translation>
    </message>
    <message>
        <source>cord</source>
        <translation>cordel</translation>
    </message>
    <message>
        <source>Height of the block</source>
        <translation>Altura del bloque</translation>
    </message>
    <message>
        <source>Heavy bullet</source>
        <translation>Bala pesada</translation>
    </message>
    <message>
        <source>Swing to 60°</source>
        <translation>Hasta 60°</translation>
    </message>
    <message>
        <source>How fast must the bullet be to swing the cord out to 60°?</source>
        <translation>¿Qué rapidez necesita la bala para llevar el cordel hasta 60°?</translation>
    </message>
    <message>
        <source>A block with dry friction</source>
        <translation>Un bloque con rozamiento seco</translation>
    </message>
    <message>
        <source>Dry friction has the same size at any speed, so the swings shrink by the same amount each time: $2 mu m g/k$ in each half swing. Once the block stops where the spring is too weak to move it, it **sticks**, and friction takes just the value that holds it.

**Try this**

- Compare the straight envelope here with the curved one in *Damping*.
- Does [twice the friction](preset:Rougher) change the period?
- Find a start from which it stops exactly in the middle.
</source>
        <translation>El rozamiento seco vale lo mismo a cualquier velocidad, así que las oscilaciones menguan siempre lo mismo: $2 mu m g/k$ en cada media oscilación. Cuando el bloque se para donde el resorte es demasiado débil para moverlo, **se adhiere**, y el rozamiento toma justo el valor que lo retiene.

**Pruebe esto**

- Compare la envolvente recta de aquí con la curva de *Amortiguamiento*.
- ¿Cambia el periodo con [el doble de rozamiento](preset:Rougher)?
- Halle un inicio desde el que se pare exactamente en el centro.
</translation>
    </message>
    <message>
        <source>coefficient of friction</source>
        <translation>coeficiente de rozamiento</translation>
    </message>
    <message>
        <source>stretch of the spring</source>
        <translation>estiramiento del resorte</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>Rougher</source>
        <translation>Más rugoso</translation>
    </message>
    <message>
        <source>Whole way</source>
        <translation>Todo el camino</translation>
    </message>
    <message>
        <source>Let go from rest, how far does the block slide in all before it sticks?</source>
        <translation>Soltado desde el reposo, ¿qué distancia total desliza el bloque antes de adherirse?</translation>
    </message>
    <message>
        <source>A block on a rough, sliding wedge</source>
        <translation>Un bloque sobre una cuña rugosa que desliza</translation>
    </message>
    <message>
        <source>The wedge is free to slide on a smooth floor, and the block slides down its rough face. Friction follows the normal force, which is less than $m g cos(alpha)$ because the wedge gives way. The run ends at the foot of the wedge.

Nothing outside pushes sideways, so the wedge recoils by $m/(m + M)$ of the block&apos;s run along it, whatever the friction.

**Try this**

- [Raise $mu$](preset:Nearly stuck). The block stays put once $mu$ is $tan(alpha)$, which is 0.577 here. Does the wedge&apos;s mass matter to that?
- Make the wedge [very heavy](preset:Heavy wedge). What does the normal force become?
- *Analysis ▸ Solve* for the $mu$ that makes the **time** 2 s.
</source>
        <translation>La cuña puede deslizar libremente por un suelo liso, y el bloque baja por su cara rugosa. El rozamiento sigue a la fuerza normal, que es menor que $m g cos(alpha)$ porque la cuña cede. La simulación termina al pie de la cuña.

Nada externo empuja de lado, así que la cuña retrocede $m/(m + M)$ del avance horizontal del bloque sobre ella, sea cual sea el rozamiento.

**Pruebe esto**

- [Suba $mu$](preset:Nearly stuck). El bloque no se mueve cuando $mu$ llega a $tan(alpha)$, que aquí es 0,577. ¿Influye en eso la masa de la cuña?
- Haga la cuña [muy pesada](preset:Heavy wedge). ¿A qué tiende la fuerza normal?
- Halle con *Análisis ▸ Resolver* el $mu$ con el que **time** vale 2 s.
</translation>
    </message>
    <message>
        <source>friction on the face</source>
        <translation>rozamiento en la cara</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>wedge</source>
        <translation>cuña</translation>
    </message>
    <message>
        <source>length of the face</source>
        <translation>longitud de la cara</translation>
    </message>
    <message>
        <source>block, down the face</source>
        <translation>bloque, cara abajo</translation>
    </message>
    <message>
        <source>block, off the face</source>
        <translation>bloque, fuera de la cara</translation>
    </message>
    <message>
        <source>Block and wedge</source>
        <translation>Bloque y cuña</translation>
    </message>
    <message>
        <source>Nearly stuck</source>
        <translation>Casi adherido</translation>
    </message>
    <message>
        <source>Heavy wedge</source>
        <translation>Cuña pesada</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>How large is the acceleration of the wedge while the block slides?</source>
        <translation>¿Cuánto vale la aceleración de la cuña mientras el bloque desliza?</translation>
    </message>
    <message>
        <source>Rolling and spinning</source>
        <translation>Rodar y girar</translation>
    </message>
    <message>
        <source>A cylinder rolls down a slope</source>
        <translation>Un cilindro rueda por una pendiente</translation>
    </message>
    <message>
        <source>Rolling ties the speed to the spin: $s&apos; = R phi&apos;$. The force of that constraint is the friction. With a moment of inertia $k m R^2$, the acceleration is $g sin(alpha)/(1 + k)$.

A solid cylinder (blue, $k = 1/2$) races a hoop ($k = 1$).

**Try this**

- Which wins? Can [a change of mass or radius](preset:Big and heavy) alter that?
- Set $k$ to 2/5 for [a ball](preset:Ball), and to 0 for [a body that slides](preset:Sliding).
- Divide the friction by $m g cos(alpha)$. How rough must the slope be?
</source>
        <translation>Rodar liga la velocidad al giro: $s&apos; = R phi&apos;$. La fuerza de esa ligadura es el rozamiento. Con un momento de inercia $k m R^2$, la aceleración es $g sin(alpha)/(1 + k)$.

Un cilindro macizo (azul, $k = 1/2$) compite con un aro ($k = 1$).

**Pruebe esto**

- ¿Cuál gana? ¿Puede alterarlo [un cambio de masa o de radio](preset:Big and heavy)?
- Ponga $k$ a 2/5 para [una bola](preset:Ball), y a 0 para [un cuerpo que desliza](preset:Sliding).
- Divida el rozamiento entre $m g cos(alpha)$. ¿Cuán rugosa debe ser la pendiente?
</translation>
    </message>
    <message>
        <source>inertia over m R²</source>
        <translation>inercia entre m R²</translation>
    </message>
    <message>
        <source>distance down the slope</source>
        <translation>distancia pendiente abajo</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Big and heavy</source>
        <translation>Grande y pesado</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>La mayor pendiente</translation>
    </message>
    <message>
        <source>The coefficient of static friction is 0.3. What is the steepest slope, in degrees, down which the blue body rolls without slipping?</source>
        <translation>El coeficiente de rozamiento estático es 0,3. ¿Cuál es la mayor pendiente, en grados, por la que el cuerpo azul rueda sin deslizar?</translation>
    </message>
    <message>
        <source>A bowling ball slides, then rolls</source>
        <translation>Una bola de bolos desliza y luego rueda</translation>
    </message>
    <message>
        <source>The ball leaves the hand with no spin. Friction (the orange arrow) slows it and spins it up, until the point that touches the lane is at rest. From then on it rolls at $5/7 v0$, and friction is 0.

**Try this**

- [Change $mu$](preset:Rough lane). The slide is $12 v0^2/(49 mu g)$ long, but does the final speed change?
- Give it [backspin on a rough lane](preset:Backspin), a negative $w0$. *Analysis ▸ Solve* finds the spin with which it stops dead: the goal is speed = 0.
- [Drop it](preset:Dropped) from a height, by raising the start of $y$.
</source>
        <translation>La bola sale de la mano sin girar. El rozamiento (la flecha naranja) la frena y la hace girar, hasta que el punto que toca la pista queda en reposo. Desde entonces rueda a $5/7 v0$, y el rozamiento es 0.

**Pruebe esto**

- [Cambie $mu$](preset:Rough lane). El deslizamiento mide $12 v0^2/(49 mu g)$, pero ¿cambia la rapidez final?
- Dele [efecto de retroceso en una pista rugosa](preset:Backspin), un $w0$ negativo. *Análisis ▸ Resolver* halla el giro con el que se para en seco: el objetivo es speed = 0.
- [Déjela caer](preset:Dropped) desde cierta altura, subiendo el valor inicial de $y$.
</translation>
    </message>
    <message>
        <source>first speed</source>
        <translation>rapidez inicial</translation>
    </message>
    <message>
        <source>first spin, forwards</source>
        <translation>giro inicial, hacia delante</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>rozamiento</translation>
    </message>
    <message>
        <source>radius, large for the picture</source>
        <translation>radio, grande para la imagen</translation>
    </message>
    <message>
        <source>Speed and spin</source>
        <translation>Rapidez y giro</translation>
    </message>
    <message>
        <source>Rough lane</source>
        <translation>Pista rugosa</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Efecto de retroceso</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Dejada caer</translation>
    </message>
    <message>
        <source>Dead stop</source>
        <translation>Parada en seco</translation>
    </message>
    <message>
        <source>With which first spin $w0$ does the ball end up at rest? Backspin is negative.</source>
        <translation>¿Con qué giro inicial $w0$ acaba la bola en reposo? El efecto de retroceso es negativo.</translation>
    </message>
    <message>
        <source>A rolling coin</source>
        <translation>Una moneda que rueda</translation>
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
        <translation>Una moneda grande y delgada rueda sin deslizar. Dos **ligaduras sobre las velocidades** dicen que su punto de contacto avanza según el rumbo $phi$, a razón de $R$ por cada radián que rueda. No son integrables: la moneda puede alcanzar cualquier lugar y rumbo, pero nunca deslizando de lado.

Una moneda inclinada gira hacia donde cae, lo que vuelve a poner el canto debajo de ella. El suelo no realiza trabajo, así que el bamboleo nunca se extingue.

**Pruebe esto**

- Ajuste el giro a la inclinación para lograr una [circunferencia uniforme](preset:Steady circle).
- Hágala rodar [deprisa y casi vertical](preset:Fast and upright). La inclinación sigue siendo pequeña.
- Hágala rodar [demasiado despacio](preset:Too slow). Se tumba mucho y, aun así, vuelve a levantarse.
- Déjela [girar en el sitio](preset:On the spot), con el centro en reposo, como una moneda que se asienta en una mesa.
</translation>
    </message>
    <message>
        <source>forward speed of the centre at the start</source>
        <translation>velocidad de avance del centro al inicio</translation>
    </message>
    <message>
        <source>inertia over m R²: 0.5 for a disc, 1 for a ring</source>
        <translation>inercia entre m R²: 0,5 para un disco, 1 para un anillo</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>width of the floor in the picture</source>
        <translation>anchura del suelo en la imagen</translation>
    </message>
    <message>
        <source>lean to the left</source>
        <translation>inclinación a la izquierda</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>rumbo</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>ángulo rodado</translation>
    </message>
    <message>
        <source>point of contact</source>
        <translation>punto de contacto</translation>
    </message>
    <message>
        <source>Steady circle</source>
        <translation>Circunferencia uniforme</translation>
    </message>
    <message>
        <source>Fast and upright</source>
        <translation>Rápida y vertical</translation>
    </message>
    <message>
        <source>On the spot</source>
        <translation>En el sitio</translation>
    </message>
    <message>
        <source>Slowest roll</source>
        <translation>La rodadura más lenta</translation>
    </message>
    <message>
        <source>Above which speed is rolling upright in a straight line stable? Linearise the equations, or hunt for it with a very small lean and $phi&apos;$ at 0.</source>
        <translation>¿A partir de qué rapidez es estable rodar en vertical y en línea recta? Linealice las ecuaciones, o búsquela con una inclinación muy pequeña y $phi&apos;$ a 0.</translation>
    </message>
    <message>
        <source>The heavy top</source>
        <translation>El trompo pesado</translation>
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
        <translation>Un disco que gira sobre un eje ligero se suelta inclinado. Empieza a caer, pero el par de la gravedad es transversal a su momento angular, así que el eje gira en torno a la vertical: **precesa**. Además cabecea, o **nuta**, y su punta se detiene en una cúspide cada vez que recobra su altura inicial.

Los ángulos son los de Euler: la inclinación $theta$, el acimut $phi$, y $psi$ en torno al eje.

**Pruebe esto**

- Empújelo [hacia atrás](preset:Loops), y las cúspides se abren en lazos.
- El empujón justo hacia delante da una [precesión uniforme](preset:Steady), sin cabeceo.
- [Duplique el giro](preset:Fast spin). ¿Qué le pasa a la precesión, y a la profundidad del cabeceo?
- Póngalo [casi vertical](preset:Sleeping), donde «duerme». Luego reduzca el giro hasta que despierte.
</translation>
    </message>
    <message>
        <source>angular velocity along the axle</source>
        <translation>velocidad angular según el eje</translation>
    </message>
    <message>
        <source>radius of the thin disc</source>
        <translation>radio del disco delgado</translation>
    </message>
    <message>
        <source>from the pivot to the disc</source>
        <translation>del pivote al disco</translation>
    </message>
    <message>
        <source>mass of the disc</source>
        <translation>masa del disco</translation>
    </message>
    <message>
        <source>tilt from upright</source>
        <translation>inclinación desde la vertical</translation>
    </message>
    <message>
        <source>angle about the axle</source>
        <translation>ángulo en torno al eje</translation>
    </message>
    <message>
        <source>Path of the tip</source>
        <translation>Trayectoria de la punta</translation>
    </message>
    <message>
        <source>Precession and nodding</source>
        <translation>Precesión y cabeceo</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Lazos</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>Dormido</translation>
    </message>
    <message>
        <source>Level axle</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>With the axle level and the present spin, at what rate can the top precess without nodding?</source>
        <translation>Con el eje horizontal y el giro actual, ¿a qué velocidad puede precesar el trompo sin cabecear?</translation>
    </message>
    <message>
        <source>Waking</source>
        <translation>Despertar</translation>
    </message>
    <message>
        <source>What is the least spin at which this top can sleep upright?</source>
        <translation>¿Cuál es el menor giro con el que este trompo puede dormir en vertical?</translation>
    </message>
    <message>
        <source>Flight, orbits and fields</source>
        <translation>Vuelo, órbitas y campos</translation>
    </message>
    <message>
        <source>A projectile with drag</source>
        <translation>Un proyectil con resistencia del aire</translation>
    </message>
    <message>
        <source>The air pushes back with a force $c v^2$. The run ends where the ball lands, and the Results pane follows the sliders. The twin flies in a vacuum, where the range is $v0^2 sin(2 alpha)/g$ and the best angle is 45°.

**Try this**

- *Analysis ▸ Solve*: **maximise** the range over $alpha$. With this drag [the best angle](preset:Best angle) is 39.3°.
- Solve the goal **range = 40**. Why are there two answers?
- Is the way up or the way down **quicker**? Throw it [steeply](preset:Steep) to see.
- Compare *heat* with the energy that is lost.
</source>
        <translation>El aire se opone con una fuerza $c v^2$. La simulación termina donde cae la pelota, y el panel Resultados sigue a los deslizadores. El gemelo vuela en el vacío, donde el alcance es $v0^2 sin(2 alpha)/g$ y el mejor ángulo es 45°.

**Pruebe esto**

- *Análisis ▸ Resolver*: **maximice** el alcance, range, variando $alpha$. Con esta resistencia [el mejor ángulo](preset:Best angle) es 39,3°.
- Resuelva el objetivo **range = 40**. ¿Por qué hay dos soluciones?
- ¿Es **más rápida** la subida o la bajada? Láncela [muy empinada](preset:Steep) para verlo.
- Compare *heat* con la energía que se pierde.
</translation>
    </message>
    <message>
        <source>launch angle</source>
        <translation>ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>launch speed</source>
        <translation>rapidez de lanzamiento</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>resistencia del aire</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trayecto</translation>
    </message>
    <message>
        <source>Best angle</source>
        <translation>El mejor ángulo</translation>
    </message>
    <message>
        <source>Steep</source>
        <translation>Empinado</translation>
    </message>
    <message>
        <source>Straight up</source>
        <translation>En vertical</translation>
    </message>
    <message>
        <source>Suppose that the ball is thrown straight up at $v0$. How fast is it when it lands?</source>
        <translation>Suponga que la pelota se lanza en vertical hacia arriba a $v0$. ¿Qué rapidez tiene al caer al suelo?</translation>
    </message>
    <message>
        <source>Kepler&apos;s orbits</source>
        <translation>Las órbitas de Kepler</translation>
    </message>
    <message>
        <source>Two planets leave the same place at the **same speed**, in different directions. Each follows an ellipse with the sun at a focus, and its line to the sun sweeps equal areas in equal times.

Equal speeds here mean equal energies. The energy alone fixes the long axis, and the long axis fixes the period. So the planets **meet again** at the start, after every orbit. The units make $GM$ and the first distance 1.

**Try this**

- Slow them until the first orbit is a [circle](preset:Circle). Do they still meet?
- At $sqrt(2)$ times that speed, they [escape](preset:Escape), whatever the direction.
- Add a small [inverse-cube force](preset:Rosette). The orbits no longer close, and their long axes creep forward.
</source>
        <translation>Dos planetas salen del mismo lugar con la **misma rapidez**, en distintas direcciones. Cada uno sigue una elipse con el sol en un foco, y su radio vector barre áreas iguales en tiempos iguales.

Aquí, igual rapidez significa igual energía. La energía sola fija el eje mayor, y el eje mayor fija el periodo. Por eso los planetas **vuelven a encontrarse** en el inicio tras cada órbita. Las unidades hacen que $GM$ y la distancia inicial valgan 1.

**Pruebe esto**

- Frénelos hasta que la primera órbita sea una [circunferencia](preset:Circle). ¿Se siguen encontrando?
- A $sqrt(2)$ veces esa rapidez [escapan](preset:Escape), sea cual sea la dirección.
- Añada una pequeña [fuerza inversa al cubo](preset:Rosette). Las órbitas ya no se cierran, y sus ejes mayores avanzan poco a poco.
</translation>
    </message>
    <message>
        <source>speed at the start</source>
        <translation>rapidez al inicio</translation>
    </message>
    <message>
        <source>aim, outwards from the tangent</source>
        <translation>dirección, hacia fuera de la tangente</translation>
    </message>
    <message>
        <source>distance at the start</source>
        <translation>distancia al inicio</translation>
    </message>
    <message>
        <source>strength of the sun</source>
        <translation>intensidad del sol</translation>
    </message>
    <message>
        <source>strength of an extra inverse-cube pull</source>
        <translation>intensidad de una atracción extra inversa al cubo</translation>
    </message>
    <message>
        <source>mass of a planet</source>
        <translation>masa de un planeta</translation>
    </message>
    <message>
        <source>Distance from the sun</source>
        <translation>Distancia al sol</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Circunferencia</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Escape</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Roseta</translation>
    </message>
    <message>
        <source>Five times as far</source>
        <translation>Cinco veces más lejos</translation>
    </message>
    <message>
        <source>With no extra force, which speed along the tangent takes a planet out to $5 r0$, and no further?</source>
        <translation>Sin fuerza extra, ¿qué rapidez según la tangente lleva un planeta hasta $5 r0$, y no más lejos?</translation>
    </message>
    <message>
        <source>Meeting</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>With no extra force, the planets start at 1.1 times the speed of a circular orbit. How long is it until they are both back at the start?</source>
        <translation>Sin fuerza extra, los planetas parten a 1,1 veces la rapidez de una órbita circular. ¿Cuánto tardan en estar ambos de vuelta en el inicio?</translation>
    </message>
    <message>
        <source>A charge in a magnetic field</source>
        <translation>Una carga en un campo magnético</translation>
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
        <translation>El campo magnético va por las líneas grises, hacia la derecha. Su fuerza, en naranja, es siempre perpendicular a la velocidad, así que **no realiza trabajo**. La carga gira a través del campo y avanza a lo largo de él, lo que forma una hélice.

Esta fuerza no tiene energía potencial. Entra en el lagrangiano como $q$ por el producto escalar de la velocidad y el potencial vector.

**Pruebe esto**

- [Duplique la rapidez](preset:Faster) a través del campo. La circunferencia se duplica, pero cada vuelta dura lo mismo.
- [Invierta la carga](preset:Negative charge), y gira en sentido contrario.
- Suéltela desde el reposo en [campos cruzados](preset:Crossed fields). Deriva en perpendicular a ambos.
- Estreche el campo en forma de [botella](preset:Bottle). La carga da la vuelta donde las líneas se aprietan.
</translation>
    </message>
    <message>
        <source>magnetic field in the middle</source>
        <translation>campo magnético en el centro</translation>
    </message>
    <message>
        <source>charge</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>electric field, towards the viewer</source>
        <translation>campo eléctrico, hacia el observador</translation>
    </message>
    <message>
        <source>pinch: the field on the axis is B (1 + b x²)</source>
        <translation>estrechamiento: el campo en el eje es B (1 + b x²)</translation>
    </message>
    <message>
        <source>along the field</source>
        <translation>a lo largo del campo</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>towards the viewer</source>
        <translation>hacia el observador</translation>
    </message>
    <message>
        <source>Seen along the field</source>
        <translation>Visto a lo largo del campo</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápida</translation>
    </message>
    <message>
        <source>Negative charge</source>
        <translation>Carga negativa</translation>
    </message>
    <message>
        <source>Crossed fields</source>
        <translation>Campos cruzados</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Botella</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Paso de la hélice</translation>
    </message>
    <message>
        <source>With no pinch and no electric field, how far does the charge advance along the field in one turn?</source>
        <translation>Sin estrechamiento ni campo eléctrico, ¿cuánto avanza la carga a lo largo del campo en una vuelta?</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>There is no pinch, and an electric field of 2 V/m crosses the present $B$. At what mean speed does the charge drift across both?</source>
        <translation>No hay estrechamiento, y un campo eléctrico de 2 V/m cruza el $B$ actual. ¿Con qué rapidez media deriva la carga a través de ambos?</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Two driven pendulums part</source>
        <translation>Dos péndulos forzados se separan</translation>
    </message>
    <message>
        <source>The pair from *Two driven pendulums fall into step*, with $A = 1.5 g/L$ and $c = 1/2 sqrt(g/L)$. The drive now throws them over the top, and the motion is **chaotic**.

B starts a thousandth of a radian away. The separation grows exponentially, until the two have nothing to do with each other.

**Try this**

- Start B [a thousand times closer](preset:Closer). How much time does that buy?
- Lower $A$ to [0.9 g/L](preset:Drive 0.9), and then to [1.35 g/L](preset:Drive 1.35). Is either chaotic?
- Set the method to `rk4`. After a while it shows another motion: its own error has grown in the same way.
</source>
        <translation>La pareja de *Dos péndulos forzados se acompasan*, con $A = 1.5 g/L$ y $c = 1/2 sqrt(g/L)$. Ahora el forzamiento les hace dar la vuelta, y el movimiento es **caótico**.

B parte a una milésima de radián. La separación crece exponencialmente, hasta que no tienen nada que ver el uno con el otro.

**Pruebe esto**

- Haga partir a B [mil veces más cerca](preset:Closer). ¿Cuánto tiempo se gana?
- Baje $A$ a [0,9 g/L](preset:Drive 0.9), y luego a [1,35 g/L](preset:Drive 1.35). ¿Es caótico alguno?
- Elija el método `rk4`. Al cabo de un rato muestra otro movimiento: su propio error ha crecido del mismo modo.
</translation>
    </message>
    <message>
        <source>Closer</source>
        <translation>Más cerca</translation>
    </message>
    <message>
        <source>Drive 0.9</source>
        <translation>Forzamiento 0,9</translation>
    </message>
    <message>
        <source>Drive 1.35</source>
        <translation>Forzamiento 1,35</translation>
    </message>
    <message>
        <source>Shrinking patch</source>
        <translation>La mancha que encoge</translation>
    </message>
    <message>
        <source>A small patch of starts in the phase plot is stretched and folded as time goes on. After what time is its area 1% of what it was?</source>
        <translation>Una pequeña mancha de estados iniciales del plano de fases se estira y se pliega con el tiempo. ¿Al cabo de cuánto tiempo es su área el 1 % de la original?</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Péndulo doble</translation>
    </message>
    <message>
        <source>One pendulum hangs from another. The twin B starts a thousandth of a radian away, and within seconds goes its own way. Both keep their energy.

**Try this**

- Drag the balls to [small angles](preset:Small angles). The twins then stay together.
- Set $theta2 = sqrt(2) theta1$, with both small: [a normal mode](preset:Normal mode).
- Make the lower ball [very light](preset:Light lower ball), and then [very heavy](preset:Heavy lower ball).
</source>
        <translation>Un péndulo cuelga de otro. El gemelo B parte a una milésima de radián, y en unos segundos sigue su propio camino. Ambos conservan su energía.

**Pruebe esto**

- Arrastre las bolas a [ángulos pequeños](preset:Small angles). Los gemelos siguen entonces juntos.
- Ponga $theta2 = sqrt(2) theta1$, ambos pequeños: [un modo normal](preset:Normal mode).
- Haga la bola inferior [muy ligera](preset:Light lower ball), y luego [muy pesada](preset:Heavy lower ball).
</translation>
    </message>
    <message>
        <source>upper mass</source>
        <translation>masa superior</translation>
    </message>
    <message>
        <source>lower mass</source>
        <translation>masa inferior</translation>
    </message>
    <message>
        <source>upper rod</source>
        <translation>varilla superior</translation>
    </message>
    <message>
        <source>lower rod</source>
        <translation>varilla inferior</translation>
    </message>
    <message>
        <source>upper rod, from straight down</source>
        <translation>varilla superior, desde la vertical hacia abajo</translation>
    </message>
    <message>
        <source>lower rod, from straight down</source>
        <translation>varilla inferior, desde la vertical hacia abajo</translation>
    </message>
    <message>
        <source>Lower rod</source>
        <translation>Varilla inferior</translation>
    </message>
    <message>
        <source>Small angles</source>
        <translation>Ángulos pequeños</translation>
    </message>
    <message>
        <source>Normal mode</source>
        <translation>Modo normal</translation>
    </message>
    <message>
        <source>Light lower ball</source>
        <translation>Bola inferior ligera</translation>
    </message>
    <message>
        <source>Heavy lower ball</source>
        <translation>Bola inferior pesada</translation>
    </message>
    <message>
        <source>The other mode</source>
        <translation>El otro modo</translation>
    </message>
    <message>
        <source>In one normal mode the rods swing against each other. What is its period, for small swings?</source>
        <translation>En un modo normal las varillas oscilan en oposición. ¿Cuál es su periodo, para oscilaciones pequeñas?</translation>
    </message>
    <message>
        <source>The route to chaos</source>
        <translation>La ruta al caos</translation>
    </message>
    <message>
        <source>The driven pendulum of J. R. Taylor&apos;s *Classical Mechanics*, chapter 12. The drive&apos;s period is 1 s, and $gamma$ is its strength as a share of the weight.

The diagram shows the rate once a period, after the start has died away. The period doubles at $gamma$ = 1.0663, again at 1.0793 and again at 1.0821. Soon after, the motion is chaotic.

**Try this**

- Click on the diagram, or go to [1.06](preset:Drive 1.06), [1.078](preset:Drive 1.078), [1.081](preset:Drive 1.081) and [1.105](preset:Drive 1.105), and look at the spectrum each time.
- Zoom in on a fork. Each gap between doublings is about 4.67 times shorter than the last: Feigenbaum&apos;s number.
- Where does the largest exponent pass 0?
</source>
        <translation>El péndulo forzado de *Classical Mechanics*, de J. R. Taylor, capítulo 12. El periodo del forzamiento es 1 s, y $gamma$ es su intensidad como fracción del peso.

El diagrama muestra la velocidad una vez por periodo, extinguido el transitorio. El periodo se duplica en $gamma$ = 1,0663, de nuevo en 1,0793 y otra vez en 1,0821. Poco después, el movimiento es caótico.

**Pruebe esto**

- Haga clic en el diagrama, o vaya a [1,06](preset:Drive 1.06), [1,078](preset:Drive 1.078), [1,081](preset:Drive 1.081) y [1,105](preset:Drive 1.105), y mire cada vez el espectro.
- Amplíe una bifurcación. Cada intervalo entre duplicaciones es unas 4,67 veces más corto que el anterior: el número de Feigenbaum.
- ¿Dónde pasa por 0 el mayor exponente?
</translation>
    </message>
    <message>
        <source>natural angular frequency</source>
        <translation>frecuencia angular natural</translation>
    </message>
    <message>
        <source>Doublings</source>
        <translation>Duplicaciones</translation>
    </message>
    <message>
        <source>Exponents</source>
        <translation>Exponentes</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Drive 1.06</source>
        <translation>Forzamiento 1,06</translation>
    </message>
    <message>
        <source>Drive 1.078</source>
        <translation>Forzamiento 1,078</translation>
    </message>
    <message>
        <source>Drive 1.081</source>
        <translation>Forzamiento 1,081</translation>
    </message>
    <message>
        <source>Drive 1.105</source>
        <translation>Forzamiento 1,105</translation>
    </message>
    <message>
        <source>End of the doublings</source>
        <translation>El fin de las duplicaciones</translation>
    </message>
    <message>
        <source>From the doublings in the notes and Feigenbaum&apos;s number, at which $gamma$ has the period doubled infinitely often? Give four decimals.</source>
        <translation>A partir de las duplicaciones de las notas y del número de Feigenbaum, ¿en qué $gamma$ se ha duplicado el periodo infinitas veces? Dé cuatro decimales.</translation>
    </message>
    <message>
        <source>When does the double pendulum flip?</source>
        <translation>¿Cuándo da la vuelta el péndulo doble?</translation>
    </message>
    <message>
        <source>Each pixel of the map is a double pendulum, let go from rest at those two angles. Its colour is the time until either rod first goes over the top.

In the blank middle nothing flips within 10 s. Where $2 cos(theta1) + cos(theta2)$ exceeds 1, nothing ever will: the energy is too low.

**Try this**

- Click on the map to watch that pendulum. Then click one pixel away.
- Zoom in on the fringe with the wheel. Does it ever turn smooth?
- [Make the lower ball light](preset:Light lower ball), and watch the map change.
</source>
        <translation>Cada píxel del mapa es un péndulo doble, soltado desde el reposo en esos dos ángulos. Su color es el tiempo hasta que una de las varillas da la vuelta por primera vez.

En el centro en blanco nada da la vuelta en 10 s. Donde $2 cos(theta1) + cos(theta2)$ supera 1, nada la dará nunca: la energía es demasiado baja.

**Pruebe esto**

- Haga clic en el mapa para ver ese péndulo. Luego haga clic un píxel más allá.
- Amplíe el borde con la rueda. ¿Llega alguna vez a ser liso?
- [Haga ligera la bola inferior](preset:Light lower ball) y vea cómo cambia el mapa.
</translation>
    </message>
    <message>
        <source>Time to the first flip</source>
        <translation>Tiempo hasta la primera vuelta</translation>
    </message>
    <message>
        <source>Least kick</source>
        <translation>El menor golpe</translation>
    </message>
    <message>
        <source>Both rods hang straight down, at rest, and the lower ball is struck sideways. Below what speed is the energy too low for either rod ever to flip?</source>
        <translation>Las dos varillas cuelgan en vertical, en reposo, y la bola inferior recibe un golpe lateral. ¿Por debajo de qué rapidez no basta la energía para que alguna varilla dé la vuelta?</translation>
    </message>
    <message>
        <source>The swinging Atwood machine</source>
        <translation>La máquina de Atwood oscilante</translation>
    </message>
    <message>
        <source>A rope runs over two tiny pulleys. The block is $mu$ times as heavy as the ball, and ought to win. But the ball **swings**, and as the rope draws it in, it whips round faster and pulls harder. So the lighter body can hold up the heavier one.

The model lets the ball circle its pulley without winding up the rope. Only the mass ratio and the start decide the pattern that it draws.

**Try this**

- Start it [hanging still](preset:No swing). This is Atwood&apos;s ordinary machine, and the ball runs into the pulley.
- With [equal masses](preset:Equal masses), a swing is enough to lift the block.
- At [three to one](preset:Three to one), the motion has a second conserved quantity besides the energy. It is the output $J$.
</source>
        <translation>Una cuerda pasa por dos poleas diminutas. El bloque pesa $mu$ veces lo que la bola, y debería ganar. Pero la bola **oscila** y, a medida que la cuerda la acerca, gira más deprisa y tira más fuerte. Así, el cuerpo más ligero puede sostener al más pesado.

El modelo deja que la bola rodee su polea sin enrollar la cuerda. Solo la razón de masas y el inicio deciden la figura que traza.

**Pruebe esto**

- Suéltela [colgando quieta](preset:No swing). Es la máquina de Atwood ordinaria, y la bola choca con la polea.
- Con [masas iguales](preset:Equal masses), basta una oscilación para levantar el bloque.
- Con [tres a uno](preset:Three to one), el movimiento tiene una segunda magnitud conservada además de la energía. Es la salida $J$.
</translation>
    </message>
    <message>
        <source>mass of the block over that of the ball</source>
        <translation>masa del bloque entre la de la bola</translation>
    </message>
    <message>
        <source>from the pulley to the ball</source>
        <translation>de la polea a la bola</translation>
    </message>
    <message>
        <source>Path of the ball</source>
        <translation>Trayectoria de la bola</translation>
    </message>
    <message>
        <source>No swing</source>
        <translation>Sin oscilación</translation>
    </message>
    <message>
        <source>First pull</source>
        <translation>El primer tirón</translation>
    </message>
    <message>
        <source>Both bodies are let go from rest, with the ball level with its pulley. What is the tension just afterwards?</source>
        <translation>Ambos cuerpos se sueltan desde el reposo, con la bola a la altura de su polea. ¿Cuál es la tensión justo después?</translation>
    </message>
    <message>
        <source>Hénon and Heiles: order beside chaos</source>
        <translation>Hénon y Heiles: orden junto al caos</translation>
    </message>
    <message>
        <source>A star in a galaxy, as Hénon and Heiles modelled it in 1964. The section marks $y$ and $y&apos;$ each time that the star passes $x = 0$ to the right.

All the orbits have the energy $E$. A regular one draws closed curves, and a chaotic one scatters over the sea between them. Above $E = 1/6$ the star can escape from the triangle.

**Try this**

- Click on an empty place in the section to add an orbit, or on a point to watch its orbit.
- [Lower $E$ to 1/12](preset:Low energy), and [raise it to 0.16](preset:High energy). How much of the section is sea?
- Compare the exponents of an orbit on an island with those of one in the sea.
</source>
        <translation>Una estrella en una galaxia, tal como la modelaron Hénon y Heiles en 1964. La sección marca $y$ e $y&apos;$ cada vez que la estrella cruza $x = 0$ hacia la derecha.

Todas las órbitas tienen la energía $E$. Una regular traza curvas cerradas, y una caótica se dispersa por el mar que hay entre ellas. Por encima de $E = 1/6$ la estrella puede escapar del triángulo.

**Pruebe esto**

- Haga clic en un hueco de la sección para añadir una órbita, o en un punto para ver la suya.
- [Baje $E$ a 1/12](preset:Low energy), y [súbala a 0,16](preset:High energy). ¿Qué parte de la sección es mar?
- Compare los exponentes de una órbita de una isla con los de una del mar.
</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>Low energy</source>
        <translation>Energía baja</translation>
    </message>
    <message>
        <source>High energy</source>
        <translation>Energía alta</translation>
    </message>
    <message>
        <source>Edge of the section</source>
        <translation>El borde de la sección</translation>
    </message>
    <message>
        <source>What is the largest $y$ at which any orbit of energy $E$ can mark the section, without escaping?</source>
        <translation>¿Cuál es la mayor $y$ en la que una órbita de energía $E$ puede marcar la sección sin escapar?</translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation>Proyecto vacío</translation>
    </message>
    <message>
        <source>Type the kinetic and the potential energy. Each new name becomes a parameter or a coordinate with one click.</source>
        <translation>Escriba la energía cinética y la potencial. Cada nombre nuevo se convierte en parámetro o en coordenada con un clic.</translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation>Una masa en un resorte</translation>
    </message>
    <message>
        <source>One coordinate, with its kinetic and potential energy. Change them in the Model pane, and the equations, the scene and the charts follow as you type.</source>
        <translation>Una coordenada, con su energía cinética y potencial. Cámbielas en el panel Modelo, y las ecuaciones, la escena y las gráficas las siguen mientras escribe.</translation>
    </message>
    <message>
        <source>A pendulum</source>
        <translation>Un péndulo</translation>
    </message>
    <message>
        <source>One angle, with the mass&apos;s x and y as definitions. A prime on any name is its rate, so the program works out the speed.</source>
        <translation>Un ángulo, con la x y la y de la masa como definiciones. Una prima tras cualquier nombre es su derivada, así que el programa calcula la velocidad.</translation>
    </message>
    <message>
        <source>A thrown ball</source>
        <translation>Una pelota lanzada</translation>
    </message>
    <message>
        <source>A particle in a plane. The run ends when it lands, and the results say how far and how high it went.</source>
        <translation>Una partícula en un plano. La simulación termina cuando toca el suelo, y los resultados dicen qué distancia y qué altura alcanzó.</translation>
    </message>
    <message>
        <source>A bead on a wire</source>
        <translation>Una cuenta en un alambre</translation>
    </message>
    <message>
        <source>Two coordinates and a constraint between them. The constraint&apos;s force is a column of the table.</source>
        <translation>Dos coordenadas y una ligadura entre ellas. La fuerza de ligadura es una columna de la tabla.</translation>
    </message>
    <message>
        <source>A bar on a floor</source>
        <translation>Una barra sobre el suelo</translation>
    </message>
    <message>
        <source>A rigid body as a frame with a mass and an inertia, which give its energies. A contact at each end bounces and slides.</source>
        <translation>Un sólido rígido como marco con masa e inercia, que dan sus energías. Un contacto en cada extremo rebota y desliza.</translation>
    </message>
    <message>
        <source>A race of ramps</source>
        <translation>Una carrera de rampas</translation>
    </message>
    <message>
        <source>Paths between two ends, which you can drag. The Ramps menu adds more.</source>
        <translation>Trayectos entre dos extremos, que usted puede arrastrar. El menú Rampas añade más.</translation>
    </message>
    <message>
        <source>difference from a more exact run</source>
        <translation>diferencia con una simulación más exacta</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Fiabilidad</translation>
    </message>
    <message>
        <source>Damping makes two starts forget their difference.</source>
        <translation>El amortiguamiento borra la diferencia entre dos comienzos.</translation>
    </message>
    <message>
        <source>forced oscillator limit cycle steady state transient</source>
        <translation>oscilador forzado ciclo límite transitorio</translation>
    </message>
    <message>
        <source>Block 1 balances a light pulley that carries blocks 2 and 3. $y1$ is how far block 1 has fallen, and $y2$ how far block 2 has fallen *against its pulley*. The arrows show each block&apos;s acceleration, with up as positive. Beside the lower pulley stands $y2&apos;&apos;$, block 2&apos;s acceleration against that pulley. Half a second is played ten times slower.

**Try this**

- Give all three blocks [equal masses](preset:Equal masses). What moves, and what does not?
- The masses start with **$m2 + m3 = m1$**. Why does block 1 fall all the same?
- **Which $m1$ stays still?** *Analysis ▸ Solve* finds it, with the goal drop = 0. Then find it from the equations.
</source>
        <translation>El bloque 1 contrapesa una polea ligera que sostiene los bloques 2 y 3. $y1$ es lo que ha caído el bloque 1, e $y2$ lo que ha caído el bloque 2 *respecto a su polea*. Las flechas muestran la aceleración de cada bloque, positiva hacia arriba. Junto a la polea inferior figura $y2&apos;&apos;$, la aceleración del bloque 2 respecto a ella. Medio segundo se reproduce diez veces más despacio.

**Pruebe esto**

- Dé a los tres bloques [masas iguales](preset:Equal masses). ¿Qué se mueve y qué no?
- Al principio se cumple **$m2 + m3 = m1$**. ¿Por qué cae el bloque 1 a pesar de ello?
- **¿Qué $m1$ se queda quieta?** *Análisis ▸ Resolver* la halla, con el objetivo drop = 0. Después dedúzcala de las ecuaciones.
</translation>
    </message>
    <message>
        <source>Why does a balanced block fall all the same?</source>
        <translation>¿Por qué cae un bloque que está equilibrado?</translation>
    </message>
    <message>
        <source>double compound Atwood machine rope hanging masses</source>
        <translation>máquina de Atwood doble cuerda polea masas colgantes</translation>
    </message>
    <message>
        <source>Line, circle or cycloid: which ramp is fastest?</source>
        <translation>Recta, círculo o cicloide: ¿qué rampa es más rápida?</translation>
    </message>
    <message>
        <source>brachistochrone race slide incline slope descent</source>
        <translation>braquistócrona carrera tobogán plano inclinado</translation>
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
        <translation>Una cruceta con cuatro masas en las puntas traquetea en una caja de cuatro paredes. Cada cuerpo tiene una posición y un ángulo, y unos marcos sitúan las puntas y las paredes. Cada uno de los dieciséis contactos es una punta, medida en el marco de una pared.

Sobre la caja actúan tres fuerzas: un empuje (*lift*) igual al peso de sus paredes, un par (*torque*) que la mantiene girando y una sacudida (*shake*) que cambia de lado. La cámara sigue a la caja.

**Pruebe esto**

- La caja baja, aunque la empuja una fuerza igual a su peso. **¿Qué empuje la sostendría?** Observe la gráfica de su altura.
- Pulse **N** para ir al siguiente choque. En el panel Eventos, compare la energía antes y después.
- [Baje la restitución $e$](preset:Soft impacts). ¿Dónde acaba la cruceta? Ahora [añada rozamiento](preset:Soft and rough), $mu$.
- Cambie el método de `rk4` a `auto`. ¿Durante cuánto tiempo coinciden?
- Active *Ver ▸ Mostrar en la escena ▸ Marcos*.
</translation>
    </message>
    <message>
        <source>Two rigid bodies, and sixteen ways to collide.</source>
        <translation>Dos sólidos rígidos y dieciséis formas de chocar.</translation>
    </message>
    <message>
        <source>dice cup collision impact frames rigid body</source>
        <translation>dado cubilete choque colisión sistemas de referencia</translation>
    </message>
    <message>
        <source>box, across</source>
        <translation>caja, horizontal</translation>
    </message>
    <message>
        <source>box, up</source>
        <translation>caja, vertical</translation>
    </message>
    <message>
        <source>angle of the box</source>
        <translation>ángulo de la caja</translation>
    </message>
    <message>
        <source>jack, across</source>
        <translation>cruceta, horizontal</translation>
    </message>
    <message>
        <source>jack, up</source>
        <translation>cruceta, vertical</translation>
    </message>
    <message>
        <source>angle of the jack</source>
        <translation>ángulo de la cruceta</translation>
    </message>
    <message>
        <source>How the period depends on length and swing.</source>
        <translation>Cómo depende el periodo de la longitud y la amplitud.</translation>
    </message>
    <message>
        <source>bob harmonic motion SHM small angle oscillation</source>
        <translation>movimiento armónico simple MAS ángulo pequeño</translation>
    </message>
    <message>
        <source>Three ways to step, and what each does to energy.</source>
        <translation>Tres métodos, y qué hace cada uno con la energía.</translation>
    </message>
    <message>
        <source>numerical integration Runge Kutta step error</source>
        <translation>integración numérica Runge Kutta paso error</translation>
    </message>
    <message>
        <source>From a slow fade to no swing at all.</source>
        <translation>Del lento apagarse a no oscilar en absoluto.</translation>
    </message>
    <message>
        <source>damped overdamped underdamped critical decay</source>
        <translation>amortiguado sobreamortiguado subamortiguado crítico</translation>
    </message>
    <message>
        <source>Fit a model to points from a video.</source>
        <translation>Ajuste un modelo a los puntos de un vídeo.</translation>
    </message>
    <message>
        <source>experiment data fit least squares Tracker gravity</source>
        <translation>experimento datos ajuste mínimos cuadrados gravedad</translation>
    </message>
    <message>
        <source>A bounce turns into a swing, and back.</source>
        <translation>El rebote se vuelve balanceo, y al revés.</translation>
    </message>
    <message>
        <source>elastic pendulum parametric resonance Hooke</source>
        <translation>péndulo elástico resonancia paramétrica Hooke resorte</translation>
    </message>
    <message>
        <source>Shake the pivot, and it stands on its head.</source>
        <translation>Sacuda el pivote y se sostiene boca arriba.</translation>
    </message>
    <message>
        <source>inverted pendulum vibration stability</source>
        <translation>péndulo invertido vibración estabilidad</translation>
    </message>
    <message>
        <source>A swing in space keeps its angular momentum.</source>
        <translation>En el espacio, el péndulo conserva su momento angular.</translation>
    </message>
    <message>
        <source>conical pendulum circular motion cyclic coordinate</source>
        <translation>péndulo cónico movimiento circular coordenada cíclica</translation>
    </message>
    <message>
        <source>The Earth turns under a swinging pendulum.</source>
        <translation>La Tierra gira bajo un péndulo.</translation>
    </message>
    <message>
        <source>Coriolis rotating frame fictitious force</source>
        <translation>Coriolis sistema giratorio fuerza ficticia</translation>
    </message>
    <message>
        <source>A small force at the right rate builds a large swing.</source>
        <translation>Una fuerza pequeña al ritmo justo oscila mucho.</translation>
    </message>
    <message>
        <source>mass on a spring driven forced harmonic oscillator Hooke</source>
        <translation>masa y resorte muelle oscilador armónico forzado Hooke</translation>
    </message>
    <message>
        <source>Two pendulums pass their energy to and fro.</source>
        <translation>Dos péndulos se pasan la energía uno al otro.</translation>
    </message>
    <message>
        <source>coupled oscillators energy exchange</source>
        <translation>osciladores acoplados intercambio de energía batidos</translation>
    </message>
    <message>
        <source>Three masses, four springs, three pure motions.</source>
        <translation>Tres masas, cuatro muelles, tres movimientos puros.</translation>
    </message>
    <message>
        <source>coupled oscillators eigenfrequency chain wave</source>
        <translation>osciladores acoplados frecuencia propia cadena resorte</translation>
    </message>
    <message>
        <source>shift of the left mass</source>
        <translation>desplazamiento izquierdo</translation>
    </message>
    <message>
        <source>shift of the middle mass</source>
        <translation>desplazamiento central</translation>
    </message>
    <message>
        <source>shift of the right mass</source>
        <translation>desplazamiento derecho</translation>
    </message>
    <message>
        <source>The ropes as constraints, and how hard they pull.</source>
        <translation>Las cuerdas como ligaduras, y cuánto tiran.</translation>
    </message>
    <message>
        <source>Atwood machine tension Lagrange multiplier string</source>
        <translation>máquina de Atwood tensión multiplicador de Lagrange</translation>
    </message>
    <message>
        <source>height of block 1</source>
        <translation>altura del bloque 1</translation>
    </message>
    <message>
        <source>height of block 2</source>
        <translation>altura del bloque 2</translation>
    </message>
    <message>
        <source>height of block 3</source>
        <translation>altura del bloque 3</translation>
    </message>
    <message>
        <source>Feedback keeps an upright pole from falling.</source>
        <translation>La realimentación mantiene en pie la varilla.</translation>
    </message>
    <message>
        <source>inverted pendulum control PID trolley</source>
        <translation>péndulo invertido control PID carro</translation>
    </message>
    <message>
        <source>Spin it faster, and the bead climbs.</source>
        <translation>Si gira más rápido, la cuenta sube.</translation>
    </message>
    <message>
        <source>rotating ring centrifugal bifurcation equilibrium wire</source>
        <translation>anillo giratorio centrífuga bifurcación equilibrio</translation>
    </message>
    <message>
        <source>Where does the normal force run out?</source>
        <translation>¿Dónde se acaba la fuerza normal?</translation>
    </message>
    <message>
        <source>sphere hemisphere igloo circular motion loses contact</source>
        <translation>esfera semiesfera iglú movimiento circular despegue</translation>
    </message>
    <message>
        <source>distance across</source>
        <translation>distancia horizontal</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>Too slow to go round, too fast to swing back.</source>
        <translation>Muy lenta para dar la vuelta, muy rápida para volver.</translation>
    </message>
    <message>
        <source>vertical circle loop tension centripetal rope</source>
        <translation>círculo vertical rizo tensión centrípeta</translation>
    </message>
    <message>
        <source>It slips, and leaves the wall on the way down.</source>
        <translation>Resbala y se separa de la pared al caer.</translation>
    </message>
    <message>
        <source>sliding rod plank rigid body normal force</source>
        <translation>varilla tabla sólido rígido fuerza normal</translation>
    </message>
    <message>
        <source>mass of the ladder</source>
        <translation>masa de la escalera</translation>
    </message>
    <message>
        <source>middle, from the wall</source>
        <translation>centro, desde la pared</translation>
    </message>
    <message>
        <source>height of the middle</source>
        <translation>altura del centro</translation>
    </message>
    <message>
        <source>Bends cost more than a straight slope does.</source>
        <translation>Las curvas cuestan más que una pendiente recta.</translation>
    </message>
    <message>
        <source>incline inclined plane slide brachistochrone</source>
        <translation>plano inclinado tobogán braquistócrona fricción</translation>
    </message>
    <message>
        <source>Drag a curve into shape, and race the cycloid.</source>
        <translation>Dé forma a una curva y compita con la cicloide.</translation>
    </message>
    <message>
        <source>roller coaster track spline brachistochrone</source>
        <translation>montaña rusa pista spline braquistócrona</translation>
    </message>
    <message>
        <source>The curve that a point on a wheel draws.</source>
        <translation>La curva que dibuja un punto de una rueda.</translation>
    </message>
    <message>
        <source>parametric curve brachistochrone</source>
        <translation>curva paramétrica braquistócrona</translation>
    </message>
    <message>
        <source>Three starts on a cycloid, and one finish.</source>
        <translation>Tres salidas en una cicloide y una sola llegada.</translation>
    </message>
    <message>
        <source>tautochrone isochrone Huygens</source>
        <translation>tautócrona isócrona Huygens</translation>
    </message>
    <message>
        <source>What rolls is slower, by the same factor on any ramp.</source>
        <translation>Lo que rueda es más lento, igual en toda rampa.</translation>
    </message>
    <message>
        <source>incline moment of inertia sphere hoop race</source>
        <translation>plano inclinado momento de inercia esfera aro</translation>
    </message>
    <message>
        <source>Endless bounces in a finite time.</source>
        <translation>Infinitos botes en un tiempo finito.</translation>
    </message>
    <message>
        <source>restitution free fall drop inelastic collision</source>
        <translation>restitución caída libre choque inelástico</translation>
    </message>
    <message>
        <source>Momentum passes through a row of balls.</source>
        <translation>El momento atraviesa una fila de bolas.</translation>
    </message>
    <message>
        <source>elastic collision conservation of momentum</source>
        <translation>choque elástico conservación del momento</translation>
    </message>
    <message>
        <source>angle of ball 1</source>
        <translation>ángulo de la bola 1</translation>
    </message>
    <message>
        <source>angle of ball 2</source>
        <translation>ángulo de la bola 2</translation>
    </message>
    <message>
        <source>Count the collisions, and read off 3, 1, 4.</source>
        <translation>Cuente los choques y lea 3, 1, 4.</translation>
    </message>
    <message>
        <source>pi elastic collision momentum Galperin</source>
        <translation>pi choque elástico momento Galperin</translation>
    </message>
    <message>
        <source>A bullet&apos;s speed from the height of a swing.</source>
        <translation>La velocidad de una bala, por la altura alcanzada.</translation>
    </message>
    <message>
        <source>perfectly inelastic collision momentum</source>
        <translation>choque perfectamente inelástico momento</translation>
    </message>
    <message>
        <source>The swings shrink evenly, and then it sticks.</source>
        <translation>Las oscilaciones menguan por igual y luego se detiene.</translation>
    </message>
    <message>
        <source>Coulomb static kinetic friction mass on a spring</source>
        <translation>Coulomb fricción estática cinética resorte</translation>
    </message>
    <message>
        <source>The slope itself slides away.</source>
        <translation>La propia pendiente se aparta.</translation>
    </message>
    <message>
        <source>incline inclined plane ramp friction normal force</source>
        <translation>plano inclinado rampa fricción fuerza normal</translation>
    </message>
    <message>
        <source>A disc and a hoop race without slipping.</source>
        <translation>Un disco y un aro compiten sin deslizar.</translation>
    </message>
    <message>
        <source>incline inclined plane ramp wheel moment of inertia</source>
        <translation>plano inclinado rampa rueda momento de inercia</translation>
    </message>
    <message>
        <source>angle turned</source>
        <translation>ángulo girado</translation>
    </message>
    <message>
        <source>Friction trades speed for spin.</source>
        <translation>El rozamiento cambia velocidad por giro.</translation>
    </message>
    <message>
        <source>billiard rolling without slipping backspin torque</source>
        <translation>billar rodadura sin deslizamiento efecto torque</translation>
    </message>
    <message>
        <source>Fast enough, it curves and does not fall.</source>
        <translation>Si va rápida, toma la curva y no cae.</translation>
    </message>
    <message>
        <source>nonholonomic disc disk wheel</source>
        <translation>no holónomo disco rueda</translation>
    </message>
    <message>
        <source>Why a spinning top goes round, not down.</source>
        <translation>Por qué una peonza da vueltas en vez de caer.</translation>
    </message>
    <message>
        <source>gyroscope precession nutation Euler angles angular momentum</source>
        <translation>giroscopio trompo precesión nutación ángulos de Euler</translation>
    </message>
    <message>
        <source>Range and best angle, with air and without.</source>
        <translation>Alcance y mejor ángulo, con aire y sin él.</translation>
    </message>
    <message>
        <source>throw cannon launch parabola air resistance trajectory</source>
        <translation>tiro parabólico cañón lanzamiento resistencia del aire</translation>
    </message>
    <message>
        <source>Same speed, another direction, the same year.</source>
        <translation>Igual rapidez, otra dirección, el mismo año.</translation>
    </message>
    <message>
        <source>planet satellite gravitation central force ellipse</source>
        <translation>planeta satélite gravitación fuerza central elipse</translation>
    </message>
    <message>
        <source>distance up</source>
        <translation>distancia vertical</translation>
    </message>
    <message>
        <source>A force that does no work winds a helix.</source>
        <translation>Una fuerza que no trabaja traza una hélice.</translation>
    </message>
    <message>
        <source>Lorentz cyclotron electron mirror drift</source>
        <translation>Lorentz ciclotrón electrón espejo deriva</translation>
    </message>
    <message>
        <source>A thousandth of a radian grows until nothing is alike.</source>
        <translation>Una milésima de radián crece hasta cambiarlo todo.</translation>
    </message>
    <message>
        <source>butterfly effect Lyapunov sensitive forced</source>
        <translation>efecto mariposa Lyapunov forzado</translation>
    </message>
    <message>
        <source>Two rods are enough for chaos.</source>
        <translation>Dos varillas bastan para el caos.</translation>
    </message>
    <message>
        <source>butterfly effect Lyapunov sensitive</source>
        <translation>efecto mariposa Lyapunov</translation>
    </message>
    <message>
        <source>The period doubles, and doubles again.</source>
        <translation>El periodo se duplica, una y otra vez.</translation>
    </message>
    <message>
        <source>bifurcation diagram Feigenbaum Poincare</source>
        <translation>diagrama de bifurcación Feigenbaum Poincaré</translation>
    </message>
    <message>
        <source>Thousands of starts, in one picture.</source>
        <translation>Miles de comienzos en una sola imagen.</translation>
    </message>
    <message>
        <source>fractal map</source>
        <translation>fractal mapa</translation>
    </message>
    <message>
        <source>A light, swinging ball holds up a heavy block.</source>
        <translation>Una bola ligera que oscila sostiene un bloque pesado.</translation>
    </message>
    <message>
        <source>pulley rope tension</source>
        <translation>polea cuerda tensión</translation>
    </message>
    <message>
        <source>Islands of order in a sea of chaos.</source>
        <translation>Islas de orden en un mar de caos.</translation>
    </message>
    <message>
        <source>Poincare section KAM Hamiltonian star</source>
        <translation>sección de Poincaré KAM hamiltoniano estrella</translation>
    </message>
    <message>
        <source>Start from your own energies.</source>
        <translation>Empiece con sus propias energías.</translation>
    </message>
    <message>
        <source>One coordinate: the simplest start.</source>
        <translation>Una coordenada: el comienzo más sencillo.</translation>
    </message>
    <message>
        <source>stiffness of the spring</source>
        <translation>rigidez del muelle</translation>
    </message>
    <message>
        <source>stretch</source>
        <translation>alargamiento</translation>
    </message>
    <message>
        <source>An angle, and a place that follows from it.</source>
        <translation>Un ángulo, y la posición que resulta de él.</translation>
    </message>
    <message>
        <source>Flight in a plane, with range and height.</source>
        <translation>Vuelo en un plano, con alcance y altura.</translation>
    </message>
    <message>
        <source>A constraint, and its force.</source>
        <translation>Una ligadura y su fuerza.</translation>
    </message>
    <message>
        <source>how sharply the wire bends</source>
        <translation>curvatura del alambre</translation>
    </message>
    <message>
        <source>A rigid body that bounces and slides.</source>
        <translation>Un sólido rígido que rebota y desliza.</translation>
    </message>
    <message>
        <source>Paths between two ends, timed.</source>
        <translation>Caminos entre dos extremos, cronometrados.</translation>
    </message>
    <message>
        <source>torque on the box</source>
        <translation>par sobre la caja</translation>
    </message>
    <message>
        <source>1 once the bullet is in</source>
        <translation>1 cuando la bala ha entrado</translation>
    </message>
    <message>
        <source>Spin along its own axes</source>
        <translation>Giro según sus propios ejes</translation>
    </message>
    <message>
        <source>The pendulum in Hamilton&apos;s form</source>
        <translation>El péndulo en forma de Hamilton</translation>
    </message>
    <message>
        <source>This pendulum is given by its Hamiltonian alone, in the angle $theta$ and the momentum $p_theta$. In the phase plane each run stays on a line of constant $H$. The Equations pane has Hamilton&apos;s two equations.

**Try this**

- One twin swings, and one goes over the top. Which momentum lies on the border?
- Start [on that border](preset:Border), the **separatrix**. How long does it take to reach the top?
</source>
        <translation>Este péndulo viene dado solo por su hamiltoniano, en el ángulo $theta$ y el momento $p_theta$. En el plano de fases cada simulación sigue una línea de $H$ constante. El panel Ecuaciones tiene las dos ecuaciones de Hamilton.

**Pruebe esto**

- Un gemelo oscila y otro da la vuelta. ¿Qué momento está en la frontera?
- Parta [de esa frontera](preset:Border), la **separatriz**. ¿Cuánto tarda en llegar arriba?
</translation>
    </message>
    <message>
        <source>Angle and momentum, on equal terms.</source>
        <translation>Ángulo y momento, en pie de igualdad.</translation>
    </message>
    <message>
        <source>Hamiltonian canonical phase space separatrix momentum</source>
        <translation>hamiltoniano canónico espacio de fases separatriz momento</translation>
    </message>
    <message>
        <source>Phase plane</source>
        <translation>Plano de fases</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento lineal</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>La vuelta</translation>
    </message>
    <message>
        <source>What is the least momentum at the bottom with which it goes over the top?</source>
        <translation>¿Cuál es el menor momento abajo con el que da la vuelta?</translation>
    </message>
    <message>
        <source>A plucked string of beads</source>
        <translation>Una cuerda de cuentas pulsada</translation>
    </message>
    <message>
        <source>$N$ beads sit on a taut string, which is pulled aside at one point and let go. The corner splits in two, and both run along the string and come back upside down.

**Try this**

- Raise $N$. The corners stay sharp for longer, as on a real string.
- Lower $N$ to [three](preset:Three beads). How many frequencies are left?
- Pluck it [in the middle](preset:Middle). The map shows the corners&apos; zigzag.
</source>
        <translation>$N$ cuentas van en una cuerda tensa, que se aparta en un punto y se suelta. El pico se divide en dos, y ambos recorren la cuerda y vuelven invertidos.

**Pruebe esto**

- Aumente $N$. Los picos siguen nítidos más tiempo, como en una cuerda real.
- Baje $N$ a [tres](preset:Three beads). ¿Cuántas frecuencias quedan?
- Púlsela [en el centro](preset:Middle). El mapa muestra el zigzag de los picos.
</translation>
    </message>
    <message>
        <source>Many masses on springs become a wave.</source>
        <translation>Muchas masas con muelles forman una onda.</translation>
    </message>
    <message>
        <source>wave loaded string standing travelling chain oscillators guitar</source>
        <translation>onda cuerda cargada estacionaria viajera cadena osciladores guitarra</translation>
    </message>
    <message>
        <source>number of beads</source>
        <translation>número de cuentas</translation>
    </message>
    <message>
        <source>where it is plucked</source>
        <translation>dónde se pulsa</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tensión</translation>
    </message>
    <message>
        <source>all the beads</source>
        <translation>todas las cuentas</translation>
    </message>
    <message>
        <source>Velocity of the beads</source>
        <translation>Velocidad de las cuentas</translation>
    </message>
    <message>
        <source>The wave over time</source>
        <translation>La onda en el tiempo</translation>
    </message>
    <message>
        <source>Three beads</source>
        <translation>Tres cuentas</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Lowest note</source>
        <translation>Nota más grave</translation>
    </message>
    <message>
        <source>What is the period of the slowest mode?</source>
        <translation>¿Cuál es el periodo del modo más lento?</translation>
    </message>
    <message>
        <source>Fermi, Pasta, Ulam and Tsingou</source>
        <translation>Fermi, Pasta, Ulam y Tsingou</translation>
    </message>
    <message>
        <source>A row of masses on slightly nonlinear springs starts in its slowest mode. Everyone expected the energy to spread evenly over all modes. In this computer experiment of 1955, it visited a few and then **came back**. The scene draws each shift upwards, and $E[n]$ is the energy of mode $n$.

**Try this**

- Make the springs [linear](preset:Linear). The modes no longer trade energy.
- Make them [more nonlinear](preset:Stronger). When does the energy come back now?
</source>
        <translation>Una fila de masas con muelles algo no lineales parte en su modo más lento. Todos esperaban que la energía se repartiera por igual entre todos los modos. En este experimento numérico de 1955 visitó unos pocos y **volvió**. La escena dibuja cada desplazamiento hacia arriba, y $E[n]$ es la energía del modo $n$.

**Pruebe esto**

- Haga los muelles [lineales](preset:Linear). Los modos ya no intercambian energía.
- Hágalos [más no lineales](preset:Stronger). ¿Cuándo vuelve ahora la energía?
</translation>
    </message>
    <message>
        <source>The energy spreads, and then comes back.</source>
        <translation>La energía se reparte, y luego vuelve.</translation>
    </message>
    <message>
        <source>FPU FPUT recurrence nonlinear lattice equipartition soliton</source>
        <translation>FPU FPUT recurrencia red no lineal equipartición solitón</translation>
    </message>
    <message>
        <source>nonlinearity</source>
        <translation>no linealidad</translation>
    </message>
    <message>
        <source>number of masses</source>
        <translation>número de masas</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>desplazamiento</translation>
    </message>
    <message>
        <source>Energy of the modes</source>
        <translation>Energía de los modos</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Más fuerte</translation>
    </message>
    <message>
        <source>First energy</source>
        <translation>Energía inicial</translation>
    </message>
    <message>
        <source>How much energy does the slowest mode have at the start?</source>
        <translation>¿Cuánta energía tiene al principio el modo más lento?</translation>
    </message>
    <message>
        <source>A falling chain</source>
        <translation>Una cadena que cae</translation>
    </message>
    <message>
        <source>A chain of $N$ links is held level and let go, beside a stone. At first both fall alike. Then the links near the pivot come to rest and pass their energy outwards, and the tip **whips** round.

**Try this**

- Watch the tension run along the chain.
- Raise $N$. What happens to the tip&apos;s highest speed?
- With [one link](preset:One link) it is a pendulum.
</source>
        <translation>Una cadena de $N$ eslabones se sostiene horizontal y se suelta junto a una piedra. Al principio ambas caen igual. Luego los eslabones cercanos al pivote se frenan y pasan su energía hacia fuera, y el extremo da un **latigazo**.

**Pruebe esto**

- Observe cómo la tensión recorre la cadena.
- Aumente $N$. ¿Qué pasa con la rapidez máxima del extremo?
- Con [un eslabón](preset:One link) es un péndulo.
</translation>
    </message>
    <message>
        <source>Its tip outruns a falling stone.</source>
        <translation>Su extremo adelanta a una piedra que cae.</translation>
    </message>
    <message>
        <source>rope whip links multiple pendulum faster than gravity</source>
        <translation>cuerda látigo eslabones péndulo múltiple más rápido que la gravedad</translation>
    </message>
    <message>
        <source>number of links</source>
        <translation>número de eslabones</translation>
    </message>
    <message>
        <source>Speed of tip and stone</source>
        <translation>Rapidez del extremo y de la piedra</translation>
    </message>
    <message>
        <source>Tension along the chain</source>
        <translation>Tensión a lo largo de la cadena</translation>
    </message>
    <message>
        <source>One link</source>
        <translation>Un eslabón</translation>
    </message>
    <message>
        <source>Stiff rod</source>
        <translation>Varilla rígida</translation>
    </message>
    <message>
        <source>How fast would the tip be at the bottom if the chain were one stiff, uniform rod?</source>
        <translation>¿Qué rapidez tendría el extremo abajo si la cadena fuese una varilla rígida y uniforme?</translation>
    </message>
    <message>
        <source>Five equal balls hang so that they just touch. An impact passes from pair to pair within one instant, and the last ball leaves with the speed of the first.

**Try this**

- Give $theta[2]$ [the same start](preset:Two balls) as $theta[1]$. How many balls leave?
- [Lower the restitution to 0.95](preset:Lossy), and play on. How does it end?
- Make the first ball [twice as heavy](preset:Heavy first ball).
</source>
        <translation>Cinco bolas iguales cuelgan de modo que apenas se tocan. Un choque pasa de pareja en pareja en un instante, y la última bola sale con la rapidez de la primera.

**Pruebe esto**

- Dé a $theta[2]$ [el mismo inicio](preset:Two balls) que a $theta[1]$. ¿Cuántas bolas salen?
- [Baje la restitución a 0,95](preset:Lossy) y siga reproduciendo. ¿Cómo acaba?
- Haga la primera bola [el doble de pesada](preset:Heavy first ball).
</translation>
    </message>
    <message>
        <source>number of balls</source>
        <translation>número de bolas</translation>
    </message>
    <message>
        <source>angle of the others</source>
        <translation>ángulo de las demás</translation>
    </message>
    <message>
        <source>Suppose that the first ball is three times as heavy as each of the others, and it alone is let go, from $theta[1]$. How fast does the last ball leave?</source>
        <translation>Suponga que la primera bola pesa el triple que cada una de las demás, y que solo se suelta ella, desde $theta[1]$. ¿Con qué rapidez sale la última bola?</translation>
    </message>
    <message>
        <source>A gyroscope</source>
        <translation>Un giróscopo</translation>
    </message>
    <message>
        <source>A flywheel and a counterweight share a level axle on a pivot. The torque of their weights is level too, and at right angles to the wheel&apos;s angular momentum. So it turns that arrow, and the axle **precesses**.

**Try this**

- [Balance it](preset:Balanced), and the axle keeps its direction.
- Move the counterweight [further out](preset:Tail heavy). Which way does it go now?
- [Let it go from rest](preset:From rest). Where does the energy for the precession come from?
</source>
        <translation>Un volante y un contrapeso comparten un eje horizontal sobre un pivote. El par de sus pesos también es horizontal, y perpendicular al momento angular del volante. Por eso hace girar esa flecha, y el eje **precesa**.

**Pruebe esto**

- [Equilíbrelo](preset:Balanced), y el eje conserva su dirección.
- Mueva el contrapeso [más hacia fuera](preset:Tail heavy). ¿Hacia dónde va ahora?
- [Suéltelo desde el reposo](preset:From rest). ¿De dónde sale la energía de la precesión?
</translation>
    </message>
    <message>
        <source>A weight turns it sideways, not down.</source>
        <translation>Un peso lo hace girar de lado, no caer.</translation>
    </message>
    <message>
        <source>precession torque angular momentum flywheel counterweight</source>
        <translation>precesión par momento angular volante contrapeso giroscopio</translation>
    </message>
    <message>
        <source>to the counterweight</source>
        <translation>hasta el contrapeso</translation>
    </message>
    <message>
        <source>counterweight</source>
        <translation>contrapeso</translation>
    </message>
    <message>
        <source>to the wheel</source>
        <translation>hasta el volante</translation>
    </message>
    <message>
        <source>wheel</source>
        <translation>volante</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Equilibrado</translation>
    </message>
    <message>
        <source>Tail heavy</source>
        <translation>Pesado atrás</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>Desde el reposo</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>Una vuelta</translation>
    </message>
    <message>
        <source>How long does the level axle take to go once round?</source>
        <translation>¿Cuánto tarda el eje horizontal en dar una vuelta?</translation>
    </message>
    <message>
        <source>The tennis racket theorem</source>
        <translation>El teorema de la raqueta</translation>
    </message>
    <message>
        <source>A book floats with no torque on it, so its angular momentum stays fixed. It spins almost exactly about the axis of its **middle** moment of inertia, and yet it turns over again and again.

**Try this**

- Spin it about its [long axis](preset:Long axis), and then about its [short axis](preset:Short axis). Both are stable.
- Make the wobble $w1$ ten times smaller. How much later does it turn over?
- Turn on *View ▸ Show in the Scene ▸ Ellipsoid of Inertia*.
</source>
        <translation>Un libro flota sin par alguno, así que su momento angular no cambia. Gira casi exactamente sobre el eje de su momento de inercia **intermedio**, y aun así se voltea una y otra vez.

**Pruebe esto**

- Hágalo girar sobre su [eje largo](preset:Long axis) y luego sobre su [eje corto](preset:Short axis). Ambos son estables.
- Haga la perturbación $w1$ diez veces menor. ¿Cuánto más tarda en voltearse?
- Active *Ver ▸ Mostrar en la escena ▸ Elipsoide de inercia*.
</translation>
    </message>
    <message>
        <source>Spun about its middle axis, a body turns over.</source>
        <translation>Al girar sobre su eje intermedio, un cuerpo se voltea.</translation>
    </message>
    <message>
        <source>Dzhanibekov intermediate axis Euler&apos;s equations free rigid body book</source>
        <translation>Dzhanibekov eje intermedio ecuaciones de Euler sólido rígido libre libro</translation>
    </message>
    <message>
        <source>spin about the long axis</source>
        <translation>giro sobre el eje largo</translation>
    </message>
    <message>
        <source>about the middle axis</source>
        <translation>sobre el eje intermedio</translation>
    </message>
    <message>
        <source>about the short axis</source>
        <translation>sobre el eje corto</translation>
    </message>
    <message>
        <source>width</source>
        <translation>anchura</translation>
    </message>
    <message>
        <source>thickness</source>
        <translation>grosor</translation>
    </message>
    <message>
        <source>The path of the spin</source>
        <translation>El camino de la velocidad angular</translation>
    </message>
    <message>
        <source>Long axis</source>
        <translation>Eje largo</translation>
    </message>
    <message>
        <source>Short axis</source>
        <translation>Eje corto</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Crecimiento</translation>
    </message>
    <message>
        <source>A small wobble about the middle axis grows as $exp(lambda t)$. What is $lambda$? Linearise Euler&apos;s equations.</source>
        <translation>Una pequeña perturbación sobre el eje intermedio crece como $exp(lambda t)$. ¿Cuánto vale $lambda$? Linealice las ecuaciones de Euler.</translation>
    </message>
    <message>
        <source>A motor lifts a load</source>
        <translation>Un motor sube una carga</translation>
    </message>
    <message>
        <source>The current $I$ gives the motor the torque $k I$. As the motor speeds up, it makes the voltage $k phi&apos;$ against the supply, so the current falls until it just carries the load. The current is a **variable**: it has a rate of change, but no inertia.

**Try this**

- Why does the load first sink a little?
- Find the voltage that [only holds it](preset:Holding).
- [Switch the supply off](preset:No supply). The motor becomes a brake.
</source>
        <translation>La corriente $I$ da al motor el par $k I$. Al acelerar, el motor genera la tensión $k phi&apos;$ contra la fuente, así que la corriente baja hasta que justo sostiene la carga. La corriente es una **variable**: tiene un ritmo de cambio, pero no inercia.

**Pruebe esto**

- ¿Por qué baja la carga un poco al principio?
- Halle la tensión que [solo la sostiene](preset:Holding).
- [Apague la fuente](preset:No supply). El motor se convierte en un freno.
</translation>
    </message>
    <message>
        <source>A circuit and a winch, in one system.</source>
        <translation>Un circuito y un torno, en un solo sistema.</translation>
    </message>
    <message>
        <source>electric DC current winch back emf inductance electromechanical</source>
        <translation>eléctrico corriente continua torno fuerza contraelectromotriz inductancia electromecánico</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>fuente</translation>
    </message>
    <message>
        <source>load</source>
        <translation>carga</translation>
    </message>
    <message>
        <source>resistance</source>
        <translation>resistencia</translation>
    </message>
    <message>
        <source>inductance</source>
        <translation>inductancia</translation>
    </message>
    <message>
        <source>motor constant</source>
        <translation>constante del motor</translation>
    </message>
    <message>
        <source>inertia of the drum</source>
        <translation>inercia del tambor</translation>
    </message>
    <message>
        <source>current</source>
        <translation>corriente</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>Speed of the load</source>
        <translation>Rapidez de la carga</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Sostener</translation>
    </message>
    <message>
        <source>No supply</source>
        <translation>Sin fuente</translation>
    </message>
    <message>
        <source>Steady speed</source>
        <translation>Rapidez estable</translation>
    </message>
    <message>
        <source>At what speed does the load rise in the end?</source>
        <translation>¿Con qué rapidez sube la carga al final?</translation>
    </message>
    <message>
        <source>Three bodies on a figure eight</source>
        <translation>Tres cuerpos en un ocho</translation>
    </message>
    <message>
        <source>Three equal stars attract one another, and all follow the same figure eight. Cris Moore found this orbit in 1993, and Chenciner and Montgomery proved in 2000 that it exists. The units make $G$ and each mass 1.

**Try this**

- Give it a [small push](preset:Small push). Unlike most orbits of three bodies, it is stable.
- Give it a [large push](preset:Large push).
- Turn on *View ▸ Show in the Scene ▸ Centre of Mass*.
</source>
        <translation>Tres estrellas iguales se atraen, y todas siguen el mismo ocho. Cris Moore halló esta órbita en 1993, y Chenciner y Montgomery demostraron en 2000 que existe. Las unidades hacen que $G$ y cada masa valgan 1.

**Pruebe esto**

- Dele un [empujón pequeño](preset:Small push). A diferencia de casi todas las órbitas de tres cuerpos, es estable.
- Dele un [empujón grande](preset:Large push).
- Active *Ver ▸ Mostrar en la escena ▸ Centro de masas*.
</translation>
    </message>
    <message>
        <source>Three stars chase one another on one path.</source>
        <translation>Tres estrellas se persiguen por un mismo camino.</translation>
    </message>
    <message>
        <source>three-body problem choreography gravity orbit stars</source>
        <translation>problema de los tres cuerpos coreografía gravedad órbita estrellas</translation>
    </message>
    <message>
        <source>factor on the speeds</source>
        <translation>factor de las velocidades</translation>
    </message>
    <message>
        <source>strength of gravity</source>
        <translation>intensidad de la gravedad</translation>
    </message>
    <message>
        <source>Each follows the last</source>
        <translation>Cada una sigue a la anterior</translation>
    </message>
    <message>
        <source>Path of one star</source>
        <translation>Trayectoria de una estrella</translation>
    </message>
    <message>
        <source>Small push</source>
        <translation>Empujón pequeño</translation>
    </message>
    <message>
        <source>Large push</source>
        <translation>Empujón grande</translation>
    </message>
    <message>
        <source>The lag</source>
        <translation>El retraso</translation>
    </message>
    <message>
        <source>How long after one star does the next pass the same point?</source>
        <translation>¿Cuánto después de una estrella pasa la siguiente por el mismo punto?</translation>
    </message>
    <message>
        <source>A two-stage rocket</source>
        <translation>Un cohete de dos etapas</translation>
    </message>
    <message>
        <source>The thrust comes from a table, as a test stand would give it. The exhaust leaves at the speed $u$, so the mass $m$ falls at the thrust over $u$. Between the two burns, the empty first stage is dropped. There is no air.

**Try this**

- The twin keeps its empty stage. How much lower does it get?
- Open the table in the Model pane, and drag its points.
- [Halve the exhaust&apos;s speed](preset:Slow exhaust). The thrust is the same, so why does it fly higher?
</source>
        <translation>El empuje viene de una tabla, como la daría un banco de pruebas. El escape sale con rapidez $u$, así que la masa $m$ baja a razón del empuje entre $u$. Entre los dos encendidos se suelta la primera etapa, ya vacía. No hay aire.

**Pruebe esto**

- El gemelo conserva su etapa vacía. ¿Cuánto menos sube?
- Abra la tabla en el panel Modelo y arrastre sus puntos.
- [Reduzca a la mitad la rapidez del escape](preset:Slow exhaust). El empuje es el mismo: ¿por qué sube más?
</translation>
    </message>
    <message>
        <source>Dropping the empty stage pays.</source>
        <translation>Soltar la etapa vacía compensa.</translation>
    </message>
    <message>
        <source>Tsiolkovsky variable mass thrust curve exhaust</source>
        <translation>Tsiolkovski masa variable curva de empuje escape</translation>
    </message>
    <message>
        <source>empty first stage</source>
        <translation>primera etapa vacía</translation>
    </message>
    <message>
        <source>speed of the exhaust</source>
        <translation>rapidez del escape</translation>
    </message>
    <message>
        <source>mass at the start</source>
        <translation>masa inicial</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Slow exhaust</source>
        <translation>Escape lento</translation>
    </message>
    <message>
        <source>First stage</source>
        <translation>Primera etapa</translation>
    </message>
    <message>
        <source>The first burn has an impulse of 140.25 N s. How fast is the rocket when it ends, at 3 s?</source>
        <translation>El primer encendido da un impulso de 140,25 N s. ¿Qué rapidez tiene el cohete cuando termina, a los 3 s?</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>Velocidades</translation>
    </message>
    <message>
        <source>Bodies, ropes and surfaces</source>
        <translation>Cuerpos, cuerdas y superficies</translation>
    </message>
    <message>
        <source>Incline and pulley</source>
        <translation>Plano inclinado y polea</translation>
    </message>
    <message>
        <source>A hanging block pulls another up a rough slope.</source>
        <translation>Un bloque colgante sube otro por una pendiente rugosa.</translation>
    </message>
    <message>
        <source>parts free-body diagram tension friction</source>
        <translation>piezas diagrama de cuerpo libre tensión rozamiento</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>hanging block</source>
        <translation>bloque colgante</translation>
    </message>
    <message>
        <source>pulley</source>
        <translation>polea</translation>
    </message>
    <message>
        <source>angle of the slope</source>
        <translation>ángulo de la pendiente</translation>
    </message>
    <message>
        <source>Heavy pulley</source>
        <translation>Polea pesada</translation>
    </message>
    <message>
        <source>Least weight</source>
        <translation>Peso mínimo</translation>
    </message>
    <message>
        <source>Which $m2$ just starts the box up the slope?</source>
        <translation>¿Qué $m2$ basta justo para que la caja empiece a subir?</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>Polipasto</translation>
    </message>
    <message>
        <source>One rope runs from the ceiling, under a hanging pulley and over a fixed one. Two of its spans carry the load.

**Try this**

- Compare how far the load rises with how far the weight falls.
- A weight of [half the load](preset:Balanced) holds it still. Why?
</source>
        <translation>Una cuerda va del techo, por debajo de una polea móvil y por encima de una fija. Dos de sus tramos sostienen la carga.

**Pruebe esto**

- Compare cuánto sube la carga con cuánto baja el peso.
- Un peso de [la mitad de la carga](preset:Balanced) la mantiene quieta. ¿Por qué?
</translation>
    </message>
    <message>
        <source>Half the force, over twice the distance.</source>
        <translation>La mitad de la fuerza, en el doble de distancia.</translation>
    </message>
    <message>
        <source>parts pulley mechanical advantage tension</source>
        <translation>piezas polea ventaja mecánica tensión</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>What is the upward acceleration of the load?</source>
        <translation>¿Cuál es la aceleración de la carga hacia arriba?</translation>
    </message>
    <message>
        <source>Three blocks, from parts</source>
        <translation>Tres bloques, con piezas</translation>
    </message>
    <message>
        <source>These are the three blocks on two pulleys, stated as bodies and ropes. The program finds that two coordinates are enough.

**Try this**

- Read in *Equations* which two it chose.
- Why is the upper tension twice the lower? Look at the hanging pulley in *Free bodies*.
- Find the masses for which [block A stays still](preset:Blue stays still).
</source>
        <translation>Son los tres bloques en dos poleas, dados como cuerpos y cuerdas. El programa descubre que bastan dos coordenadas.

**Pruebe esto**

- Lea en *Ecuaciones* cuáles dos eligió.
- ¿Por qué la tensión superior es el doble de la inferior? Mire la polea móvil en *Cuerpos libres*.
- Halle las masas con las que [el bloque A no se mueve](preset:Blue stays still).
</translation>
    </message>
    <message>
        <source>The two pulleys again, with no energy typed.</source>
        <translation>Otra vez las dos poleas, sin escribir ninguna energía.</translation>
    </message>
    <message>
        <source>parts double compound Atwood machine tension</source>
        <translation>piezas máquina de Atwood doble tensión</translation>
    </message>
    <message>
        <source>What is the tension in the upper rope?</source>
        <translation>¿Cuál es la tensión de la cuerda superior?</translation>
    </message>
    <message>
        <source>Disc, hoop and ball</source>
        <translation>Disco, aro y bola</translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop start on three equal slopes. Nothing tells them to roll: friction does that, if there is enough of it.

**Try this**

- Does the winner depend on the mass or the radius?
- Make the slopes [slippery](preset:Slippery). Which body starts to skid first?
</source>
        <translation>Una bola, un disco y un aro parten en tres pendientes iguales. Nada les ordena rodar: lo hace el rozamiento, si es suficiente.

**Pruebe esto**

- ¿Depende el ganador de la masa o del radio?
- Haga las pendientes [resbaladizas](preset:Slippery). ¿Qué cuerpo empieza antes a patinar?
</translation>
    </message>
    <message>
        <source>Which one rolls down first?</source>
        <translation>¿Cuál baja rodando primero?</translation>
    </message>
    <message>
        <source>parts rolling race moment of inertia</source>
        <translation>piezas rodadura carrera momento de inercia</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distancias</translation>
    </message>
    <message>
        <source>Slippery</source>
        <translation>Resbaladizo</translation>
    </message>
    <message>
        <source>Least friction</source>
        <translation>Rozamiento mínimo</translation>
    </message>
    <message>
        <source>What is the least $mu$ for which the hoop rolls?</source>
        <translation>¿Cuál es el menor $mu$ con el que el aro rueda?</translation>
    </message>
    <message>
        <source>Tip or slide?</source>
        <translation>¿Vuelca o desliza?</translation>
    </message>
    <message>
        <source>The push grows steadily. The box slides when the push beats friction, or tips when its torque about the front corner beats that of the weight.

**Try this**

- Watch in *Free bodies* how the normal force moves to the corner.
- Push [lower down](preset:Low push). At which height does the outcome change?
</source>
        <translation>El empuje crece sin cesar. La caja desliza cuando el empuje vence al rozamiento, o vuelca cuando su par respecto a la esquina delantera vence al del peso.

**Pruebe esto**

- Observe en *Cuerpos libres* cómo la fuerza normal se desplaza a la esquina.
- Empuje [más abajo](preset:Low push). ¿A qué altura cambia el resultado?
</translation>
    </message>
    <message>
        <source>A growing push on a tall box.</source>
        <translation>Un empuje creciente sobre una caja alta.</translation>
    </message>
    <message>
        <source>parts statics torque friction toppling</source>
        <translation>piezas estática par rozamiento vuelco</translation>
    </message>
    <message>
        <source>height of the push</source>
        <translation>altura del empuje</translation>
    </message>
    <message>
        <source>width of the box</source>
        <translation>anchura de la caja</translation>
    </message>
    <message>
        <source>growth of the push</source>
        <translation>crecimiento del empuje</translation>
    </message>
    <message>
        <source>Low push</source>
        <translation>Empuje bajo</translation>
    </message>
    <message>
        <source>Tipping height</source>
        <translation>Altura de vuelco</translation>
    </message>
    <message>
        <source>Above which height does the push tip the box before it slides?</source>
        <translation>¿Por encima de qué altura el empuje vuelca la caja antes de que deslice?</translation>
    </message>
    <message>
        <source>Leaning ladder</source>
        <translation>Escalera apoyada</translation>
    </message>
    <message>
        <source>The wall is smooth, so only friction at the foot holds the ladder. Here there is too little of it.

**Try this**

- Make the ground [rough](preset:Rough), and check in *Free bodies* that the forces and the torques add up to zero.
- As the ladder falls, its top leaves the wall. Find that instant in the chart.
</source>
        <translation>La pared es lisa, así que solo el rozamiento en el pie sostiene la escalera. Aquí es insuficiente.

**Pruebe esto**

- Haga el suelo [rugoso](preset:Rough) y compruebe en *Cuerpos libres* que las fuerzas y los pares suman cero.
- Al caer, el extremo superior se separa de la pared. Busque ese instante en la gráfica.
</translation>
    </message>
    <message>
        <source>How rough must the ground be?</source>
        <translation>¿Cuán rugoso debe ser el suelo?</translation>
    </message>
    <message>
        <source>parts statics equilibrium friction</source>
        <translation>piezas estática equilibrio rozamiento</translation>
    </message>
    <message>
        <source>angle to the ground</source>
        <translation>ángulo con el suelo</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Rugoso</translation>
    </message>
    <message>
        <source>What is the least $mu$ for which the ladder stands?</source>
        <translation>¿Cuál es el menor $mu$ con el que la escalera se sostiene?</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Rizar el rizo</translation>
    </message>
    <message>
        <source>The track can only push. At the top of the loop the car stays on it only if gravity alone would bend its path less than the track does.

**Try this**

- Watch the normal force at the top, and lower the speed until it is zero.
- Come in [too slowly](preset:Too slow). Where does the car leave the track?
</source>
        <translation>La pista solo puede empujar. En lo alto del rizo, el carro sigue en ella solo si la gravedad por sí sola curvaría su trayectoria menos que la pista.

**Pruebe esto**

- Observe la fuerza normal en lo alto y baje la rapidez hasta que sea cero.
- Entre [demasiado despacio](preset:Too slow). ¿Dónde deja el carro la pista?
</translation>
    </message>
    <message>
        <source>How fast must the car come in?</source>
        <translation>¿Con qué rapidez debe entrar el carro?</translation>
    </message>
    <message>
        <source>parts track circular motion normal force</source>
        <translation>piezas pista movimiento circular fuerza normal</translation>
    </message>
    <message>
        <source>Least speed</source>
        <translation>Rapidez mínima</translation>
    </message>
    <message>
        <source>What is the least starting speed that takes the car round the loop?</source>
        <translation>¿Cuál es la menor rapidez inicial con la que el carro completa el rizo?</translation>
    </message>
    <message>
        <source>Slider-crank</source>
        <translation>Biela-manivela</translation>
    </message>
    <message>
        <source>The crank turns steadily, and a rod drives the piston along its guide. The rod and the guide give whatever forces that takes.

**Try this**

- At which end of its stroke is the piston accelerated most?
- With a [long rod](preset:Long rod) the motion is nearly a sine.
</source>
        <translation>La manivela gira uniformemente, y una biela mueve el pistón por su guía. La biela y la guía aportan las fuerzas que hagan falta.

**Pruebe esto**

- ¿En qué extremo de su carrera se acelera más el pistón?
- Con una [biela larga](preset:Long rod) el movimiento es casi un seno.
</translation>
    </message>
    <message>
        <source>Turning becomes to and fro, but not quite as a sine.</source>
        <translation>El giro se vuelve vaivén, pero no del todo como un seno.</translation>
    </message>
    <message>
        <source>parts mechanism piston engine connecting rod</source>
        <translation>piezas mecanismo pistón motor biela</translation>
    </message>
    <message>
        <source>angular velocity</source>
        <translation>velocidad angular</translation>
    </message>
    <message>
        <source>Long rod</source>
        <translation>Biela larga</translation>
    </message>
    <message>
        <source>How large is the piston&apos;s acceleration at the far end of its stroke?</source>
        <translation>¿Cuánto vale la aceleración del pistón en el extremo lejano de su carrera?</translation>
    </message>
    <message>
        <source>Trebuchet</source>
        <translation>Fundíbulo</translation>
    </message>
    <message>
        <source>The counterweight pulls the short end of the arm down. The stone slides along the ground until the sling lifts it. The run ends when the stone flies forward at 45°, which is where the sling would let go.

**Try this**

- What share of the counterweight&apos;s energy does the stone get?
- Try a [short sling](preset:Short sling). Which length gives the greatest speed?
</source>
        <translation>El contrapeso baja el extremo corto del brazo. La piedra se desliza por el suelo hasta que la honda la levanta. La simulación termina cuando la piedra vuela hacia delante a 45°, que es donde la honda la soltaría.

**Pruebe esto**

- ¿Qué parte de la energía del contrapeso recibe la piedra?
- Pruebe una [honda corta](preset:Short sling). ¿Qué longitud da la mayor rapidez?
</translation>
    </message>
    <message>
        <source>A falling weight, a lever and a sling.</source>
        <translation>Un peso que cae, una palanca y una honda.</translation>
    </message>
    <message>
        <source>parts catapult lever energy transfer</source>
        <translation>piezas catapulta trabuquete palanca transferencia de energía</translation>
    </message>
    <message>
        <source>length of the sling</source>
        <translation>longitud de la honda</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>piedra</translation>
    </message>
    <message>
        <source>Short sling</source>
        <translation>Honda corta</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How far would the stone fly before it is back at the height at which it left?</source>
        <translation>¿Qué distancia volaría la piedra hasta volver a la altura a la que salió?</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Fichas de dominó</translation>
    </message>
    <message>
        <source>The first domino starts beyond its balance. Each that falls gives up more energy than the next one needs, so the wave goes on.

**Try this**

- Set them [closer together](preset:Closer). Does the wave get faster?
- What happens on a smooth table?
</source>
        <translation>La primera ficha empieza más allá de su equilibrio. Cada una que cae cede más energía de la que necesita la siguiente, y así la onda continúa.

**Pruebe esto**

- Póngalas [más juntas](preset:Closer). ¿Va más rápido la onda?
- ¿Qué ocurre sobre una mesa lisa?
</translation>
    </message>
    <message>
        <source>Each one topples the next.</source>
        <translation>Cada una derriba la siguiente.</translation>
    </message>
    <message>
        <source>parts toppling chain reaction impact friction</source>
        <translation>piezas vuelco reacción en cadena choque rozamiento</translation>
    </message>
    <message>
        <source>number of dominoes</source>
        <translation>número de fichas</translation>
    </message>
    <message>
        <source>spacing</source>
        <translation>separación</translation>
    </message>
    <message>
        <source>friction on the table</source>
        <translation>rozamiento con la mesa</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Through which angle must a domino be tilted to fall?</source>
        <translation>¿Qué ángulo hay que inclinar una ficha para que caiga?</translation>
    </message>
    <message>
        <source>A gas of discs</source>
        <translation>Un gas de discos</translation>
    </message>
    <message>
        <source>One disc starts fast, and the others at rest. Every impact is elastic, so the energy stays the same, but soon all of them have a share in it.

**Try this**

- Make the first disc [heavy](preset:Heavy first disc). Does it end up with more energy than the others?
- Lower the restitution, and watch the gas cool.
</source>
        <translation>Un disco parte deprisa y los demás en reposo. Cada choque es elástico, así que la energía no cambia, pero pronto todos tienen una parte.

**Pruebe esto**

- Haga [pesado](preset:Heavy first disc) el primer disco. ¿Acaba con más energía que los demás?
- Baje la restitución y vea cómo se enfría el gas.
</translation>
    </message>
    <message>
        <source>Collisions share the energy out.</source>
        <translation>Los choques reparten la energía.</translation>
    </message>
    <message>
        <source>parts kinetic theory equipartition temperature</source>
        <translation>piezas teoría cinética equipartición temperatura</translation>
    </message>
    <message>
        <source>number of discs</source>
        <translation>número de discos</translation>
    </message>
    <message>
        <source>first disc</source>
        <translation>primer disco</translation>
    </message>
    <message>
        <source>each other disc</source>
        <translation>cada uno de los demás discos</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energías</translation>
    </message>
    <message>
        <source>Heavy first disc</source>
        <translation>Primer disco pesado</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>In the long run, how much energy does each disc have on average?</source>
        <translation>A la larga, ¿cuánta energía tiene cada disco en promedio?</translation>
    </message>
    <message>
        <source>Jack-in-the-box, from parts</source>
        <translation>La cruceta en la caja, con piezas</translation>
    </message>
    <message>
        <source>The box is two halves that are welded together, and the jack is one polygon. The program finds each contact between them by itself.

**Try this**

- Compare the first impacts with those of *Jack-in-the-box*, which types all sixteen gaps.
- Make the walls [soft and rough](preset:Soft and rough). Where does the jack end up?
</source>
        <translation>La caja son dos mitades soldadas, y la cruz es un solo polígono. El programa encuentra por sí mismo cada contacto entre ellas.

**Pruebe esto**

- Compare los primeros choques con los de *La cruceta en la caja*, que escribe las dieciséis holguras.
- Haga las paredes [blandas y rugosas](preset:Soft and rough). ¿Dónde acaba la cruz?
</translation>
    </message>
    <message>
        <source>A cross in a hollow square, with no gap typed.</source>
        <translation>Una cruz en un cuadrado hueco, sin escribir ninguna holgura.</translation>
    </message>
    <message>
        <source>parts polygon collision impact</source>
        <translation>piezas polígono colisión choque</translation>
    </message>
    <message>
        <source>The file says only what is there: a few bodies, a pin, a rope and a rough surface. The equations and the picture follow from that.

**Try this**

- Open *Free bodies*, and compare the forces on the box with your own sketch.
- With a [light weight](preset:Balanced) nothing moves. Which way does friction point now?
- Give the [pulley a mass](preset:Heavy pulley). Why do the two tensions differ?
</source>
        <translation>El archivo solo dice lo que hay: unos cuerpos, una articulación, una cuerda y una superficie rugosa. Las ecuaciones y el dibujo salen de ahí.

**Pruebe esto**

- Abra *Cuerpos libres* y compare las fuerzas sobre la caja con su propio esquema.
- Con un [peso ligero](preset:Balanced) nada se mueve. ¿Hacia dónde apunta ahora el rozamiento?
- Dé [masa a la polea](preset:Heavy pulley). ¿Por qué difieren las dos tensiones?
</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Draw the book&apos;s figure, with no formula.</source>
        <translation>Dibuje la figura del libro, sin fórmulas.</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>bifurcación</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>estable</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>inestable</translation>
    </message>
    <message>
        <source>Equilibria</source>
        <translation>Equilibrios</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Curvas de nivel</translation>
    </message>
    <message>
        <source>growth rate</source>
        <translation>tasa de crecimiento</translation>
    </message>
    <message>
        <source>normal coordinate</source>
        <translation>coordenada normal</translation>
    </message>
    <message>
        <source>Normal Coordinates</source>
        <translation>Coordenadas normales</translation>
    </message>
    <message>
        <source>your path</source>
        <translation>su trayectoria</translation>
    </message>
    <message>
        <source>the true path</source>
        <translation>la trayectoria real</translation>
    </message>
    <message>
        <source>stationary curve</source>
        <translation>curva estacionaria</translation>
    </message>
    <message>
        <source>Least Action</source>
        <translation>Mínima acción</translation>
    </message>
    <message>
        <source>Stationary Curve</source>
        <translation>Curva estacionaria</translation>
    </message>
    <message>
        <source>Steady Motion</source>
        <translation>Régimen estacionario</translation>
    </message>
    <message>
        <source>Stability Chart</source>
        <translation>Diagrama de estabilidad</translation>
    </message>
    <message>
        <source>separatrix</source>
        <translation>separatriz</translation>
    </message>
    <message>
        <source>the run</source>
        <translation>la simulación</translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation>degenerado</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>stable spiral</source>
        <translation>foco estable</translation>
    </message>
    <message>
        <source>stable node</source>
        <translation>nodo estable</translation>
    </message>
    <message>
        <source>unstable spiral</source>
        <translation>foco inestable</translation>
    </message>
    <message>
        <source>unstable node</source>
        <translation>nodo inestable</translation>
    </message>
    <message>
        <source>saddle</source>
        <translation>silla</translation>
    </message>
    <message>
        <source>Phase Portrait</source>
        <translation>Retrato de fases</translation>
    </message>
    <message>
        <source>effective potential</source>
        <translation>potencial efectivo</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potencial</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>puntos de retorno</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Result against a Parameter</source>
        <translation>Resultado frente a un parámetro</translation>
    </message>
    <message>
        <source>A motor turns the hoop at the steady rate $w$, and a bead slides on it with a little damping. Seen from the hoop, gravity pulls the bead down and the centrifugal force pushes it out. Together they make the **effective potential**.

On a slow hoop, the bottom is stable. Above $w = sqrt(g/R)$, here 4.43 rad/s, it becomes a hilltop with a new valley on each side: a **pitchfork bifurcation**. The green marks show the valleys, and the pane *The fork* follows them as the spin grows.

**Try this**

- [Spin slowly](preset:Slow spin), and the bead returns to the bottom.
- Start on the [other side](preset:Other side). The smallest tilt decides between the valleys.
- [Spin fast](preset:Fast spin). Why can the bead never settle level with the centre?
</source>
        <translation>Un motor hace girar el aro con la velocidad constante $w$, y una cuenta desliza por él con algo de amortiguamiento. Visto desde el aro, la gravedad tira de la cuenta hacia abajo y la fuerza centrífuga la empuja hacia fuera. Juntas forman el **potencial efectivo**.

En un aro lento, el punto más bajo es estable. Por encima de $w = sqrt(g/R)$, aquí 4,43 rad/s, pasa a ser una cima con un valle nuevo a cada lado: una **bifurcación de horquilla**. Las marcas verdes señalan los valles, y el panel *La bifurcación* los sigue al crecer el giro.

**Pruebe esto**

- [Gire despacio](preset:Slow spin), y la cuenta vuelve abajo.
- Empiece en el [otro lado](preset:Other side). La menor inclinación decide entre los valles.
- [Gire deprisa](preset:Fast spin). ¿Por qué la cuenta nunca puede asentarse a la altura del centro?
</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>La bifurcación</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Retrato de fases</translation>
    </message>
    <message>
        <source>Stability and least action</source>
        <translation>Estabilidad y mínima acción</translation>
    </message>
    <message>
        <source>Orbits in an effective potential</source>
        <translation>Órbitas en un potencial efectivo</translation>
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
        <translation>Un planeta siente la atracción $k/r^n$. Su momento angular $l$ nunca cambia, así que la distancia $r$ se mueve como si estuviera sola en el **potencial efectivo**

$l^2/(2 m r^2) - k/((n - 1) r^(n - 1))$

El primer término es una pared que mantiene al planeta lejos de la estrella. Donde la línea de energía corta la curva, el planeta da la vuelta: son los puntos más cercano y más lejano de su órbita.

**Pruebe esto**

- Arrastre la línea de energía al fondo del valle. La órbita se vuelve [un círculo](preset:Circle).
- Súbala por encima de 0, y el planeta [escapa](preset:Escape).
- Haga que la atracción decaiga [algo más deprisa](preset:Rosette) que la gravedad. La órbita ya no se cierra.
</translation>
    </message>
    <message>
        <source>A whole orbit, read from one curve.</source>
        <translation>Toda una órbita, leída en una curva.</translation>
    </message>
    <message>
        <source>central force centrifugal barrier turning points apsides precession</source>
        <translation>fuerza central barrera centrífuga puntos de retorno ápsides precesión</translation>
    </message>
    <message>
        <source>power by which the pull falls off</source>
        <translation>potencia con que decae la atracción</translation>
    </message>
    <message>
        <source>angular momentum</source>
        <translation>momento angular</translation>
    </message>
    <message>
        <source>strength of the pull</source>
        <translation>intensidad de la atracción</translation>
    </message>
    <message>
        <source>mass of the planet</source>
        <translation>masa del planeta</translation>
    </message>
    <message>
        <source>distance from the star</source>
        <translation>distancia a la estrella</translation>
    </message>
    <message>
        <source>angle around the star</source>
        <translation>ángulo en torno a la estrella</translation>
    </message>
    <message>
        <source>The circle</source>
        <translation>El círculo</translation>
    </message>
    <message>
        <source>At which distance is the bottom of the valley?</source>
        <translation>¿A qué distancia está el fondo del valle?</translation>
    </message>
    <message>
        <source>The Lagrange points</source>
        <translation>Los puntos de Lagrange</translation>
    </message>
    <message>
        <source>We turn with the Earth and the Moon, so both stand still. Their distance, their total mass and their angular speed are each 1. A small probe feels both pulls and the centrifugal force, which together make the **landscape** in the pane.

It has five flat places. Three lie on the line through both bodies, and are passes. Two make equilateral triangles with them, and are **hilltops**. Yet a probe stays near a hilltop: as it starts to roll down, the Coriolis force bends its path around. That works while the Moon&apos;s share $mu$ of the mass is below 0.0385.

**Try this**

- With a [heavier moon](preset:Heavy moon), the probe drifts away.
- With a light one, it traces a long [tadpole](preset:Tadpole).
- Start at the [pass behind the Earth](preset:Far pass). How long does it stay?
</source>
        <translation>Giramos con la Tierra y la Luna, así que ambas están quietas. Su distancia, su masa total y su velocidad angular valen 1. Una pequeña sonda siente las dos atracciones y la fuerza centrífuga, que juntas forman el **paisaje** del panel.

Tiene cinco lugares llanos. Tres están en la recta que une los cuerpos, y son collados. Dos forman con ellos triángulos equiláteros, y son **cimas**. Aun así, una sonda se queda cerca de una cima: cuando empieza a caer, la fuerza de Coriolis curva su camino. Eso funciona mientras la fracción $mu$ de la masa que tiene la Luna sea menor que 0,0385.

**Pruebe esto**

- Con una [luna más pesada](preset:Heavy moon), la sonda se aleja.
- Con una ligera, traza un largo [renacuajo](preset:Tadpole).
- Empiece en el [collado tras la Tierra](preset:Far pass). ¿Cuánto tiempo se queda?
</translation>
    </message>
    <message>
        <source>Five places that keep pace with the Moon.</source>
        <translation>Cinco lugares que siguen el paso de la Luna.</translation>
    </message>
    <message>
        <source>restricted three-body problem Trojan rotating frame Coriolis Jacobi tadpole</source>
        <translation>problema restringido de tres cuerpos troyanos marco giratorio Coriolis Jacobi renacuajo</translation>
    </message>
    <message>
        <source>the Moon&apos;s share of the mass</source>
        <translation>fracción de masa de la Luna</translation>
    </message>
    <message>
        <source>along the line to the Moon</source>
        <translation>a lo largo de la línea a la Luna</translation>
    </message>
    <message>
        <source>across that line</source>
        <translation>a través de esa línea</translation>
    </message>
    <message>
        <source>Distance from the hilltop</source>
        <translation>Distancia a la cima</translation>
    </message>
    <message>
        <source>The landscape</source>
        <translation>El paisaje</translation>
    </message>
    <message>
        <source>Heavy moon</source>
        <translation>Luna pesada</translation>
    </message>
    <message>
        <source>Tadpole</source>
        <translation>Renacuajo</translation>
    </message>
    <message>
        <source>Far pass</source>
        <translation>Collado lejano</translation>
    </message>
    <message>
        <source>The slow swing</source>
        <translation>La oscilación lenta</translation>
    </message>
    <message>
        <source>Near a hilltop the angular frequencies obey $w^4 - w^2 + 27/4 mu (1 - mu) = 0$. What is the largest $mu$, below 1/2, for which they are real?</source>
        <translation>Cerca de una cima las frecuencias angulares cumplen $w^4 - w^2 + 27/4 mu (1 - mu) = 0$. ¿Cuál es el mayor $mu$, menor que 1/2, para el que son reales?</translation>
    </message>
    <message>
        <source>A stiffening spring remembers</source>
        <translation>Un muelle que se endurece tiene memoria</translation>
    </message>
    <message>
        <source>This spring stiffens as it stretches: its force is $-k x - b x^3$. A wide swing is therefore a quick one, and the resonance peak **leans over** to the right.

Under the overhang there are three steady motions for one drive. The wide and the narrow one are stable; the dashed one between them is never seen. Raise the frequency slowly, and the block rides the upper branch until that ends. Lower it again, and the jump back comes at another frequency. That is **hysteresis**.

**Try this**

- From rest, the block finds the narrow swing. With the same drive, [a push](preset:Pushed) puts it on the wide one.
- With a [linear spring](preset:Linear), the peak stands upright.
- [Drive more gently](preset:Gentle), and the overhang goes.
</source>
        <translation>Este muelle se endurece al estirarse: su fuerza es $-k x - b x^3$. Una oscilación amplia es por tanto rápida, y el pico de resonancia **se inclina** hacia la derecha.

Bajo el voladizo hay tres movimientos estacionarios para un mismo forzamiento. El amplio y el estrecho son estables; el discontinuo entre ellos nunca se ve. Suba la frecuencia despacio, y el bloque sigue la rama superior hasta que esta acaba. Bájela de nuevo, y el salto de vuelta llega a otra frecuencia. Eso es la **histéresis**.

**Pruebe esto**

- Desde el reposo, el bloque encuentra la oscilación estrecha. Con el mismo forzamiento, [un empujón](preset:Pushed) lo lleva a la amplia.
- Con un [muelle lineal](preset:Linear), el pico queda derecho.
- [Fuerce con más suavidad](preset:Gentle), y el voladizo desaparece.
</translation>
    </message>
    <message>
        <source>One drive, and two steady swings.</source>
        <translation>Un forzamiento y dos oscilaciones estacionarias.</translation>
    </message>
    <message>
        <source>Duffing hysteresis nonlinear resonance jump bistable</source>
        <translation>Duffing histéresis resonancia no lineal salto biestable</translation>
    </message>
    <message>
        <source>amplitude of the drive</source>
        <translation>amplitud del forzamiento</translation>
    </message>
    <message>
        <source>stiffening of the spring</source>
        <translation>endurecimiento del muelle</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Alargamiento</translation>
    </message>
    <message>
        <source>Steady swings</source>
        <translation>Oscilaciones estacionarias</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>The backbone</source>
        <translation>La curva esqueleto</translation>
    </message>
    <message>
        <source>Leave out the drive and the damping, and try $x = A cos(w t)$. At what $w$ does a swing with $A$ = 1 m balance the terms in $cos(w t)$?</source>
        <translation>Omita el forzamiento y el amortiguamiento, y pruebe $x = A cos(w t)$. ¿Con qué $w$ se compensan los términos en $cos(w t)$ si $A$ = 1 m?</translation>
    </message>
    <message>
        <source>Pumping a swing</source>
        <translation>Impulsar un columpio</translation>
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
        <translation>El pivote sube y baja. En una unidad de tiempo adecuada, el ángulo cumple

$theta&apos;&apos; + (a - 2 q cos(2 t)) sin(theta) = 0$

que para ángulos pequeños es la **ecuación de Mathieu**. $a$ compara la frecuencia del péndulo con la mitad de la del pivote, y $q$ mide el recorrido.

Colgar quieto es siempre una solución. El diagrama muestra dónde el menor empujón crece de todos modos: en **lenguas** que tocan el eje en $a$ = 1, 4, 9, etc. En la primera, el pivote va el doble de rápido que el péndulo, que es como un niño impulsa un columpio. Un clic en el diagrama simula ese caso.

**Pruebe esto**

- [Entre las lenguas](preset:Between), un empujón sigue siendo pequeño.
- La [segunda lengua](preset:Second tongue) es estrecha, y el crecimiento es lento.
- Un $a$ negativo es un péndulo invertido. Incluso ahí hay una [fina franja estable](preset:Negative a).
</translation>
    </message>
    <message>
        <source>Where a shaken pendulum stays still, and where not.</source>
        <translation>Dónde se queda quieto un péndulo sacudido, y dónde no.</translation>
    </message>
    <message>
        <source>Mathieu chart parametric resonance Floquet tongue Ince Strutt stability</source>
        <translation>Mathieu diagrama resonancia paramétrica Floquet lengua Ince Strutt estabilidad</translation>
    </message>
    <message>
        <source>the frequencies&apos; ratio, squared</source>
        <translation>razón de frecuencias al cuadrado</translation>
    </message>
    <message>
        <source>strength of the shaking</source>
        <translation>intensidad de la sacudida</translation>
    </message>
    <message>
        <source>angle from the rest position</source>
        <translation>ángulo desde el reposo</translation>
    </message>
    <message>
        <source>Stability chart</source>
        <translation>Diagrama de estabilidad</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre lenguas</translation>
    </message>
    <message>
        <source>Second tongue</source>
        <translation>Segunda lengua</translation>
    </message>
    <message>
        <source>Negative a</source>
        <translation>a negativo</translation>
    </message>
    <message>
        <source>At $a$ = 1 and a small $q$, try $theta = e^(s t) (A cos(t) + B sin(t))$. What is the growth rate $s$, to first order in $q$?</source>
        <translation>Con $a$ = 1 y $q$ pequeño, pruebe $theta = e^(s t) (A cos(t) + B sin(t))$. ¿Cuál es la tasa de crecimiento $s$, a primer orden en $q$?</translation>
    </message>
    <message>
        <source>Least action, by hand</source>
        <translation>Mínima acción, a mano</translation>
    </message>
    <message>
        <source>A ball leaves your hand, and is back after the time $T$. Of all the ways in which its height could go, it takes the one with the least **action**: the integral of the kinetic energy less the potential energy.

Going high makes the potential energy large, which lowers the action. But to get there and back in time takes speed, which raises it. The parabola is the best bargain.

**Try this**

- Drag the orange path in the pane, and watch its action. Can you get below the true one?
- Choose *Let the Path Relax* from the pane&apos;s *Options*.
- [On the Moon](preset:Moon), height pays less. Where does the best path go?
</source>
        <translation>Una pelota sale de su mano y vuelve tras el tiempo $T$. De todas las formas en que podría variar su altura, toma la de mínima **acción**: la integral de la energía cinética menos la potencial.

Subir mucho hace grande la energía potencial, lo que reduce la acción. Pero ir y volver a tiempo exige velocidad, lo que la aumenta. La parábola es el mejor trato.

**Pruebe esto**

- Arrastre la trayectoria naranja del panel y observe su acción. ¿Puede bajar de la real?
- Elija *Dejar que se relaje* en las *Opciones* del panel.
- [En la Luna](preset:Moon), la altura rinde menos. ¿Por dónde va la mejor trayectoria?
</translation>
    </message>
    <message>
        <source>Try to find a cheaper path than nature&apos;s.</source>
        <translation>Busque un camino más barato que el de la naturaleza.</translation>
    </message>
    <message>
        <source>Hamilton principle variation trial path stationary thrown ball</source>
        <translation>principio de Hamilton variación trayectoria de prueba estacionaria lanzamiento</translation>
    </message>
    <message>
        <source>time of the flight</source>
        <translation>tiempo de vuelo</translation>
    </message>
    <message>
        <source>Trial path</source>
        <translation>Trayectoria de prueba</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>The true action</source>
        <translation>La acción real</translation>
    </message>
    <message>
        <source>What is the action along the true path?</source>
        <translation>¿Cuánto vale la acción a lo largo de la trayectoria real?</translation>
    </message>
    <message>
        <source>The hanging chain</source>
        <translation>La cadena colgante</translation>
    </message>
    <message>
        <source>A chain is pulled down into a V, and let go. Damping takes its energy, until its centre of mass is as low as the links allow.

The pane finds that shape for a smooth chain, with no motion at all. It makes the integral of $y sqrt(1 + y&apos;^2)$, the weight&apos;s energy, stationary while the length stays $L$. The answer is no parabola, but the **catenary** $a cosh(x/a)$, moved down.

**Try this**

- Drag the orange path in the pane, and then choose *Let the Path Relax* from its *Options*.
- A [nearly taut](preset:Nearly taut) chain is close to a parabola. A [long one](preset:Long) is not.
- Change $g$. Why does the shape stay?
</source>
        <translation>Se tira de una cadena hasta formar una V, y se suelta. El amortiguamiento le quita energía, hasta que su centro de masas queda tan bajo como permiten los eslabones.

El panel halla esa forma para una cadena lisa, sin movimiento alguno. Hace estacionaria la integral de $y sqrt(1 + y&apos;^2)$, la energía del peso, mientras la longitud sigue siendo $L$. La solución no es una parábola, sino la **catenaria** $a cosh(x/a)$, desplazada hacia abajo.

**Pruebe esto**

- Arrastre la trayectoria naranja del panel, y elija luego *Dejar que se relaje* en sus *Opciones*.
- Una cadena [casi tensa](preset:Nearly taut) se parece a una parábola. Una [larga](preset:Long), no.
- Cambie $g$. ¿Por qué se mantiene la forma?
</translation>
    </message>
    <message>
        <source>The lowest shape of a given length.</source>
        <translation>La forma más baja de una longitud dada.</translation>
    </message>
    <message>
        <source>catenary variation isoperimetric constraint cosh functional</source>
        <translation>catenaria variación isoperimétrico restricción cosh funcional</translation>
    </message>
    <message>
        <source>length of the chain</source>
        <translation>longitud de la cadena</translation>
    </message>
    <message>
        <source>distance between the hooks</source>
        <translation>distancia entre los ganchos</translation>
    </message>
    <message>
        <source>mass of a bead</source>
        <translation>masa de una cuenta</translation>
    </message>
    <message>
        <source>The lowest shape</source>
        <translation>La forma más baja</translation>
    </message>
    <message>
        <source>Nearly taut</source>
        <translation>Casi tensa</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Larga</translation>
    </message>
    <message>
        <source>The V</source>
        <translation>La V</translation>
    </message>
    <message>
        <source>How far below the hooks is the centre of mass of a smooth chain that is pulled into a V?</source>
        <translation>¿A qué distancia bajo los ganchos está el centro de masas de una cadena lisa estirada en V?</translation>
    </message>
    <message>
        <source>The curve that makes an integral least</source>
        <translation>La curva que hace mínima una integral</translation>
    </message>
    <message>
        <source>Nothing moves here. Type your own integrand, in x, y and y′, under *Options ▸ Edit Analysis* of the picture. The Equations pane has the Euler–Lagrange equation.</source>
        <translation>Aquí nada se mueve. Escriba su integrando, en x, y e y′, en *Opciones ▸ Editar el análisis* de la gráfica. El panel Ecuaciones tiene la ecuación de Euler-Lagrange.</translation>
    </message>
    <message>
        <source>A problem of the calculus of variations.</source>
        <translation>Un problema del cálculo de variaciones.</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>extremo izquierdo</translation>
    </message>
    <message>
        <source>its height</source>
        <translation>su altura</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>extremo derecho</translation>
    </message>
    <message>
        <source>A long row</source>
        <translation>Una fila larga</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Cicloide</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>La más rápida</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>La mía</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>orange block</source>
        <translation>bloque naranja</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>“%1” has not been computed yet. Bring its pane to the front first.</source>
        <translation>«%1» aún no se ha calculado. Traiga antes su panel al frente.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>event</source>
        <translation>evento</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>impulso</translation>
    </message>
    <message>
        <source>an adaptive Taylor method, to a relative tolerance of %1 in each step</source>
        <translation>un método de Taylor adaptativo, con una tolerancia relativa de %1 en cada paso</translation>
    </message>
    <message>
        <source>%1, with a step of %2 s</source>
        <translation>%1, con un paso de %2 s</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Informe de laboratorio</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>magnitud</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidad</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>significado</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>al inicio</translation>
    </message>
    <message>
        <source>%1, at the start</source>
        <translation>%1, al inicio</translation>
    </message>
    <message>
        <source>its rate, at the start</source>
        <translation>su velocidad, al inicio</translation>
    </message>
    <message>
        <source>The appendix has the working.</source>
        <translation>El desarrollo está en el apéndice.</translation>
    </message>
    <message>
        <source>Lagrange Lab integrated the equations from t = 0 to %1 s by %2. It sampled the motion every %3 s.</source>
        <translation>Lagrange Lab integró las ecuaciones de t = 0 a %1 s mediante %2. Muestreó el movimiento cada %3 s.</translation>
    </message>
    <message>
        <source>The twin %1 used %2.</source>
        <translation>El gemelo %1 usó %2.</translation>
    </message>
    <message>
        <source>After each step the state was projected back onto the constraints.</source>
        <translation>Tras cada paso, el estado se proyectó de nuevo sobre las ligaduras.</translation>
    </message>
    <message>
        <source>Impacts were located in time as roots of the gaps, and resolved by Newton&apos;s law of restitution.</source>
        <translation>Los choques se localizaron en el tiempo como raíces de las holguras y se resolvieron con la ley de restitución de Newton.</translation>
    </message>
    <message>
        <source>Friction followed Coulomb&apos;s law, in sliding, in sticking and in impacts.</source>
        <translation>El rozamiento siguió la ley de Coulomb al deslizar, al adherirse y en los choques.</translation>
    </message>
    <message>
        <source>The run ended at the located instant when %1.</source>
        <translation>La simulación terminó en el instante, localizado con precisión, en que %1.</translation>
    </message>
    <message>
        <source>The run ended before its duration of %1 s.</source>
        <translation>La simulación terminó antes de su duración de %1 s.</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>source</source>
        <translation>fuente</translation>
    </message>
    <message>
        <source>points</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>With no fit, the model misses the points by a root mean square of %1.</source>
        <translation>Sin ajuste, el modelo se aparta de los puntos una media cuadrática de %1.</translation>
    </message>
    <message>
        <source>The fit left a residual with a root mean square of %1.</source>
        <translation>El ajuste dejó un residuo con una media cuadrática de %1.</translation>
    </message>
    <message>
        <source>The project has changed since, so the figures do not show this fit.</source>
        <translation>El proyecto ha cambiado desde entonces, así que las figuras no muestran este ajuste.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sin responder.</translation>
    </message>
    <message>
        <source>Answer: %1. This is right.</source>
        <translation>Respuesta: %1. Es correcta.</translation>
    </message>
    <message>
        <source>Answer: %1. This is not right.</source>
        <translation>Respuesta: %1. No es correcta.</translation>
    </message>
    <message>
        <source>Answer: %1. It is not marked.</source>
        <translation>Respuesta: %1. No está corregida.</translation>
    </message>
    <message>
        <source>Lagrange Lab took the integrals by adaptive Chebyshev quadrature, to about 12 digits. Where the body is at rest the time&apos;s integrand is infinite, and a change of variable removed that.</source>
        <translation>Lagrange Lab calculó las integrales por cuadratura adaptativa de Chebyshov, con unas 12 cifras. Donde el cuerpo está en reposo el integrando del tiempo es infinito, y un cambio de variable lo eliminó.</translation>
    </message>
    <message>
        <source>The cycloid&apos;s constants $a$ and $t_f$ are the root of two equations that have no closed solution. Newton&apos;s method replaces both by their tangents, solves those, and repeats. The first guess was $a = %1$ and $t_f = %2$.</source>
        <translation>Las constantes $a$ y $t_f$ de la cicloide son la raíz de dos ecuaciones sin solución cerrada. El método de Newton sustituye ambas por sus tangentes, las resuelve y repite. La estimación inicial fue $a = %1$ y $t_f = %2$.</translation>
    </message>
    <message>
        <source>The results use the same root, found again with no guess: the ratio of the equations holds only the final angle, and has one root between 0 and 2π.</source>
        <translation>Los resultados usan la misma raíz, hallada de nuevo sin estimación: el cociente de las ecuaciones solo contiene el ángulo final, y tiene una sola raíz entre 0 y 2π.</translation>
    </message>
    <message>
        <source>As a check, the change of the energy was compared with the work and the heat, which were computed from the forces and impulses: the energy balances to %1.</source>
        <translation>Como comprobación, el cambio de la energía se comparó con el trabajo y el calor, calculados a partir de las fuerzas y los impulsos: el balance de energía cuadra hasta %1.</translation>
    </message>
    <message>
        <source>Appendix %1:</source>
        <translation>Apéndice %1:</translation>
    </message>
    <message>
        <source>Names: %1</source>
        <translation>Nombres: %1</translation>
    </message>
    <message>
        <source>en_GB</source>
        <comment>whose names of months a date has</comment>
        <translation>es_ES</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>[this report has no figure or table “%1”]</source>
        <translation>[este informe no tiene ninguna figura o tabla «%1»]</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Los primeros %1 de %2.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>velocity</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>momento lineal</translation>
    </message>
    <message>
        <source>centrifugal</source>
        <translation>centrífuga</translation>
    </message>
    <message>
        <source>Coriolis</source>
        <translation>Coriolis</translation>
    </message>
    <message>
        <source>These are 0 unless you watch from something that turns.</source>
        <translation>Valen 0 salvo que observe desde algo que gira.</translation>
    </message>
    <message>
        <source>The kinetic energy does not tell each body&apos;s mass.</source>
        <translation>La energía cinética no revela la masa de cada cuerpo.</translation>
    </message>
    <message>
        <source>Click on a body, and give its shape a mass.</source>
        <translation>Haga clic en un cuerpo y dé una masa a su forma.</translation>
    </message>
    <message>
        <source>A flash every %1 s</source>
        <translation>Un destello cada %1 s</translation>
    </message>
    <message>
        <source>world</source>
        <translation>mundo</translation>
    </message>
    <message>
        <source>x axis</source>
        <translation>eje x</translation>
    </message>
    <message>
        <source>y axis</source>
        <translation>eje y</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>rapidez</translation>
    </message>
    <message>
        <source>constraint or contact force</source>
        <translation>fuerza de ligadura o de contacto</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>rozamiento</translation>
    </message>
    <message>
        <source>net force, m a</source>
        <translation>fuerza neta, m a</translation>
    </message>
    <message>
        <source>angular velocity</source>
        <translation>velocidad angular</translation>
    </message>
    <message>
        <source>angular momentum about the centre</source>
        <translation>momento angular respecto al centro</translation>
    </message>
    <message>
        <source>z axis</source>
        <translation>eje z</translation>
    </message>
</context>
<context>
    <name>Storing</name>
    <message>
        <source>Import measurements</source>
        <translation>Importar medidas</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>remark</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>path</source>
        <translation>trayecto</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>final speed</source>
        <translation>rapidez final</translation>
    </message>
    <message>
        <source>event</source>
        <translation>evento</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>impulso</translation>
    </message>
    <message>
        <source>twin</source>
        <translation>gemelo</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>choque</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>reposo</translation>
    </message>
    <message>
        <source>trigger</source>
        <translation>disparador</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1 antes</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1 después</translation>
    </message>
    <message>
        <source>ceiling</source>
        <translation>techo</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>suelo</translation>
    </message>
    <message>
        <source>rod</source>
        <translation>varilla</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>bola</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloque</translation>
    </message>
    <message>
        <source>pulley</source>
        <translation>polea</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>resorte</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>alambre</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>flecha</translation>
    </message>
    <message>
        <source>trail</source>
        <translation>estela</translation>
    </message>
    <message>
        <source>label</source>
        <translation>etiqueta</translation>
    </message>
    <message>
        <source>line</source>
        <translation>recta</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>circunferencia</translation>
    </message>
    <message>
        <source>cycloid</source>
        <translation>cicloide</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>fórmula</translation>
    </message>
    <message>
        <source>spline</source>
        <translation>spline</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>más rápido</translation>
    </message>
    <message>
        <source>oblique</source>
        <translation>oblicua</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frontal</translation>
    </message>
    <message>
        <source>side</source>
        <translation>lateral</translation>
    </message>
    <message>
        <source>top</source>
        <translation>superior</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>celeste</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>steel</source>
        <translation>acero</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>madera</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>oscuro</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidad</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>release</source>
        <translation>suelta</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>stepping</source>
        <translation>a pasos</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exacto</translation>
    </message>
    <message>
        <source>%1 (energy balances to %2)</source>
        <translation>%1 (el balance de energía cuadra hasta %2)</translation>
    </message>
    <message>
        <source>dimension</source>
        <translation>cota</translation>
    </message>
    <message>
        <source>dashed</source>
        <translation>línea discontinua</translation>
    </message>
    <message>
        <source>ruler</source>
        <translation>regla</translation>
    </message>
    <message>
        <source>protractor</source>
        <translation>transportador</translation>
    </message>
    <message>
        <source>stopwatch</source>
        <translation>cronómetro</translation>
    </message>
    <message>
        <source>level</source>
        <translation>a nivel</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>terreno</translation>
    </message>
    <message>
        <source>mount</source>
        <translation>soporte</translation>
    </message>
    <message>
        <source>pin</source>
        <translation>articulación</translation>
    </message>
    <message>
        <source>polygon</source>
        <translation>polígono</translation>
    </message>
    <message>
        <source>push</source>
        <translation>empuje</translation>
    </message>
    <message>
        <source>particle</source>
        <translation>partícula</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>disco</translation>
    </message>
    <message>
        <source>hoop</source>
        <translation>aro</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>barra</translation>
    </message>
    <message>
        <source>track</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>weld</source>
        <translation>soldadura</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>corredera</translation>
    </message>
    <message>
        <source>bead</source>
        <translation>cuenta</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>en sentido horario</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>en sentido antihorario</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>rampa</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potencial</translation>
    </message>
    <message>
        <source>action</source>
        <translation>acción</translation>
    </message>
    <message>
        <source>force</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>rozamiento</translation>
    </message>
    <message>
        <source>torque</source>
        <translation>par</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>rapidez</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tensión</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>cinética</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>drop</source>
        <translation>caída</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>lanzamiento</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primero</translation>
    </message>
    <message>
        <source>average</source>
        <translation>promedio</translation>
    </message>
    <message>
        <source>widest</source>
        <translation>mayor oscilación</translation>
    </message>
    <message>
        <source>swing share</source>
        <translation>parte del balanceo</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>rebote</translation>
    </message>
    <message>
        <source>swing</source>
        <translation>balanceo</translation>
    </message>
    <message>
        <source>lowest height</source>
        <translation>altura mínima</translation>
    </message>
    <message>
        <source>effective</source>
        <translation>efectivo</translation>
    </message>
    <message>
        <source>lower circle</source>
        <translation>círculo inferior</translation>
    </message>
    <message>
        <source>upper circle</source>
        <translation>círculo superior</translation>
    </message>
    <message>
        <source>greatest tension</source>
        <translation>tensión máxima</translation>
    </message>
    <message>
        <source>turned clockwise</source>
        <translation>giro horario</translation>
    </message>
    <message>
        <source>amplitude</source>
        <translation>amplitud</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>ganancia</translation>
    </message>
    <message>
        <source>lag</source>
        <translation>retraso</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>excitación</translation>
    </message>
    <message>
        <source>widest red</source>
        <translation>mayor oscilación roja</translation>
    </message>
    <message>
        <source>least blue share</source>
        <translation>menor parte azul</translation>
    </message>
    <message>
        <source>travel</source>
        <translation>recorrido</translation>
    </message>
    <message>
        <source>greatest force</source>
        <translation>fuerza máxima</translation>
    </message>
    <message>
        <source>last lean</source>
        <translation>inclinación final</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>last angle</source>
        <translation>ángulo final</translation>
    </message>
    <message>
        <source>top speed</source>
        <translation>rapidez máxima</translation>
    </message>
    <message>
        <source>rise</source>
        <translation>subida</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>conservado</translation>
    </message>
    <message>
        <source>recoil</source>
        <translation>retroceso</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>grip</source>
        <translation>agarre</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>calor</translation>
    </message>
    <message>
        <source>least lean</source>
        <translation>inclinación mínima</translation>
    </message>
    <message>
        <source>greatest lean</source>
        <translation>inclinación máxima</translation>
    </message>
    <message>
        <source>mean turning</source>
        <translation>giro medio</translation>
    </message>
    <message>
        <source>least tilt</source>
        <translation>inclinación mínima</translation>
    </message>
    <message>
        <source>greatest tilt</source>
        <translation>inclinación máxima</translation>
    </message>
    <message>
        <source>mean precession</source>
        <translation>precesión media</translation>
    </message>
    <message>
        <source>precession</source>
        <translation>precesión</translation>
    </message>
    <message>
        <source>turns over</source>
        <translation>vuelcos</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>suministrado</translation>
    </message>
    <message>
        <source>lifted</source>
        <translation>elevado</translation>
    </message>
    <message>
        <source>range</source>
        <translation>alcance</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>altura máxima</translation>
    </message>
    <message>
        <source>flight</source>
        <translation>vuelo</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>distancia mínima</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>distancia máxima</translation>
    </message>
    <message>
        <source>span</source>
        <translation>extensión</translation>
    </message>
    <message>
        <source>eccentricity</source>
        <translation>excentricidad</translation>
    </message>
    <message>
        <source>area rate</source>
        <translation>velocidad areolar</translation>
    </message>
    <message>
        <source>period</source>
        <translation>periodo</translation>
    </message>
    <message>
        <source>width</source>
        <translation>anchura</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>alcance</translation>
    </message>
    <message>
        <source>along</source>
        <translation>longitudinal</translation>
    </message>
    <message>
        <source>across</source>
        <translation>transversal</translation>
    </message>
    <message>
        <source>astray</source>
        <translation>desvío</translation>
    </message>
    <message>
        <source>last centre</source>
        <translation>centro final</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>más corta</translation>
    </message>
    <message>
        <source>longest</source>
        <translation>más larga</translation>
    </message>
    <message>
        <source>change in J</source>
        <translation>cambio de J</translation>
    </message>
</context>
<context>
    <name>llab::AboutDialog</name>
    <message>
        <source>About Lagrange Lab</source>
        <translation>Acerca de Lagrange Lab</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Lagrange Lab %1&lt;/h3&gt;&lt;p&gt;A laboratory for classical mechanics. It is free software under the GNU General Public License, version 3, and comes with no warranty.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Lagrange Lab %1&lt;/h3&gt;&lt;p&gt;Un laboratorio de mecánica clásica. Es software libre bajo la Licencia Pública General de GNU, versión 3, y no tiene garantía.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
</context>
<context>
    <name>llab::AnalysisPane</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Cancelled: the picture is not complete.</source>
        <translation>Cancelado: la imagen está incompleta.</translation>
    </message>
    <message>
        <source>A click on a point opens its orbit, and one beside the points adds an orbit.</source>
        <translation>Un clic en un punto abre su órbita, y uno fuera de los puntos añade una.</translation>
    </message>
    <message>
        <source>A click opens that run. Zooming computes the picture anew.</source>
        <translation>Un clic abre esa simulación. Al ampliar, la imagen se calcula de nuevo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Add an orbit</source>
        <translation>Añadir una órbita</translation>
    </message>
    <message>
        <source>Open a run of %1</source>
        <translation>Abrir una simulación de %1</translation>
    </message>
    <message>
        <source>Zoom %1</source>
        <translation>Ampliar %1</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar como CSV</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>&amp;Edit Analysis…</source>
        <translation>&amp;Editar el análisis…</translation>
    </message>
    <message>
        <source>Orbits at the &amp;Same Energy</source>
        <translation>Órbitas de la &amp;misma energía</translation>
    </message>
    <message>
        <source>Change an analysis</source>
        <translation>Cambiar un análisis</translation>
    </message>
    <message>
        <source>Remove the &amp;Orbits</source>
        <translation>Quitar las ór&amp;bitas</translation>
    </message>
    <message>
        <source>Play Mode %1</source>
        <translation>Reproducir el modo %1</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Mostrar &amp;todo</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Exportar como &amp;CSV…</translation>
    </message>
    <message>
        <source>&amp;Remove Analysis</source>
        <translation>&amp;Quitar el análisis</translation>
    </message>
    <message>
        <source>Remove an analysis</source>
        <translation>Quitar un análisis</translation>
    </message>
    <message>
        <source>A click starts an orbit. With Shift, it puts down a patch of starts.</source>
        <translation>Un clic inicia una órbita. Con Mayús, pone una mancha de inicios.</translation>
    </message>
    <message>
        <source>Drag to shape your path. Options lets it relax.</source>
        <translation>Arrastre para dar forma a su trayectoria. Opciones deja que se relaje.</translation>
    </message>
    <message>
        <source>Drag the energy line up or down.</source>
        <translation>Arrastre la línea de energía arriba o abajo.</translation>
    </message>
    <message>
        <source>Remove the &amp;Patch</source>
        <translation>Quitar la &amp;mancha</translation>
    </message>
    <message>
        <source>Let a &amp;Patch of Starts Flow</source>
        <translation>Dejar fluir una &amp;mancha de inicios</translation>
    </message>
    <message>
        <source>&amp;Let the Path Relax</source>
        <translation>Dejar que se re&amp;laje</translation>
    </message>
    <message>
        <source>&amp;Straighten the Path</source>
        <translation>Endere&amp;zar la trayectoria</translation>
    </message>
    <message>
        <source>With &amp;Damping</source>
        <translation>Con a&amp;mortiguamiento</translation>
    </message>
    <message>
        <source>Shape the trial path</source>
        <translation>Dar forma a la trayectoria</translation>
    </message>
    <message>
        <source>This start cannot be written, since all of “%1” share one formula for theirs.</source>
        <translation>Este inicio no se puede escribir, pues todos los de «%1» comparten una fórmula para el suyo.</translation>
    </message>
    <message>
        <source>This start puts numbers in place of the formulas that place the bodies. These parameters then go, until you undo it: %1. Go on?</source>
        <translation>Este inicio pone números en lugar de las fórmulas que colocan los cuerpos. Entonces desaparecen estos parámetros, hasta que lo deshaga: %1. ¿Continuar?</translation>
    </message>
</context>
<context>
    <name>llab::AnswerDialog</name>
    <message>
        <source>The run stops at once, so there is nothing to compare with.</source>
        <translation>La simulación se detiene enseguida, así que no hay con qué comparar.</translation>
    </message>
    <message>
        <source>✓ It agrees with the program&apos;s, at all %1 states tried, with these parameters and with others.</source>
        <translation>✓ Coincide con la del programa en los %1 estados probados, con estos parámetros y con otros.</translation>
    </message>
    <message>
        <source>✗ It does not agree.</source>
        <translation>✗ No coincide.</translation>
    </message>
    <message>
        <source>It is right for this very run, but not for other values. Is a factor of 1 or a term of 0 missing?</source>
        <translation>Es correcta para esta simulación, pero no para otros valores. ¿Falta un factor que vale 1 o un término que vale 0?</translation>
    </message>
    <message>
        <source>Only its sign is wrong.</source>
        <translation>Solo el signo está mal.</translation>
    </message>
    <message>
        <source>At %1:</source>
        <translation>En %1:</translation>
    </message>
    <message>
        <source>yours gives %1 %3, and the program&apos;s %2 %3.</source>
        <translation>la suya da %1 %3, y la del programa %2 %3.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>ningún valor</translation>
    </message>
    <message>
        <source>a formula of the parameters, coordinates, rates and t</source>
        <translation>una fórmula de los parámetros, las coordenadas, las velocidades y t</translation>
    </message>
    <message>
        <source>Check My Answer</source>
        <translation>Comprobar mi respuesta</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>C&amp;omprobar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation>Lo que se pide</translation>
    </message>
    <message>
        <source>Choose what you have derived by hand, and type it.</source>
        <translation>Elija lo que ha deducido a mano y escríbalo.</translation>
    </message>
    <message>
        <source>Working out the formulas…</source>
        <translation>Calculando las fórmulas…</translation>
    </message>
    <message>
        <source>An equation of motion:</source>
        <translation>Una ecuación de movimiento:</translation>
    </message>
    <message>
        <source>The Lagrangian:</source>
        <translation>El lagrangiano:</translation>
    </message>
    <message>
        <source>At equilibrium, %1</source>
        <translation>En el equilibrio, %1</translation>
    </message>
    <message>
        <source>✓ It agrees with the program&apos;s, at other states and parameters too.</source>
        <translation>✓ Concuerda con la del programa, también con otros estados y parámetros.</translation>
    </message>
</context>
<context>
    <name>llab::AnswerField</name>
    <message>
        <source>Your answer, in your own words</source>
        <translation>Su respuesta, con sus palabras</translation>
    </message>
    <message>
        <source>Your answer, then Enter</source>
        <translation>Su respuesta, y luego Intro</translation>
    </message>
</context>
<context>
    <name>llab::AssignDialog</name>
    <message>
        <source>Assign as Homework</source>
        <translation>Asignar como tarea</translation>
    </message>
    <message>
        <source>Give a parameter a range, and each student gets a value of their own from it. A locked slider cannot be moved.</source>
        <translation>Dé un intervalo a un parámetro, y cada estudiante recibe de él un valor propio. Un deslizador bloqueado no se puede mover.</translation>
    </message>
    <message>
        <source>the &amp;derivation</source>
        <translation>la &amp;deducción</translation>
    </message>
    <message>
        <source>the solved &amp;formulas</source>
        <translation>las &amp;fórmulas despejadas</translation>
    </message>
    <message>
        <source>the r&amp;esults</source>
        <translation>los r&amp;esultados</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>&amp;Roster</source>
        <translation>&amp;Lista de clase</translation>
    </message>
    <message>
        <source>The Roster</source>
        <translation>La lista de clase</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.xlsx *.xls);;All files (*)</source>
        <translation>Tablas (*.csv *.txt *.tsv *.xlsx *.xls);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>A table with the columns id and name</source>
        <translation>Una tabla con las columnas id y name</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>Car&amp;peta</translation>
    </message>
    <message>
        <source>The Folder for the Students&apos; Files</source>
        <translation>La carpeta para los archivos de los estudiantes</translation>
    </message>
    <message>
        <source>&amp;Preview as a Student</source>
        <translation>&amp;Ver como estudiante</translation>
    </message>
    <message>
        <source>&amp;Assign</source>
        <translation>&amp;Asignar</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Drawn from</source>
        <translation>Sorteo desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>in steps of</source>
        <translation>en pasos de</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>To draw %1, fill in all three: from, to and the step.</source>
        <translation>Para sortear %1, rellene los tres: desde, hasta y el paso.</translation>
    </message>
    <message>
        <source>Drawing values…</source>
        <translation>Sorteando valores…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Choose a roster, and a folder for the students&apos; files.</source>
        <translation>Elija una lista de clase y una carpeta para los archivos de los estudiantes.</translation>
    </message>
    <message>
        <source>Reading the roster…</source>
        <translation>Leyendo la lista de clase…</translation>
    </message>
    <message>
        <source>Set as homework</source>
        <translation>Poner como tarea</translation>
    </message>
    <message>
        <source>The files of %1 students are in %2.</source>
        <translation>Los archivos de %1 estudiantes están en %2.</translation>
    </message>
    <message>
        <source>Their values are recorded in %1. Keep it beside the project, and give neither to the students.</source>
        <translation>Sus valores están registrados en %1. Guárdelo junto al proyecto, y no dé ninguno de los dos a los estudiantes.</translation>
    </message>
</context>
<context>
    <name>llab::Board</name>
    <message>
        <source>Mend the mistake in the text first.</source>
        <translation>Corrija primero el error del texto.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>llab::Canvas</name>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Drag the picture, and scale it with the wheel. Then choose a tool, or press Esc.</source>
        <translation>Arrastre la imagen y escálela con la rueda. Luego elija una herramienta o pulse Esc.</translation>
    </message>
    <message>
        <source>Type a number, or a name to make it a symbol. Then press Enter.</source>
        <translation>Escriba un número, o un nombre para convertirlo en símbolo. Luego pulse Intro.</translation>
    </message>
    <message>
        <source>Space plays and pauses. Rewind to go on drawing.</source>
        <translation>Espacio reproduce y pausa. Rebobine para seguir dibujando.</translation>
    </message>
    <message>
        <source>Click the number to type another.</source>
        <translation>Haga clic en el número para escribir otro.</translation>
    </message>
    <message>
        <source>Choose a piece or a body from the palette, and click here to put it down.</source>
        <translation>Elija un elemento o un cuerpo de la paleta y haga clic aquí para colocarlo.</translation>
    </message>
    <message>
        <source>For two bodies, click μ to set their friction.</source>
        <translation>Con dos cuerpos, haga clic en μ para fijar su fricción.</translation>
    </message>
    <message>
        <source>Space plays. Click a part to change it, and right-click it to ask about it.</source>
        <translation>Espacio reproduce. Clic en una pieza: cambiarla. Clic derecho: preguntar.</translation>
    </message>
    <message>
        <source>Drag it or its handles, or click a number. Right-click to plot or find something.</source>
        <translation>Arrástrela, o sus tiradores, o haga clic en un número. Clic derecho para graficar o hallar algo.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Drag a handle</source>
        <translation>Arrastrar un tirador</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>Dibujar: %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
</context>
<context>
    <name>llab::CanvasPane</name>
    <message>
        <source>Drawing &amp;Canvas</source>
        <translation>&amp;Lienzo de dibujo</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Change between the drawing and the scene in 3D</source>
        <translation>Cambiar entre el dibujo y la escena en 3D</translation>
    </message>
    <message>
        <source>Start from &amp;Here</source>
        <translation>Empezar desde a&amp;quí</translation>
    </message>
    <message>
        <source>It stays at rest</source>
        <translation>Queda en reposo</translation>
    </message>
    <message>
        <source>Degrees of freedom: %1</source>
        <translation>Grados de libertad: %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>The clipboard holds neither parts nor a picture.</source>
        <translation>El portapapeles no contiene piezas ni una imagen.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nombrar</translation>
    </message>
    <message>
        <source>Turn &amp;Anticlockwise</source>
        <translation>Girar en sentido &amp;antihorario</translation>
    </message>
    <message>
        <source>Turn Cloc&amp;kwise</source>
        <translation>Girar en sentido &amp;horario</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select the Ne&amp;xt Part</source>
        <translation>Seleccionar la pieza si&amp;guiente</translation>
    </message>
    <message>
        <source>Select the Part Be&amp;fore</source>
        <translation>Seleccionar la pieza anter&amp;ior</translation>
    </message>
    <message>
        <source>Ask a&amp;bout It</source>
        <translation>P&amp;reguntar por ella</translation>
    </message>
    <message>
        <source>T&amp;race a Picture…</source>
        <translation>Calcar una i&amp;magen…</translation>
    </message>
    <message>
        <source>Trace a Picture</source>
        <translation>Calcar una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;All files (*)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.bmp *.gif *.svg);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>“%1” cannot be read as a picture.</source>
        <translation>«%1» no se puede leer como imagen.</translation>
    </message>
    <message>
        <source>&amp;Move or Scale the Picture</source>
        <translation>Mo&amp;ver o escalar la imagen</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Picture</source>
        <translation>&amp;Borrar la imagen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>Empezar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Graficar</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Añadir una gráfica</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Hallar…</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>&amp;Trace Its Path</source>
        <translation>&amp;Trazar su trayectoria</translation>
    </message>
    <message>
        <source>Trace a path</source>
        <translation>Trazar una trayectoria</translation>
    </message>
    <message>
        <source>Free-&amp;Body Diagram</source>
        <translation>Diagrama de cuerpo &amp;libre</translation>
    </message>
    <message>
        <source>Let It &amp;Roll</source>
        <translation>Hacer que &amp;ruede</translation>
    </message>
    <message>
        <source>Let it roll</source>
        <translation>Hacer que ruede</translation>
    </message>
</context>
<context>
    <name>llab::ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>named after what it shows</source>
        <translation>según lo que muestra</translation>
    </message>
    <message>
        <source>A column or formula on each line</source>
        <translation>Una columna o fórmula en cada línea</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Añadir una columna…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Dibujar</translation>
    </message>
    <message>
        <source>&amp;Against</source>
        <translation>&amp;Frente a</translation>
    </message>
    <message>
        <source>&amp;Unit of formulas</source>
        <translation>&amp;Unidad de las fórmulas</translation>
    </message>
    <message>
        <source>A curve for each member</source>
        <translation>Una curva por miembro</translation>
    </message>
    <message>
        <source>Against the index, at one instant</source>
        <translation>Frente al índice, en un instante</translation>
    </message>
    <message>
        <source>In colours, over index and time</source>
        <translation>En colores, sobre índice y tiempo</translation>
    </message>
    <message>
        <source>&amp;Repeat for</source>
        <translation>&amp;Repetir para</translation>
    </message>
    <message>
        <source>&amp;Show as</source>
        <translation>&amp;Mostrar como</translation>
    </message>
</context>
<context>
    <name>llab::ChartPane</name>
    <message>
        <source>&amp;Edit Chart…</source>
        <translation>&amp;Editar la gráfica…</translation>
    </message>
    <message>
        <source>Change a chart</source>
        <translation>Cambiar una gráfica</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Mostrar &amp;todo</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Remove Chart</source>
        <translation>&amp;Quitar la gráfica</translation>
    </message>
    <message>
        <source>Remove a chart</source>
        <translation>Quitar una gráfica</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Añadir una gráfica</translation>
    </message>
    <message>
        <source>Logarithmic Vertical Axis</source>
        <translation>Eje vertical logarítmico</translation>
    </message>
    <message>
        <source>Logarithmic Horizontal Axis</source>
        <translation>Eje horizontal logarítmico</translation>
    </message>
    <message>
        <source>Wrap Vertical Angles</source>
        <translation>Reducir los ángulos verticales</translation>
    </message>
    <message>
        <source>Wrap Horizontal Angles</source>
        <translation>Reducir los ángulos horizontales</translation>
    </message>
    <message>
        <source>Equal Scales</source>
        <translation>Misma escala</translation>
    </message>
    <message>
        <source>Show Twins</source>
        <translation>Mostrar los gemelos</translation>
    </message>
    <message>
        <source>Show the period</source>
        <translation>Mostrar el periodo</translation>
    </message>
    <message>
        <source>Add a result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>Show the &amp;Period</source>
        <translation>Mostrar el &amp;periodo</translation>
    </message>
    <message>
        <source>Right-click for the value or the slope there. Drag with Shift for a mean, an area or a period.</source>
        <translation>Clic derecho para el valor o la pendiente ahí. Arrastre con Mayús para una media, un área o un periodo.</translation>
    </message>
    <message>
        <source>Add a Resul&amp;t</source>
        <translation>Añadir un res&amp;ultado</translation>
    </message>
    <message>
        <source>Value of %1 at t = %2</source>
        <translation>Valor de %1 en t = %2</translation>
    </message>
    <message>
        <source>Slope of %1 at t = %2</source>
        <translation>Pendiente de %1 en t = %2</translation>
    </message>
    <message>
        <source>Mean of %1 over t = %2</source>
        <translation>Media de %1 en t = %2</translation>
    </message>
    <message>
        <source>Area under %1 over t = %2</source>
        <translation>Área bajo %1 en t = %2</translation>
    </message>
    <message>
        <source>Mean Slope of %1 over t = %2</source>
        <translation>Pendiente media de %1 en t = %2</translation>
    </message>
    <message>
        <source>Period of %1 over t = %2</source>
        <translation>Periodo de %1 en t = %2</translation>
    </message>
</context>
<context>
    <name>llab::ChartPlot</name>
    <message>
        <source>period %1 s</source>
        <translation>periodo %1 s</translation>
    </message>
</context>
<context>
    <name>llab::ColumnChoices</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>times</source>
        <translation>por</translation>
    </message>
    <message>
        <source>is the model&apos;s</source>
        <translation>es en el modelo</translation>
    </message>
</context>
<context>
    <name>llab::ConditionDialog</name>
    <message>
        <source>Add a result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>&amp;Period of</source>
        <translation>&amp;Periodo de</translation>
    </message>
    <message>
        <source>&amp;Highest Value of</source>
        <translation>Valor má&amp;ximo de</translation>
    </message>
    <message>
        <source>&amp;Lowest Value of</source>
        <translation>Valor mí&amp;nimo de</translation>
    </message>
    <message>
        <source>&amp;Mean of</source>
        <translation>&amp;Media de</translation>
    </message>
    <message>
        <source>&amp;Start Value of</source>
        <translation>Valor inicia&amp;l de</translation>
    </message>
    <message>
        <source>&amp;Final Value of</source>
        <translation>Valor &amp;final de</translation>
    </message>
    <message>
        <source>&amp;Integral over Time of</source>
        <translation>&amp;Integral en el tiempo de</translation>
    </message>
    <message>
        <source>&amp;Time When…</source>
        <translation>Ins&amp;tante en que…</translation>
    </message>
    <message>
        <source>&amp;Value When…</source>
        <translation>&amp;Valor cuando…</translation>
    </message>
    <message>
        <source>How &amp;Often…</source>
        <translation>&amp;Cuántas veces…</translation>
    </message>
    <message>
        <source>Add a Result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>The value of</source>
        <translation>El valor de</translation>
    </message>
    <message>
        <source>The time when</source>
        <translation>El instante en que</translation>
    </message>
    <message>
        <source>at the instant when</source>
        <translation>en el instante en que</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Cuántas veces</translation>
    </message>
    <message>
        <source>Which time (1 is the first)</source>
        <translation>Qué vez (1 es la primera)</translation>
    </message>
    <message>
        <source>The run now lasts %1 s, since a period needs more than one swing.</source>
        <translation>La simulación dura ahora %1 s, pues un periodo necesita más de una oscilación.</translation>
    </message>
</context>
<context>
    <name>llab::DiskWatcher</name>
    <message>
        <source>Changed on Disk</source>
        <translation>Cambiado en el disco</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved edits here. If you load it, Undo brings your edits back.</source>
        <translation>Otro programa ha cambiado «%1», y usted tiene aquí cambios sin guardar. Si lo carga, Deshacer recupera sus cambios.</translation>
    </message>
    <message>
        <source>&amp;Load It</source>
        <translation>&amp;Cargarlo</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>Conservar lo &amp;mío</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>Cargar del disco</translation>
    </message>
</context>
<context>
    <name>llab::DrawingDocks</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
</context>
<context>
    <name>llab::EnergyPane</name>
    <message>
        <source>This project gives accelerations, and so has no energies.</source>
        <translation>Este proyecto da aceleraciones, así que no tiene energías.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potencial</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>cinética</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energías</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>calor</translation>
    </message>
    <message>
        <source>work done</source>
        <translation>trabajo realizado</translation>
    </message>
    <message>
        <source>mechanical</source>
        <translation>mecánica</translation>
    </message>
</context>
<context>
    <name>llab::EntryForm</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Renaming follows through every formula.</source>
        <translation>El nuevo nombre se aplica en todas las fórmulas.</translation>
    </message>
    <message>
        <source>from</source>
        <translation>desde</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>(the world)</source>
        <translation>(el mundo)</translation>
    </message>
    <message>
        <source>(default)</source>
        <translation>(por omisión)</translation>
    </message>
    <message>
        <source>There are no constraints.</source>
        <translation>No hay ligaduras.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add a Formula</source>
        <translation>Añadir una fórmula</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Set a Value</source>
        <translation>Asignar un valor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguno)</translation>
    </message>
    <message>
        <source>(an eyelet)</source>
        <translation>(una argolla)</translation>
    </message>
    <message>
        <source>(any body)</source>
        <translation>(cualquier cuerpo)</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nada)</translation>
    </message>
</context>
<context>
    <name>llab::EquationsPane</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Go to a section</source>
        <translation>Ir a un apartado</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Ir a…</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Añadir una gráfica</translation>
    </message>
    <message>
        <source>Conserved: %1</source>
        <translation>Se conserva: %1</translation>
    </message>
    <message>
        <source>Equations of Motion as &amp;Text</source>
        <translation>Ecuaciones de movimiento como &amp;texto</translation>
    </message>
    <message>
        <source>Equations of Motion as &amp;LaTeX</source>
        <translation>Ecuaciones de movimiento como &amp;LaTeX</translation>
    </message>
    <message>
        <source>Whole Derivation as Text</source>
        <translation>Toda la deducción como texto</translation>
    </message>
    <message>
        <source>Whole Derivation as LaTeX</source>
        <translation>Toda la deducción como LaTeX</translation>
    </message>
    <message>
        <source>Deriving the equations…</source>
        <translation>Deduciendo las ecuaciones…</translation>
    </message>
    <message>
        <source>Try a limit…</source>
        <translation>Probar un límite…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copiar…</translation>
    </message>
</context>
<context>
    <name>llab::FileController</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sin título</translation>
    </message>
    <message>
        <source>Open a Project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>Projects (*.llab);;All files (*)</source>
        <translation>Proyectos (*.llab);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>Guardar el proyecto</translation>
    </message>
</context>
<context>
    <name>llab::Finder</name>
    <message>
        <source>Find Anything</source>
        <translation>Buscar en todo</translation>
    </message>
    <message>
        <source>A command, a lesson, or a word of the manual</source>
        <translation>Una orden, una lección o una palabra del manual</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Lo encontrado</translation>
    </message>
</context>
<context>
    <name>llab::FitDialog</name>
    <message>
        <source>Fit to the Measurements</source>
        <translation>Ajustar a las medidas</translation>
    </message>
    <message>
        <source>Tick the values to be found from “%1”. Their present values are the first guesses.</source>
        <translation>Marque los valores que se han de obtener de «%1». Sus valores actuales son las estimaciones iniciales.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Ajustado</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>rate at the start</source>
        <translation>velocidad al inicio</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>al inicio</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustando…</translation>
    </message>
    <message>
        <source>The residual&apos;s root mean square is %1. Each error is one standard error.</source>
        <translation>La media cuadrática del residuo es %1. Cada error es un error estándar.</translation>
    </message>
</context>
<context>
    <name>llab::FormulaEdit</name>
    <message>
        <source>Greek letters. Typing theta does as well.</source>
        <translation>Letras griegas. También vale escribir theta.</translation>
    </message>
    <message>
        <source>&amp;Greek Letters</source>
        <translation>Letras &amp;griegas</translation>
    </message>
</context>
<context>
    <name>llab::FormulaField</name>
    <message>
        <source>Write %1</source>
        <translation>Escribir %1</translation>
    </message>
    <message>
        <source>New Parameter</source>
        <translation>Nuevo parámetro</translation>
    </message>
    <message>
        <source>New Coordinate</source>
        <translation>Nueva coordenada</translation>
    </message>
    <message>
        <source>“%1” is not defined yet.</source>
        <translation>«%1» aún no está definido.</translation>
    </message>
    <message>
        <source>“%1” has a prime, so it changes with time.</source>
        <translation>«%1» lleva prima, así que cambia con el tiempo.</translation>
    </message>
</context>
<context>
    <name>llab::FreeBodyPane</name>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
</context>
<context>
    <name>llab::Gallery</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>llab::GoalRows</name>
    <message>
        <source>meet a goal</source>
        <translation>cumplir un objetivo</translation>
    </message>
    <message>
        <source>maximise</source>
        <translation>maximizar</translation>
    </message>
    <message>
        <source>minimise</source>
        <translation>minimizar</translation>
    </message>
    <message>
        <source>find where a condition changes</source>
        <translation>hallar dónde cambia una condición</translation>
    </message>
    <message>
        <source>Results, parameters, and final(…), highest(…), lowest(…) or integral(…) of any column.</source>
        <translation>Resultados, parámetros y final(…), highest(…), lowest(…) o integral(…) de cualquier columna.</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variar</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>So as t&amp;o</source>
        <translation>&amp;Para</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Objetivo</translation>
    </message>
    <message>
        <source>&amp;Up to</source>
        <translation>&amp;Hasta</translation>
    </message>
</context>
<context>
    <name>llab::GradeDialog</name>
    <message>
        <source>Marking the hand-ins…</source>
        <translation>Corrigiendo las entregas…</translation>
    </message>
    <message>
        <source>Marks: %1</source>
        <translation>Notas: %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Handed in: %1 of %2. Other files, at the end of the table: %3.</source>
        <translation>Entregados: %1 de %2. Otros archivos, al final de la tabla: %3.</translation>
    </message>
    <message>
        <source>&amp;Open the Hand-In</source>
        <translation>&amp;Abrir la entrega</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>Guardar como CS&amp;V…</translation>
    </message>
    <message>
        <source>Save &amp;Feedback Pages…</source>
        <translation>Guardar páginas de &amp;devolución…</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Common wrong answers</source>
        <translation>Errores frecuentes</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>sin corregir</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <translation>&amp;Puntos</translation>
    </message>
    <message>
        <source>Co&amp;mment</source>
        <translation>Co&amp;mentario</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sin responder.</translation>
    </message>
    <message>
        <source>Given: %1</source>
        <translation>Dada: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Correcta: %1</translation>
    </message>
    <message>
        <source>%1 gave: %2</source>
        <translation>%1 dieron: %2</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>Guardar las notas</translation>
    </message>
    <message>
        <source>The Folder for the Feedback Pages</source>
        <translation>La carpeta para las páginas de devolución</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Escribiendo las páginas…</translation>
    </message>
</context>
<context>
    <name>llab::ImportDialog</name>
    <message>
        <source>Import Measurements: %1</source>
        <translation>Importar medidas: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>as found</source>
        <translation>el detectado</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>tabulador</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto y coma</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>point: 1,234.5</source>
        <translation>punto: 1,234.5</translation>
    </message>
    <message>
        <source>comma: 1.234,5</source>
        <translation>coma: 1.234,5</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primera</translation>
    </message>
    <message>
        <source>last</source>
        <translation>última</translation>
    </message>
    <message>
        <source>The instant of the file at which the model starts. Rows before it are left out.</source>
        <translation>El instante del archivo en el que empieza el modelo. Las filas anteriores se omiten.</translation>
    </message>
    <message>
        <source>&amp;Separator</source>
        <translation>&amp;Separador</translation>
    </message>
    <message>
        <source>&amp;Decimal sign</source>
        <translation>Signo &amp;decimal</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>&amp;Líneas</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>in</source>
        <translation>en</translation>
    </message>
    <message>
        <source>&amp;Range (s)</source>
        <translation>Inter&amp;valo (s)</translation>
    </message>
    <message>
        <source>&amp;Zero at (s)</source>
        <translation>C&amp;ero en (s)</translation>
    </message>
    <message>
        <source>&amp;Keep one row in</source>
        <translation>Una &amp;fila de cada</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Leyendo la tabla…</translation>
    </message>
    <message>
        <source>Tick a column to import.</source>
        <translation>Marque una columna para importarla.</translation>
    </message>
    <message>
        <source>A project holds up to %1 measurements. Remove some in the Model pane, or tick fewer.</source>
        <translation>Un proyecto admite hasta %1 medidas. Quite algunas en el panel Modelo, o marque menos.</translation>
    </message>
    <message>
        <source>The header ends on line %1.</source>
        <translation>El encabezado termina en la línea %1.</translation>
    </message>
    <message>
        <source>There is no header.</source>
        <translation>No hay encabezado.</translation>
    </message>
    <message>
        <source>“%1” against “%2”: %3 of %4 rows, from t = %5 s to %6 s.</source>
        <translation>«%1» frente a «%2»: %3 de %4 filas, de t = %5 s a %6 s.</translation>
    </message>
    <message>
        <source>A project holds up to %1 rows of a measurement. Choose a shorter range, or keep one row in %2.</source>
        <translation>Un proyecto admite hasta %1 filas por medida. Elija un intervalo más corto, o conserve una fila de cada %2.</translation>
    </message>
    <message>
        <source>Import Measurements</source>
        <translation>Importar medidas</translation>
    </message>
    <message>
        <source>Which column has the times? Choose it under “Time”.</source>
        <translation>¿Qué columna tiene los tiempos? Elíjala en «Tiempo».</translation>
    </message>
    <message>
        <source>The times are in “%1”, which is no unit that is known. Choose theirs beside “Time”.</source>
        <translation>Los tiempos están en «%1», que no es una unidad conocida. Elija la suya junto a «Tiempo».</translation>
    </message>
    <message>
        <source>The file does not say whether “%1” is in degrees or in radians. Under “times”, choose pi/180 for degrees or 1 for radians.</source>
        <translation>El archivo no dice si «%1» está en grados o en radianes. En «por», elija pi/180 para grados o 1 para radianes.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt *.tsv *.dat *.xlsx *.xls *.zip);;All files (*)</source>
        <translation>Tablas (*.csv *.txt *.tsv *.dat *.xlsx *.xls *.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The file has several tables. Which one?</source>
        <translation>El archivo tiene varias tablas. ¿Cuál?</translation>
    </message>
</context>
<context>
    <name>llab::MainWindow</name>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>Impacts: %1</source>
        <translation>Choques: %1</translation>
    </message>
    <message>
        <source>One second of playback shows %1 s</source>
        <translation>Un segundo de reproducción muestra %1 s</translation>
    </message>
    <message>
        <source>Rows before t = %1 s are computed again when you go back</source>
        <translation>Las filas anteriores a t = %1 s se recalculan al retroceder</translation>
    </message>
    <message>
        <source>Computing: t = %1 s. Esc stops it</source>
        <translation>Calculando: t = %1 s. Esc lo detiene</translation>
    </message>
    <message>
        <source>Stopped at t = %1 s</source>
        <translation>Detenido en t = %1 s</translation>
    </message>
    <message>
        <source>Import Measurements</source>
        <translation>Importar medidas</translation>
    </message>
    <message>
        <source>Measurements need a model to lie over. Open a lesson or a project with coordinates first.</source>
        <translation>Las medidas necesitan un modelo con el que compararse. Abra antes una lección o un proyecto con coordenadas.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ninguno aún</translation>
    </message>
    <message>
        <source>Open a &amp;Lesson</source>
        <translation>Abrir una &amp;lección</translation>
    </message>
    <message>
        <source>Start &amp;Page, or Back</source>
        <translation>&amp;Página de inicio, o volver</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>&amp;Importar medidas…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>&amp;Scene…</source>
        <translation>&amp;Escena…</translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation>&amp;Gráfica…</translation>
    </message>
    <message>
        <source>E&amp;quations…</source>
        <translation>E&amp;cuaciones…</translation>
    </message>
    <message>
        <source>&amp;Animation…</source>
        <translation>&amp;Animación…</translation>
    </message>
    <message>
        <source>&amp;Table as CSV…</source>
        <translation>&amp;Tabla como CSV…</translation>
    </message>
    <message>
        <source>&amp;Events as CSV…</source>
        <translation>E&amp;ventos como CSV…</translation>
    </message>
    <message>
        <source>&amp;Results as CSV…</source>
        <translation>&amp;Resultados como CSV…</translation>
    </message>
    <message>
        <source>Write the Repor&amp;t…</source>
        <translation>Escribir el in&amp;forme…</translation>
    </message>
    <message>
        <source>Computing the analyses…</source>
        <translation>Calculando los análisis…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Selected &amp;Cells</source>
        <translation>&amp;Celdas seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>&amp;Pegar medidas…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Add a &amp;Twin</source>
        <translation>Añadir un &amp;gemelo</translation>
    </message>
    <message>
        <source>Edit the Project in &amp;Forms</source>
        <translation>Editar el proyecto en &amp;formularios</translation>
    </message>
    <message>
        <source>Edit the Project&apos;s Te&amp;xt</source>
        <translation>Editar el te&amp;xto del proyecto</translation>
    </message>
    <message>
        <source>F&amp;ind in the Text…</source>
        <translation>&amp;Buscar en el texto…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Oblique</source>
        <translation>Obl&amp;icua</translation>
    </message>
    <message>
        <source>From the &amp;Front</source>
        <translation>De &amp;frente</translation>
    </message>
    <message>
        <source>From the &amp;Side</source>
        <translation>De lad&amp;o</translation>
    </message>
    <message>
        <source>From the &amp;Top</source>
        <translation>Desde a&amp;rriba</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation>Ver &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Ghost of the Run Before</source>
        <translation>Som&amp;bra de la simulación anterior</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>Reset the &amp;Layout</source>
        <translation>Restable&amp;cer la disposición</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>Panel &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Pane</source>
        <translation>Panel a&amp;nterior</translation>
    </message>
    <message>
        <source>Pr&amp;esentation</source>
        <translation>Pr&amp;esentación</translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation>&amp;Preajustes</translation>
    </message>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>&amp;Add a Chart…</source>
        <translation>&amp;Añadir una gráfica…</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>A&amp;nálisis</translation>
    </message>
    <message>
        <source>&amp;Solve…</source>
        <translation>&amp;Resolver…</translation>
    </message>
    <message>
        <source>&amp;Check My Answer…</source>
        <translation>&amp;Comprobar mi respuesta…</translation>
    </message>
    <message>
        <source>&amp;Fit to the Measurements…</source>
        <translation>&amp;Ajustar a las medidas…</translation>
    </message>
    <message>
        <source>In This Pro&amp;ject</source>
        <translation>En este pro&amp;yecto</translation>
    </message>
    <message>
        <source>&amp;Ramps</source>
        <translation>&amp;Rampas</translation>
    </message>
    <message>
        <source>&amp;Find the Cycloid&apos;s Constants</source>
        <translation>&amp;Hallar las constantes de la cicloide</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>M&amp;anual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Ratón y teclas</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>Ratón y teclas</translation>
    </message>
    <message>
        <source>A&amp;bout Lagrange Lab</source>
        <translation>&amp;Acerca de Lagrange Lab</translation>
    </message>
    <message>
        <source>Energy balances to %1</source>
        <translation>La energía cuadra hasta %1</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Write down the energies.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;In the Model pane below, choose &lt;i&gt;Energies&lt;/i&gt; and type the kinetic and the potential energy. A space multiplies, and a prime is a rate: &lt;code&gt;1/2 m x&apos;^2&lt;/code&gt;. Each new name becomes a parameter or a coordinate with one click.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Escriba las energías.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Abajo, en el panel Modelo, elija &lt;i&gt;Energías&lt;/i&gt; y escriba la energía cinética y la potencial. Un espacio multiplica y una prima es una derivada: &lt;code&gt;1/2 m x&apos;^2&lt;/code&gt;. Cada nombre nuevo pasa a ser un parámetro o una coordenada con un clic.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Add a &amp;Result</source>
        <translation>Añadir un r&amp;esultado</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Scene.&lt;/b&gt; Point at a body for its numbers, and drag it to set its start. Drag elsewhere to orbit, or with the right button or Shift to pan. The wheel zooms, and a double click fits all.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Charts.&lt;/b&gt; A click goes to that instant. Drag to pan. The wheel zooms; with Ctrl only across, and with Shift only up. A double click shows all, and the right button opens the chart&apos;s menu.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Analyses.&lt;/b&gt; A click opens that run, or in a section&apos;s empty space adds an orbit. Drag and the wheel move the picture.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Keys.&lt;/b&gt; Space plays and pauses. Comma and full stop step. Home rewinds. N goes to the next impact. F6 goes from pane to pane. In the scene and in a chart, the arrow keys move the view; in a chart, + and − zoom.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Escena.&lt;/b&gt; Señale un cuerpo para ver sus valores, y arrástrelo para fijar su inicio. Arrastre en otro sitio para girar la vista, o con el botón derecho o Mayús para desplazarla. La rueda acerca y aleja, y un doble clic lo muestra todo.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Gráficas.&lt;/b&gt; Un clic va a ese instante. Arrastre para desplazar. La rueda acerca y aleja; con Ctrl solo en horizontal, y con Mayús solo en vertical. Un doble clic lo muestra todo, y el botón derecho abre el menú de la gráfica.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Análisis.&lt;/b&gt; Un clic abre esa simulación o, en un hueco de una sección, añade una órbita. El arrastre y la rueda mueven la imagen.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Teclas.&lt;/b&gt; Espacio reproduce y pausa. La coma y el punto van paso a paso. Inicio rebobina. N va al siguiente choque. F6 pasa de un panel a otro. En la escena y en una gráfica, las flechas mueven la vista; en una gráfica, + y − acercan y alejan.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Turn Parts into F&amp;ormulas</source>
        <translation>Convertir las piezas en fó&amp;rmulas</translation>
    </message>
    <message>
        <source>&amp;Python…</source>
        <translation>&amp;Python…</translation>
    </message>
    <message>
        <source>Writing the script…</source>
        <translation>Escribiendo el script…</translation>
    </message>
    <message>
        <source>Export as Python</source>
        <translation>Exportar como Python</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Drawing</source>
        <translation>&amp;Dibujo</translation>
    </message>
    <message>
        <source>New Drawing</source>
        <translation>Nuevo dibujo</translation>
    </message>
    <message>
        <source>From &amp;Energies or a Template…</source>
        <translation>A partir de &amp;energías o de una plantilla…</translation>
    </message>
    <message>
        <source>New from Energies</source>
        <translation>Nuevo a partir de energías</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>&amp;Dibujar</translation>
    </message>
    <message>
        <source>Tr&amp;y a Limit…</source>
        <translation>Probar un lími&amp;te…</translation>
    </message>
    <message>
        <source>C&amp;lass</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Assign as Homework…</source>
        <translation>&amp;Asignar como tarea…</translation>
    </message>
    <message>
        <source>Grade a &amp;Folder…</source>
        <translation>Corregir una &amp;carpeta…</translation>
    </message>
    <message>
        <source>The Folder of Hand-Ins</source>
        <translation>La carpeta de las entregas</translation>
    </message>
    <message>
        <source>Grade a &amp;ZIP…</source>
        <translation>Corregir un &amp;ZIP…</translation>
    </message>
    <message>
        <source>The Archive of Hand-Ins</source>
        <translation>El ZIP de las entregas</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Entregar…</translation>
    </message>
    <message>
        <source>S&amp;ketch</source>
        <translation>Es&amp;bozar</translation>
    </message>
    <message>
        <source>&amp;Equilibria and Stability</source>
        <translation>Equilibrios &amp;y estabilidad</translation>
    </message>
    <message>
        <source>Least Acti&amp;on</source>
        <translation>Mínima acci&amp;ón</translation>
    </message>
    <message>
        <source>Manual: %1</source>
        <translation>Manual: %1</translation>
    </message>
    <message>
        <source>&amp;Find Anything…</source>
        <translation>Buscar en &amp;todo…</translation>
    </message>
    <message>
        <source>Take the &amp;Tour</source>
        <translation>Hacer el &amp;recorrido</translation>
    </message>
    <message>
        <source>Find a number</source>
        <translation>Hallar un número</translation>
    </message>
    <message>
        <source>Find a formula</source>
        <translation>Hallar una fórmula</translation>
    </message>
    <message>
        <source>Show the &amp;Answers as Formulas</source>
        <translation>Mostrar las respuestas como fórm&amp;ulas</translation>
    </message>
    <message>
        <source>Find a picture</source>
        <translation>Hallar una gráfica</translation>
    </message>
    <message>
        <source>C&amp;haos, Spectra and Accuracy</source>
        <translation>Caos, espectros y e&amp;xactitud</translation>
    </message>
    <message>
        <source>How It Depends on a &amp;Parameter</source>
        <translation>Cómo &amp;depende de un parámetro</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;The project does not run yet.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;The bar above says why. &lt;i&gt;Show&lt;/i&gt; there leads to the place.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;El proyecto aún no funciona.&lt;/b&gt;&lt;/p&gt;&lt;p&gt;La barra de arriba dice por qué. Allí, &lt;i&gt;Mostrar&lt;/i&gt; lleva al lugar.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A picture of the scene: PNG, SVG or PDF</source>
        <translation>Una imagen de la escena: PNG, SVG o PDF</translation>
    </message>
    <message>
        <source>A film of the run: GIF, or video as MP4 or WebM</source>
        <translation>Una película de la simulación: GIF, o vídeo en MP4 o WebM</translation>
    </message>
</context>
<context>
    <name>llab::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>llab::ModelPane</name>
    <message>
        <source>Parts of the project</source>
        <translation>Partes del proyecto</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The forms need a text that can be read. Mend line %1 in the Text pane, or undo. %2</source>
        <translation>Los formularios necesitan un texto legible. Corrija la línea %1 en el panel Texto, o deshaga el cambio. %2</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Añadir: %1</translation>
    </message>
    <message>
        <source>Start from What Is Shown Now</source>
        <translation>Partir de lo que se ve ahora</translation>
    </message>
    <message>
        <source>A project with none of its own gets a guess. This writes the guess into the project.</source>
        <translation>Si un proyecto no tiene las suyas, se proponen unas. Esto escribe la propuesta en el proyecto.</translation>
    </message>
    <message>
        <source>Keep the guess</source>
        <translation>Conservar la propuesta</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>llab::NotesPane</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>The notes go on in the Text pane.</source>
        <translation>Las notas continúan en el panel Texto.</translation>
    </message>
</context>
<context>
    <name>llab::Palette</name>
    <message>
        <source>Pieces</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Esc also brings you back to this.</source>
        <translation>Esc también le devuelve aquí.</translation>
    </message>
</context>
<context>
    <name>llab::Panes</name>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Root finding</source>
        <translation>Búsqueda de raíces</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>&amp;Show or Hide</source>
        <translation>&amp;Mostrar u ocultar</translation>
    </message>
    <message>
        <source>This fills in as soon as the project runs.</source>
        <translation>Esto se rellena en cuanto el proyecto funciona.</translation>
    </message>
    <message>
        <source>Impacts are listed here, and whatever else happens at an instant.</source>
        <translation>Aquí figuran los choques y todo lo demás que ocurre en un instante.</translation>
    </message>
    <message>
        <source>Add a Contact</source>
        <translation>Añadir un contacto</translation>
    </message>
    <message>
        <source>Add a Trigger</source>
        <translation>Añadir un disparador</translation>
    </message>
    <message>
        <source>Notes tell a reader what the project is about, and what to try.</source>
        <translation>Las notas cuentan de qué trata el proyecto y qué probar.</translation>
    </message>
    <message>
        <source>Write Notes</source>
        <translation>Escribir notas</translation>
    </message>
    <message>
        <source>Free bodies</source>
        <translation>Cuerpos libres</translation>
    </message>
    <message>
        <source>The coordinates</source>
        <translation>Las coordenadas</translation>
    </message>
</context>
<context>
    <name>llab::ParameterPane</name>
    <message>
        <source>as the original</source>
        <translation>como el original</translation>
    </message>
    <message>
        <source>method</source>
        <translation>método</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>Cambiar el método</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simulación</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>tolerancia</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>duración</translation>
    </message>
    <message>
        <source>Add a Twin</source>
        <translation>Añadir un gemelo</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravedad</translation>
    </message>
    <message>
        <source>friction</source>
        <translation>rozamiento</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>rodadura</translation>
    </message>
    <message>
        <source>Release, as a share of the length</source>
        <translation>Suelta, como fracción de la longitud</translation>
    </message>
    <message>
        <source>Twin %1</source>
        <translation>Gemelo %1</translation>
    </message>
    <message>
        <source>Differs in</source>
        <translation>Difiere en</translation>
    </message>
    <message>
        <source>Change a twin</source>
        <translation>Cambiar un gemelo</translation>
    </message>
    <message>
        <source>Remove This Twin</source>
        <translation>Quitar este gemelo</translation>
    </message>
    <message>
        <source>Remove a twin</source>
        <translation>Quitar un gemelo</translation>
    </message>
    <message>
        <source>Add a twin</source>
        <translation>Añadir un gemelo</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>How the equations are solved. Most projects need no change here.</source>
        <translation>Cómo se resuelven las ecuaciones. Casi ningún proyecto necesita cambios aquí.</translation>
    </message>
    <message>
        <source>time between rows</source>
        <translation>tiempo entre filas</translation>
    </message>
    <message>
        <source>start, across</source>
        <translation>inicio, horizontal</translation>
    </message>
    <message>
        <source>start, height</source>
        <translation>inicio, altura</translation>
    </message>
    <message>
        <source>end, across</source>
        <translation>final, horizontal</translation>
    </message>
    <message>
        <source>end, height</source>
        <translation>final, altura</translation>
    </message>
</context>
<context>
    <name>llab::PartPanel</name>
    <message>
        <source>Type a number, or a name to make it a symbol. Then press Enter.</source>
        <translation>Escriba un número, o un nombre para convertirlo en símbolo. Luego pulse Intro.</translation>
    </message>
    <message>
        <source>The drawing</source>
        <translation>El dibujo</translation>
    </message>
    <message>
        <source>All its settings</source>
        <translation>Todos sus ajustes</translation>
    </message>
    <message>
        <source>none: it is fixed</source>
        <translation>ninguna: está fijo</translation>
    </message>
    <message>
        <source>Click a part to see its numbers here. Shift adds to the selection: with two bodies, you can set their friction and how they collide.

Ctrl turns snapping off. The wheel zooms, and the right button drags the view.</source>
        <translation>Haga clic en una pieza para ver aquí sus números. Mayús amplía la selección: con dos cuerpos puede fijar su rozamiento y cómo chocan.

Ctrl desactiva el ajuste. La rueda acerca y aleja, y el botón derecho arrastra la vista.</translation>
    </message>
</context>
<context>
    <name>llab::PathDialog</name>
    <message>
        <source>Path</source>
        <translation>Trayecto</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Circunferencia</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Cicloide</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>Spline</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>&amp;Release</source>
        <translation>&amp;Suelta</translation>
    </message>
    <message>
        <source>empty if y is a formula of x</source>
        <translation>vacío si y es una fórmula de x</translation>
    </message>
    <message>
        <source>Straight from A to B.</source>
        <translation>Recto de A a B.</translation>
    </message>
    <message>
        <source>The arc that leaves A vertically.</source>
        <translation>El arco que sale de A en vertical.</translation>
    </message>
    <message>
        <source>The arc with its cusp at A.</source>
        <translation>El arco con su cúspide en A.</translation>
    </message>
    <message>
        <source>y as a formula of x, or both as formulas of u from 0 to 1. It must meet both ends, which are x_A, y_A and x_B, y_B.</source>
        <translation>y como fórmula de x, o ambas como fórmulas de u de 0 a 1. Debe pasar por los dos extremos, que son x_A, y_A y x_B, y_B.</translation>
    </message>
    <message>
        <source>A smooth curve through points that you drag. The right button adds and removes them.</source>
        <translation>Una curva suave por puntos que usted arrastra. El botón derecho los añade y los quita.</translation>
    </message>
    <message>
        <source>Found by numerical optimisation, friction included.</source>
        <translation>Hallado por optimización numérica, rozamiento incluido.</translation>
    </message>
    <message>
        <source>Add a path</source>
        <translation>Añadir un trayecto</translation>
    </message>
    <message>
        <source>Change a path</source>
        <translation>Cambiar un trayecto</translation>
    </message>
</context>
<context>
    <name>llab::PathPane</name>
    <message>
        <source>Paths</source>
        <translation>Trayectos</translation>
    </message>
    <message>
        <source>Move an end</source>
        <translation>Mover un extremo</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>Mover un punto</translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation>Quitar este punto</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Quitar un punto</translation>
    </message>
    <message>
        <source>Add a Point to %1 Here</source>
        <translation>Añadir aquí un punto a %1</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>&amp;Add a Path…</source>
        <translation>&amp;Añadir un trayecto…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename a Path</source>
        <translation>&amp;Editar o renombrar un trayecto</translation>
    </message>
    <message>
        <source>&amp;Remove a Path</source>
        <translation>&amp;Quitar un trayecto</translation>
    </message>
    <message>
        <source>Remove a path</source>
        <translation>Quitar un trayecto</translation>
    </message>
    <message>
        <source>Show the &amp;Wheel That Rolls Out the Cycloid</source>
        <translation>Mostrar la &amp;rueda que traza la cicloide</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Cambiar la escena</translation>
    </message>
</context>
<context>
    <name>llab::PictureDialog</name>
    <message>
        <source>Export a Picture or Animation</source>
        <translation>Exportar una imagen o una animación</translation>
    </message>
    <message>
        <source>Frame to preview</source>
        <translation>Fotograma de la vista previa</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Co&amp;py to Clipboard</source>
        <translation>Co&amp;piar al portapapeles</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF page</source>
        <translation>Página PDF</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animación GIF</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
    <message>
        <source>the start, with no cursor</source>
        <translation>el inicio, sin cursor</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>&amp;Vistas</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Anchura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;ltura</translation>
    </message>
    <message>
        <source>&amp;Time (s)</source>
        <translation>&amp;Tiempo (s)</translation>
    </message>
    <message>
        <source>F&amp;rom (s)</source>
        <translation>&amp;Desde (s)</translation>
    </message>
    <message>
        <source>T&amp;o (s)</source>
        <translation>&amp;Hasta (s)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vídeo MP4</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>Vídeo WebM</translation>
    </message>
    <message>
        <source>Fra&amp;mes a second</source>
        <translation>Fotogra&amp;mas por segundo</translation>
    </message>
    <message>
        <source>%1 frames, playing for %2 s</source>
        <translation>%1 fotogramas, que duran %2 s</translation>
    </message>
</context>
<context>
    <name>llab::ProblemBar</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>And %1 more, marked in the Model and Text panes.</source>
        <translation>Y %1 más, marcados en los paneles Modelo y Texto.</translation>
    </message>
    <message>
        <source>The last good model is still shown.</source>
        <translation>Se sigue mostrando el último modelo válido.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
</context>
<context>
    <name>llab::QuestionPane</name>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not right.</source>
        <translation>No es correcto.</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Responder a una pregunta</translation>
    </message>
    <message>
        <source>Trying it with other values…</source>
        <translation>Probando con otros valores…</translation>
    </message>
    <message>
        <source>Answer for the sliders as you got them, and then choose *Class ▸ Hand In*.</source>
        <translation>Responda para los deslizadores tal como los recibió, y elija luego *Clase ▸ Entregar*.</translation>
    </message>
    <message>
        <source>Your own values are: %1.</source>
        <translation>Sus valores propios son: %1.</translation>
    </message>
    <message>
        <source>(points: %1)</source>
        <translation>(puntos: %1)</translation>
    </message>
</context>
<context>
    <name>llab::Recovery</name>
    <message>
        <source>Unsaved work would not survive a crash. %1</source>
        <translation>El trabajo sin guardar no sobreviviría a un fallo. %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Lagrange Lab did not close properly, and “%1” had unsaved changes from %2.</source>
        <translation>Lagrange Lab no se cerró correctamente, y «%1» tenía cambios sin guardar del %2.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>Preguntar más &amp;tarde</translation>
    </message>
</context>
<context>
    <name>llab::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Save as &amp;PDF…</source>
        <translation>Guardar como &amp;PDF…</translation>
    </message>
    <message>
        <source>Save as &amp;HTML…</source>
        <translation>Guardar como &amp;HTML…</translation>
    </message>
    <message>
        <source>Write the report</source>
        <translation>Escribir el informe</translation>
    </message>
    <message>
        <source>Setting the equations…</source>
        <translation>Componiendo las ecuaciones…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Figures and Tables</source>
        <translation>Figuras y tablas</translation>
    </message>
    <message>
        <source>Names, Date and Paper</source>
        <translation>Nombres, fecha y papel</translation>
    </message>
    <message>
        <source>the day on which it is saved</source>
        <translation>el día en que se guarda</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>Figura: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Your own caption</source>
        <translation>Su propia leyenda</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
</context>
<context>
    <name>llab::ResultTable</name>
    <message>
        <source>%1, which is 0 within the error of the computation</source>
        <translation>%1, que es 0 dentro del error del cálculo</translation>
    </message>
</context>
<context>
    <name>llab::ResultsPane</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Add a Result</source>
        <translation>Añadir un resultado</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>A result is one number for the whole run: a period, a height, the time at which something happens.</source>
        <translation>Un resultado es un número para toda la simulación: un periodo, una altura, el instante en que ocurre algo.</translation>
    </message>
    <message>
        <source>Period of %1</source>
        <translation>Periodo de %1</translation>
    </message>
    <message>
        <source>Highest %1</source>
        <translation>Máximo de %1</translation>
    </message>
    <message>
        <source>As Formulas</source>
        <translation>Como fórmulas</translation>
    </message>
    <message>
        <source>Show the answers in symbols, under the equations</source>
        <translation>Muestra las soluciones con símbolos, bajo las ecuaciones</translation>
    </message>
</context>
<context>
    <name>llab::RichDocument</name>
    <message>
        <source>Plot it</source>
        <translation>Graficar</translation>
    </message>
    <message>
        <source>[image]</source>
        <translation>[imagen]</translation>
    </message>
</context>
<context>
    <name>llab::RunTable</name>
    <message>
        <source>no value</source>
        <translation>ningún valor</translation>
    </message>
</context>
<context>
    <name>llab::SceneBar</name>
    <message>
        <source>The World</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Marco %1</translation>
    </message>
    <message>
        <source>What the scene shows</source>
        <translation>Lo que muestra la escena</translation>
    </message>
    <message>
        <source>S&amp;how in the Scene</source>
        <translation>&amp;Mostrar en la escena</translation>
    </message>
    <message>
        <source>&amp;Velocity</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>&amp;Acceleration</source>
        <translation>&amp;Aceleración</translation>
    </message>
    <message>
        <source>&amp;Momentum</source>
        <translation>Momento &amp;lineal</translation>
    </message>
    <message>
        <source>&amp;Centre of Mass</source>
        <translation>&amp;Centro de masas</translation>
    </message>
    <message>
        <source>&amp;Strobe Picture</source>
        <translation>Imagen &amp;estroboscópica</translation>
    </message>
    <message>
        <source>&amp;Frames</source>
        <translation>&amp;Marcos</translation>
    </message>
    <message>
        <source>&amp;Grid and Shadows</source>
        <translation>Cuadrícula y &amp;sombras</translation>
    </message>
    <message>
        <source>&amp;Measure With</source>
        <translation>Me&amp;dir con</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Regla</translation>
    </message>
    <message>
        <source>&amp;Protractor</source>
        <translation>&amp;Transportador</translation>
    </message>
    <message>
        <source>&amp;Stopwatch</source>
        <translation>&amp;Cronómetro</translation>
    </message>
    <message>
        <source>&amp;Watch From</source>
        <translation>O&amp;bservar desde</translation>
    </message>
    <message>
        <source>&amp;Turning With It</source>
        <translation>&amp;Girando con él</translation>
    </message>
    <message>
        <source>&amp;Centrifugal and Coriolis Arrows</source>
        <translation>Flechas &amp;centrífuga y de Coriolis</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Cambiar la escena</translation>
    </message>
    <message>
        <source>The Origin, Turning With %1</source>
        <translation>El origen, girando con %1</translation>
    </message>
    <message>
        <source>F&amp;orces</source>
        <translation>&amp;Fuerzas</translation>
    </message>
    <message>
        <source>A&amp;ngular Velocity and Momentum</source>
        <translation>Velocidad y momento an&amp;gulares</translation>
    </message>
    <message>
        <source>&amp;Ellipsoid of Inertia</source>
        <translation>E&amp;lipsoide de inercia</translation>
    </message>
    <message>
        <source>Watching From: %1</source>
        <translation>Observando desde: %1</translation>
    </message>
</context>
<context>
    <name>llab::ScenePane</name>
    <message>
        <source>The scene is painted without OpenGL, as you chose.</source>
        <translation>La escena se dibuja sin OpenGL, como usted eligió.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available, so the scene is painted without it.</source>
        <translation>OpenGL 3.3 no está disponible, así que la escena se dibuja sin él.</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Drag a body</source>
        <translation>Arrastrar un cuerpo</translation>
    </message>
    <message>
        <source>This copy was built without Qt3D, so the scene is painted without OpenGL.</source>
        <translation>Esta copia se compiló sin Qt3D, así que la escena se dibuja sin OpenGL.</translation>
    </message>
    <message>
        <source>Move a tool</source>
        <translation>Mover una herramienta</translation>
    </message>
    <message>
        <source>Press the stopwatch</source>
        <translation>Pulsar el cronómetro</translation>
    </message>
    <message>
        <source>Click to reset</source>
        <translation>Clic para poner a cero</translation>
    </message>
    <message>
        <source>Click to stop</source>
        <translation>Clic para detener</translation>
    </message>
    <message>
        <source>Click to start</source>
        <translation>Clic para iniciar</translation>
    </message>
    <message>
        <source>Turn a body</source>
        <translation>Girar un cuerpo</translation>
    </message>
</context>
<context>
    <name>llab::SearchPane</name>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>miss (m)</source>
        <translation>desvío (m)</translation>
    </message>
    <message>
        <source>Iterates</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>This race has no cycloid, and so no constants to find.</source>
        <translation>Esta carrera no tiene cicloide, así que no hay constantes que hallar.</translation>
    </message>
    <message>
        <source>first guess</source>
        <translation>primera estimación</translation>
    </message>
</context>
<context>
    <name>llab::SectionEditor</name>
    <message>
        <source>%1 (appendix)</source>
        <translation>%1 (apéndice)</translation>
    </message>
    <message>
        <source>In the appendi&amp;x</source>
        <translation>En el apén&amp;dice</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Untick a section to leave it out. One with nothing in it is left out anyway.</source>
        <translation>Desmarque una sección para omitirla. Una que esté vacía se omite de todos modos.</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Su texto</translation>
    </message>
    <message>
        <source>H&amp;eading</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Refer to a &amp;Figure or Table</source>
        <translation>Citar una &amp;figura o tabla</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>Figura: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>The program fills this section. Anything that you write here comes first.</source>
        <translation>El programa rellena esta sección. Lo que escriba aquí va primero.</translation>
    </message>
    <message>
        <source>In your own words. Markdown works, and formulas stand between dollar signs: $T = 2 pi sqrt(L/g)$</source>
        <translation>Con sus propias palabras. Admite Markdown, y las fórmulas van entre signos de dólar: $T = 2 pi sqrt(L/g)$</translation>
    </message>
</context>
<context>
    <name>llab::Session</name>
    <message>
        <source>The run has more rows than can be kept at once, so the results come only when it has been played to its end. Choose a shorter duration, or a longer time between samples.</source>
        <translation>La simulación tiene más filas de las que caben a la vez, así que los resultados llegan solo al reproducirla hasta el final. Elija una duración menor o más tiempo entre muestras.</translation>
    </message>
</context>
<context>
    <name>llab::SolveDialog</name>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Save the &amp;Plot…</source>
        <translation>&amp;Guardar la gráfica…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Solve for %1</source>
        <translation>Resolver para %1</translation>
    </message>
    <message>
        <source>A&amp;nother Unknown</source>
        <translation>Otra &amp;incógnita</translation>
    </message>
    <message>
        <source>One Fe&amp;wer</source>
        <translation>Una &amp;menos</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallado</translation>
    </message>
    <message>
        <source>Type your goal, and press Solve.</source>
        <translation>Escriba su objetivo y pulse Resolver.</translation>
    </message>
</context>
<context>
    <name>llab::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ninguno aún</translation>
    </message>
    <message>
        <source>Search the lessons: incline, Atwood, orbit…</source>
        <translation>Buscar lecciones: plano inclinado, Atwood, órbita…</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Draw a system, or write down its energies. See the equations, and watch it move.</source>
        <translation>Dibuje un sistema, o escriba sus energías. Vea las ecuaciones y cómo se mueve.</translation>
    </message>
</context>
<context>
    <name>llab::TableDialog</name>
    <message>
        <source>Export a Table</source>
        <translation>Exportar una tabla</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Commas, and decimal points: 1.5,2</source>
        <translation>Comas, y puntos decimales: 1.5,2</translation>
    </message>
    <message>
        <source>Semicolons, and decimal commas: 1,5;2</source>
        <translation>Punto y coma, y comas decimales: 1,5;2</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Tick &amp;All or None</source>
        <translation>Marcar &amp;todas o ninguna</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>llab::TableEditor</name>
    <message>
        <source>Row %1 needs two values, with a semicolon between them.</source>
        <translation>La fila %1 necesita dos valores, separados por punto y coma.</translation>
    </message>
    <message>
        <source>The table&apos;s rows</source>
        <translation>Las filas de la tabla</translation>
    </message>
    <message>
        <source>Paste from a Spreadsheet</source>
        <translation>Pegar de una hoja de cálculo</translation>
    </message>
    <message>
        <source>Take a Measurement</source>
        <translation>Tomar una medición</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>Copy two columns: first x, and then y.</source>
        <translation>Copie dos columnas: primero x y luego y.</translation>
    </message>
    <message>
        <source>First import one, by File ▸ Import Measurements</source>
        <translation>Importe una primero, con Archivo ▸ Importar mediciones</translation>
    </message>
    <message>
        <source>A table has at most %1 points, so one in %2 was taken.</source>
        <translation>Una tabla tiene como máximo %1 puntos, así que se tomó uno de cada %2.</translation>
    </message>
</context>
<context>
    <name>llab::TableGraph</name>
    <message>
        <source>The table&apos;s graph</source>
        <translation>La gráfica de la tabla</translation>
    </message>
    <message>
        <source>Drag a point. A double click adds one, or removes it.</source>
        <translation>Arrastre un punto. Un doble clic añade uno o lo quita.</translation>
    </message>
</context>
<context>
    <name>llab::TablePane</name>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
</context>
<context>
    <name>llab::TemplateDialog</name>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Plantillas</translation>
    </message>
</context>
<context>
    <name>llab::TextPane</name>
    <message>
        <source>Project text</source>
        <translation>Texto del proyecto</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
</context>
<context>
    <name>llab::TextTab</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Coincidencias: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>llab::Tour</name>
    <message>
        <source>End the Tour</source>
        <translation>Terminar el recorrido</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Slope&lt;/b&gt; in the palette, and click on the floor.</source>
        <translation>Elija &lt;b&gt;Rampa&lt;/b&gt; en la paleta, y haga clic en el suelo.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Block&lt;/b&gt;, and click on the slope. Its equation appears below.</source>
        <translation>Elija &lt;b&gt;Bloque&lt;/b&gt;, y haga clic en la rampa. Su ecuación aparece abajo.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Pulley&lt;/b&gt;, and click at the top of the slope.</source>
        <translation>Elija &lt;b&gt;Polea&lt;/b&gt;, y haga clic en lo alto de la rampa.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Block&lt;/b&gt; again, and click in the air below the pulley.</source>
        <translation>Elija otra vez &lt;b&gt;Bloque&lt;/b&gt;, y haga clic en el aire bajo la polea.</translation>
    </message>
    <message>
        <source>Choose &lt;b&gt;Rope&lt;/b&gt;. Click on the first block, on the pulley, and on the second block.</source>
        <translation>Elija &lt;b&gt;Cuerda&lt;/b&gt;. Haga clic en el primer bloque, en la polea y en el segundo bloque.</translation>
    </message>
    <message>
        <source>Right-click a block, and choose &lt;b&gt;Find… ▸ Its acceleration at the start&lt;/b&gt;.</source>
        <translation>Haga clic derecho en un bloque, y elija &lt;b&gt;Hallar… ▸ Su aceleración al inicio&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That is the answer. &lt;b&gt;As Formulas&lt;/b&gt; gives it in symbols. Click any label to type the book&apos;s number, and press Space to watch.</source>
        <translation>Esa es la solución. &lt;b&gt;Como fórmulas&lt;/b&gt; la da con símbolos. Haga clic en un rótulo para escribir el número del libro, y pulse Espacio para verlo.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Paso %1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>llab::TransportBar</name>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>&amp;Rewind</source>
        <translation>Re&amp;bobinar</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso a&amp;trás</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso a&amp;delante</translation>
    </message>
    <message>
        <source>&amp;Next Impact</source>
        <translation>Choque &amp;siguiente</translation>
    </message>
    <message>
        <source>Previous &amp;Impact</source>
        <translation>Choque &amp;anterior</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>&amp;Go On Past the Duration</source>
        <translation>Se&amp;guir más allá de la duración</translation>
    </message>
    <message>
        <source>&amp;Stop Computing</source>
        <translation>Detener el &amp;cálculo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed, against the one that the project sets</source>
        <translation>Velocidad, respecto a la que fija el proyecto</translation>
    </message>
    <message>
        <source>Sp&amp;eed</source>
        <translation>&amp;Velocidad</translation>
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
        <translation>Calculando las fórmulas…</translation>
    </message>
    <message>
        <source>Take &amp;Back</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Try a Limit</source>
        <translation>Probar un límite</translation>
    </message>
    <message>
        <source>Choose an answer, or type a formula of your own.</source>
        <translation>Elija una solución, o escriba una fórmula propia.</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Let grow to ∞</source>
        <translation>Hacer tender a ∞</translation>
    </message>
    <message>
        <source>Solve for</source>
        <translation>Despejar</translation>
    </message>
    <message>
        <source>Take its time derivative</source>
        <translation>Derivar respecto del tiempo</translation>
    </message>
    <message>
        <source>Take its Poisson bracket with</source>
        <translation>Corchete de Poisson con</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Formula:</source>
        <translation>&amp;Fórmula:</translation>
    </message>
    <message>
        <source>so that it equals</source>
        <translation>para que sea igual a</translation>
    </message>
    <message>
        <source>a formula</source>
        <translation>una fórmula</translation>
    </message>
    <message>
        <source>0, or a formula</source>
        <translation>0, o una fórmula</translation>
    </message>
    <message>
        <source>Use energy conservation to replace</source>
        <translation>Usar la conservación de la energía para sustituir</translation>
    </message>
    <message>
        <source>Take as small</source>
        <translation>Tomar como pequeño</translation>
    </message>
    <message>
        <source>Find its highest or lowest over</source>
        <translation>Buscar su máximo o mínimo respecto a</translation>
    </message>
    <message>
        <source>and keep its powers up to</source>
        <translation>y conservar sus potencias hasta</translation>
    </message>
</context>
<context>
    <name>llab::ValueRow</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>its rate</source>
        <translation>su derivada</translation>
    </message>
    <message>
        <source>its momentum</source>
        <translation>su momento</translation>
    </message>
</context>
</TS>
