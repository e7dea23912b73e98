#pragma once

#include <cstdint>

/// The stated limits. `docs/project-files.md` lists them for users.
namespace llab::limits {

constexpr std::int64_t fileBytes = 50'000'000;
constexpr std::int64_t textBytes = 2'000'000; ///< of a file, without the rows of its measurements
constexpr int formulaDepth = 100;             ///< brackets, powers and divisions inside one another
constexpr int definitionDepth = 1500;         ///< the same, followed through definitions and frames
constexpr int graphNodes = 4'000'000;
constexpr int coordinates = 2000;
constexpr int entries = 2000;           ///< in any one table or list
constexpr int repeats = 10'000;         ///< entries of one table or list, once its families are written out
constexpr int writtenNodes = 2'000'000; ///< of all formulas, once sums, functions and vectors are written out
constexpr int tablePoints = 1000;
constexpr int bodies = 600;
constexpr int corners = 200;           ///< of one polygon
constexpr unsigned contactsAtRest = 6; ///< an equilibrium is sought for each choice of those that are closed
constexpr int twins = 32;
constexpr int paths = 32;
constexpr int splinePoints = 100;
constexpr int charts = 24;
constexpr int reportSections = 50;
constexpr int analyses = 12;
constexpr int orbits = 100;
constexpr int presets = 100;
constexpr int questions = 100;
constexpr int choices = 12;
constexpr int answerLength = 20'000;
constexpr int measurements = 10;
constexpr int storedRows = 100'000; ///< in one measurement
constexpr int curves = 12;          ///< formulas in one chart
constexpr double samples = 1e8;
constexpr double fixedSteps = 1e10;
constexpr std::int64_t members = 100'000'000; ///< runs in one sweep
constexpr double memberRows = 1e6;
constexpr int measuredBytes = 200'000'000;
constexpr int unpackedBytes = 200'000'000; ///< of one archive
constexpr int archiveEntries = 20'000;
constexpr int students = 5000;
constexpr int drawSteps = 1'000'000;
constexpr int measuredColumns = 1000;
constexpr int measuredCells = 30'000'000;

} // namespace llab::limits
