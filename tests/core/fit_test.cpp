#include "tests/core/tests.h"

#include "core/measure/fit.h"
#include "tests/support/program.h"
#include "tests/support/simulate.h"
#include "tests/support/zipped.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <random>

namespace llab::testing {
namespace {

constexpr const char* looseSpring = R"toml(
parameters = { k = 9, m = 1, c = 0.1, unused = 1 }
coordinates = { x = 0.8 }
accelerations = { x = "(-k x - c x')/m" }
)toml";

/// The closed form for k = 9 and c = 0.4, from x = 1 at rest, with noise.
Dataset noisySpring(unsigned seed) {
    std::mt19937 random(seed);
    std::normal_distribution noise(0.0, 0.01);
    const double omega = std::sqrt(9 - 0.04);
    Dataset dataset;
    for (int i = 0; i < 300; ++i) {
        const double t = dataset.times.emplace_back(0.05 * i + 0.01 * (i % 3));
        dataset.values.push_back(std::exp(-0.2 * t) * (std::cos(omega * t) + 0.2 / omega * std::sin(omega * t)) +
                                 noise(random));
    }
    return dataset;
}

Fit fitted(const QString& text, const Dataset& dataset, const QStringList& names) {
    std::vector<Named> free;
    for (const QString& name : names)
        free.push_back({name});
    return fitTo(*buildExperiment(readProject(text)), {{dataset, parseFormula("x")}}, free, [](double) { return true; })
        .value_or(Fit());
}

} // namespace

void FitTest::layoutsGiveTheSameNumbers() {
    const char* const vernier = "Vernier Format 2\nswing.cmbl 1/2/2024 10:11:12 .\nRun 1\n"
                                "Time\tPosition\nt\tx\ns\tm\n\n0\t1.5\n0.5\t-2\n1\t0.03\n";
    const char* const remarked = "Lab 3,2024,5\n,,,\n,x [m],,Time [ms],remark\n,1.5,,0,\"let go,\nby hand\"\n"
                                 ",,,,\n,-2,,500,\n,0.03,,1000,end\n,,,mean,\n";
    for (const char* text : {
             "t,x\n0,1.5\n0.5,-2\n1,3e-2",
             "mass_A\r\nt\tx\t\r\n0\t1,5\t\r\n0,25\t\t\r\n0,5\t−2\t\r\n1\t0,03\t\r\n",
             "\"Time (s)\";\"x (m)\"\n0,0E0;1,5E0\n2E-1;NaN\n5,0E-1;-2\n1;3,0E-2\n",
             "\"Latest: Time (s)\",\"Latest: x (m)\"\r0,\"1,5\"\r0.5,-2\r1,\"0,03\"\r",
             vernier,
             remarked,
             "Run 1: Time (s),Run 1: y,Run 2: Time (s),Run 2: x\n0,7,0,1.5\n2,7,0.5,-2\n4,7,1,0.03\n6,7,,\n",
             "Time (s),x (m),y (m)\n0,NaN,NaN\n0,1.5,7\n0.5,-2,NaN\n1,0.03,7\n",
             "Time (s) Run #1,y (m) Run #1,Time (s) Run #14,x (m) Run #14\n0,7,0,1.5\n2,7,0.5,-2\n4,7,1,0.03\n",
             "x (m) Lauf Nr. 2;Zeit (ms) Lauf Nr. 2;Zeit (s) Lauf Nr. 1\n1,5;0;3\n-2;500;4\n0,03;1000;5\n",
             "Frame,Zeit (s),x\n1,0,1.5\n2,0.5,-2\n3,1,0.03\n",
             "n;x en m;Tiempo en milisegundos\n1;1,5;0\n2;-2;500\n3;0,03;1000\n",
             "time_msec,x\n0,1.5\n500,-2\n1000,0.03\n",
             "T (K),x,Dauer [Sek.]\n293,1.5,0\n294,-2,0.5\n295,0.03,1\n",
             "t1,y,t2,x\n0,7,0,1.5\n2,7,0.5,-2\n4,7,1,0.03\n",
             "# t   x\n0   1.5\n0.5  -2\n  1 0.03\n",
         }) {
        std::vector<Diagnostic> warnings;
        const Dataset dataset = datasetOf(readMeasurements(text, "data"), "x", warnings);
        QVERIFY2(dataset.times == (std::vector{0.0, 0.5, 1.0}) && dataset.values == (std::vector{1.5, -2.0, 0.03}),
                 text);
        QVERIFY2(std::ranges::none_of(warnings, [](const Diagnostic& one) { return one.message.contains("text"); }),
                 text);
    }
}

void FitTest::whatIsAmbiguousIsRefused() {
    for (const auto& [text, cause] : {std::pair{"t,x\n0,0,1,5\n0,5,2,5\n1,0,3,5\n", "decimal"},
                                      {"t;x\n0;1,234\n1;999.5\n2;3\n", "decimal sign is not clear"},
                                      {"t,x,x\n0,1,2\n1,2,3\n", "Several columns"},
                                      {"t,x\n0,1\n1,2\n2,3\nt,x\n0,1\n", "goes back on line 6"},
                                      {"t,y\n0,1\n1,2\n", "“y”"},
                                      {"t (s) x (m)\n0 1\n1 2\n", "do not match the columns"},
                                      {"t,x\n0 s,1\n1 s,2\n2 s,3", "A unit belongs in the header"},
                                      {"Frame,x\n1,1\n2,2\n", "--time,"},
                                      {"time,elapsed (s),x\n1700,0,1\n1701,1,2\n", "--time,"},
                                      {"y,t1,x,t2\n1,0,1,0\n2,1,2,3\n", "--time,"},
                                      {"t (ticks),x\n0,1\n1,2\n", "--time-unit"},
                                      {"t (\uFFFDs),x\n0,1\n1,2\n", "--time-unit"},
                                      {"time_frames,x\n0,1\n1,2\n", "--time-unit"},
                                      {"nothing here", "No table"}}) {
        QString message;
        try {
            std::vector<Diagnostic> warnings;
            datasetOf(readMeasurements(text, "data"), "x", warnings);
        } catch (const Fault& fault) {
            message = fault.diagnostic().message;
        }
        QVERIFY2(message.contains(cause), qPrintable(text + message));
    }
}

void FitTest::flagsSettleDoubtsAndArchivesAreCapped() {
    const QTemporaryDir folder;
    const QString project = folder.filePath("fall.llab");
    writeFile(project, "parameters = { g = 5 }\ncoordinates = { x = 0 }\naccelerations = { x = \"g\" }\n");
    const auto fit = [&](const QString& file, const QStringList& flags = {}) {
        return Invocation(QStringList{"fit", project, folder.filePath(file), "--match", "x=x", "--free", "g"} + flags);
    };
    QVERIFY(writeZip(folder.filePath("two.zip"),
                     {{"a.csv", "t,x\n1,1\n2,4\n3,9"}, {"b.csv", "n,stamp,x\n1,1000,2\n2,2000,8\n3,3000,18"}}));
    QVERIFY(fit("two.zip").errors.contains("--table: a.csv, b.csv"));
    VERIFY_NEAR(
        Table(fit("two.zip", {"--table", "b.csv", "--time", "stamp", "--time-unit", "ms"}).out).column("value").at(0),
        4, 1e-9);
    QVERIFY(writeZip(folder.filePath("big.zip"), {{"a.csv", QByteArray(201'000'000, '0')}}));
    QVERIFY(fit("big.zip").errors.contains("unpacks to more"));
    for (const auto& [file, bytes, cause] : {std::tuple{"cut.xlsx", "PK\3\4 and no more", "damaged"},
                                             {"cut.xls", "\xD0\xCF\x11\xE0 and no more", "damaged"},
                                             {"a.trk", "", "Tracker"},
                                             {"a.CMBL", "", "Logger Pro"},
                                             {"a.cap", "", "Capstone"}}) {
        writeFile(folder.filePath(file), bytes);
        QVERIFY2(fit(file).errors.contains(cause), file);
    }
    // FreeXL 1.0.6 crashes on this one.
    QVERIFY(QFile::copy(LLAB_SOURCE_DIR "/tests/cases/lab-files/damaged.xls", folder.filePath("damaged.xls")));
    QVERIFY(fit("damaged.xls").errors.contains("damaged, or has a password"));
}

void FitTest::convergesFromFarWithHonestErrors() {
    constexpr int seeds = 20;
    double squares = 0;
    for (int seed = 0; seed < seeds; ++seed) { // the first frequency is half or twice the true one
        const Fit fit = fitted(QString(looseSpring).replace("k = 9", seed % 2 == 0 ? "k = 2.25" : "k = 36"),
                               noisySpring(seed), {"k", "c", "x"});
        QVERIFY(fit.warnings.empty());
        for (std::size_t i = 0; const double truth : {9.0, 0.4, 1.0}) {
            const Fit::Value& found = fit.values.at(i++);
            squares += std::pow((found.value - truth) / found.error, 2);
        }
    }
    VERIFY_NEAR(squares / (3 * seeds), 1, 0.5);
}

void FitTest::convergesOnLateDataAndKeepsTheGuessedSign() {
    std::mt19937 random(qEnvironmentVariableIntValue("LLAB_SEED"));
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (int trial = 0; trial < 12; ++trial) {
        const double omega = between(2, 15);
        const double amplitude = between(-2, 2);
        const double firstPhase = between(0, 9);
        Dataset dataset;
        for (int i = 0; i < 200; ++i) {
            dataset.times.push_back((firstPhase + 0.3 * i) / omega);
            dataset.values.push_back(amplitude * std::cos(firstPhase + 0.3 * i));
        }
        const QString text = QString(R"toml(
            parameters = { w = %1, c = 0.1 }
            coordinates = { x = 0.1 }
            accelerations = { x = "-w^2 x - c x'" }
        )toml")
                                 .arg(omega * std::exp2(between(-1, 1)));
        const Fit fit = fitted(text, dataset, {"w", "c", "x"});
        VERIFY_NEAR(fit.values.at(0).value, omega, 1e-7);
        VERIFY_NEAR(fit.values.at(2).value, amplitude, 1e-7);
    }
}

void FitTest::saysWhatCannotBeKnown() {
    const Fit tied = fitted(looseSpring, noisySpring(1), {"k", "m", "c", "x"});
    QVERIFY(tied.warnings.at(0).message.startsWith("k, m, c cannot be told apart"));
    QVERIFY(std::isnan(tied.values[0].error) && tied.values[3].error > 0);
    QVERIFY(fitted(looseSpring, noisySpring(1), {"c", "unused"})
                .warnings.at(0)
                .message.contains("do not depend on unused"));
    QVERIFY(fitted(QString(looseSpring).replace("k = 9", "k = 90"), noisySpring(1), {"c"})
                .warnings.back()
                .message.startsWith("The fit fails"));

    const QString chaotic = "coordinates = { x = 0.2 }\naccelerations = { x = \"-x'/2 - sin(x) + 1.5 cos(2 t/3)\" "
                            "}\nrun = { duration = 150, sample = 1 }";
    Dataset dataset;
    for (const std::vector<double>& row : simulate(readProject(chaotic)).rows) {
        dataset.times.push_back(row[0]);
        dataset.values.push_back(row[1]);
    }
    QVERIFY(fitted(chaotic, dataset, {"x"}).warnings.at(0).message.contains("chaotic"));
}

void FitTest::theCommandReadsAFileAndCountsSkippedRows() {
    const QTemporaryDir folder;
    const QString project = folder.filePath("fall.llab");
    const QString data = folder.filePath("Messung ü.txt");
    writeFile(project, "parameters = { g = 5 }\ncoordinates = { y = 0 }\naccelerations = { y = \"g\" }");
    writeFile(data, QStringEncoder(QStringEncoder::Utf16,
                                   QStringEncoder::Flag::WriteBom)(u"t\tHöhe (m)\n0\t0\n1\t4,9\n1,5\t\n2\t19,6\n"));
    const Invocation run({"fit", project, data, "--match", "Höhe=y", "--free", "g"});
    VERIFY_NEAR(Table(run.out).column("value").at(0), 9.8, 1e-9);
    QVERIFY(run.errors.contains("1 of 4 rows are skipped"));
    QCOMPARE(Invocation({"fit", project, data, "--match", "Höhe=y", "--free", "g", "--csv", data}).status, 2);
}

} // namespace llab::testing
