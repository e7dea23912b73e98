#pragma once

#include "tests/support/suite.h"

namespace llab::testing {

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    static void aFailingMemberSpoilsNoOther();
    static void aSpringHasItsClosedForms();
    static void thePeriodDoublesWhereTaylorSays();
    static void nothingFlipsWithoutTheEnergy();
    static void addedOrbitsKeepTheEnergy();
    static void bodiesOnARopeHaveASection();
    static void aPortraitShowsBothWells();
    static void modesOfAChainAndOfARod();
    static void chaosEndsTheTrustInARun();
    static void mathieusFirstTongueHasItsEdges();
    static void shootingFindsTaylorsFirstDoubling();
    static void aStiffeningSpringJumpsTwice();
    static void stationaryCurvesAreTheKnownOnes();
    static void theHoopForksAndItsPicturesAgree();
    static void aPatchShrinksAsTheDampingSays();
    static void equilibriaOfPartsSpanTheSlider();
    static void eachNewKindWorksAndTurnsIntoAnyOther();
};

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    static void noLessonsFormulaFailsItsCheck();
    static void tidyingKeepsTheValue();
    static void aLongChainSaysThatItIsTooLong();
    static void conditionsAreInequalitiesOfTheParameters();
    static void anyFormOfAnAnswerIsRight();
    static void theLikelySlipIsNamed();
    static void questionsAskForFormulas();
    static void limitsAndRootsAreTheBooks();
    static void theRungeLenzVectorIsConserved();
    static void anOrbitsElementsAreThoseOfItsRun();
    static void aCurveHasItsEquationAndFirstIntegral();
    static void modesAndAxesComeWithTheirShapes();
    static void aConstantHamiltonianIsNotCalledTheEnergy();
    static void aNumberThatIsOnlyRoundingIsZero();
    static void aForceIsGivenByPlaceAndAPeriodWithItsNumber();
    static void thePythonScriptMovesAlike();
};

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    static void givesWhatTheFileExpects_data();
    static void givesWhatTheFileExpects();
};

class ClassworkTest : public QObject {
    Q_OBJECT

private slots:
    static void presetsDoNotDependOnTheirOrder();
    static void anOverlongAnswerIsNotMarked();
    static void zeroIsRightForARoundedZero();
    static void renamingReachesPresetsAndQuestions();
    static void mistakesWarnAndTheProjectStillRuns();
    static void answersAreMarkedAtThePresentValues();
    static void aFormulaMustHoldAtOtherValuesToo();
    static void onlyANumberLosesItsUnit();
    static void everyLessonsPresetsRunAndItsQuestionsHaveAnswers();
    static void rowsStandApartAndComeBackWhole();
    static void aValueIsRoundedLikeItsError();
    static void releasedFormatsOpenWhole();
};

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void printsTheTextbooksEquations();
    static void equationsParseBackAndHold();
    static void writesColumnsThatReadBackExactly();
    static void setsApplyInTurnAndBeforeTwins();
    static void exitsWithTheRightStatus();
    static void warnsOfCellsWithNoValue();
    static void soundModelsGetNoWarning();
};

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    static void commentsAreNoPartOfATable();
    static void renamingAnythingKeepsTheRun();
    static void renamingTellsNamesApart();
    static void everyNewEntryMakesSenseAndGoesWithoutATrace();
    static void aUnitWarningPointsAtItsTerm();
    static void checksAnAnswer();
    static void aNewSectionIsReadOnceADrivePeriod();
};

class EnsembleTest : public QObject {
    Q_OBJECT

private slots:
    static void lanesAgreeWithSingleRunsOnAnyThreads();
    static void lanesAgreeWithSingleRunsInEachLesson();
    static void lanesAgreeWithSingleRunsOnRandomForces();
    static void machineCodeGivesTheInterpretersBits();
    static void lanesTakeSinesOfAnyAngle();
    static void valuesFollowTheVariedOnesThatTheyAreMadeOf();
    static void exponentsCanBeCancelledWithinOneStretch();
    static void aThreadThatWaitsForRoomPassesACancelOn();
};

class FitTest : public QObject {
    Q_OBJECT

private slots:
    static void layoutsGiveTheSameNumbers();
    static void whatIsAmbiguousIsRefused();
    static void flagsSettleDoubtsAndArchivesAreCapped();
    static void convergesFromFarWithHonestErrors();
    static void convergesOnLateDataAndKeepsTheGuessedSign();
    static void saysWhatCannotBeKnown();
    static void theCommandReadsAFileAndCountsSkippedRows();
};

class FormulaTest : public QObject {
    Q_OBJECT

private slots:
    static void readsWhatPeopleType();
    static void refusesWithTheCause();
    static void pointsAtTheMistake();
    static void simplifiesAsATextbookDoes();
    static void printingAndSimplifyingKeepTheValue();
    static void derivativesAgreeWithDifferences();
    static void writesLatex();
};

class FrictionTest : public QObject {
    Q_OBJECT

private slots:
    static void neverAddsEnergyAndStaysWithinItsLimit();
    static void theJackComesToRestInARoughBox();
    static void theHomeworkLessonsFiguresHold();
    static void aGoalOutOfReachGivesTheNearestMiss();
};

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    static void convertsWhatIsPasted();
    static void badInputGetsItsPlaceAndCause();
    static void everyMistakeInATextIsFound();
    static void renamingReachesFamiliesAndVectors();
    static void aRelativisticHamiltonianHasItsClosedForm();
    static void aRocketObeysTsiolkovsky();
    static void anyFreeBodyKeepsItsAngularMomentum();
    static void aLongStringMovesAsItsModesSay();
    static void anIndexIsNotTakenForDegrees();
};

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    static void allAreListedAndRunClean();
    static void pendulums();
    static void pulleys();
    static void impacts();
    static void releases();
    static void friction();
};

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    static void agreeWithTheLessonsInFormulas();
    static void haveATextbooksEquations();
    static void aFreeBodyHasNewtonsEquations();
    static void turnIntoFormulasThatMoveAlike();
    static void areAddedAndRenamed();
    static void mistakesAreNamed_data();
    static void mistakesAreNamed();
    static void aCornerThatHasPiercedABarIsKeptOnItsOwnSide();
    static void barsThatLieFlushAgreeOnTheirSides();
    static void lessonsHaveTheirClosedForms();
};

class PhysicsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyFunctionsSeriesIntegratesExactly();
    static void eachMethodHasItsOrder();
    static void aFixedStepIsSplitAtASwitch();
    static void findsTheFirstOfCloseRoots();
    static void theJackStaysInItsBoxAndKeepsItsEnergy();
    static void twoHundredCoordinatesRun();
    static void interpolatesButNeverAcrossAJump();
    static void whatIsCalledConservedIs();
    static void namesStayTextInASpreadsheet();
};

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    static void namesTheLineKeyAndCause();
    static void refusesPastEachLimit();
    static void aLetterOutsideQuotationMarksIsNoBlank();
    static void keepsTheAuthorsOrder();
    static void editsTouchOnlyTheValue();
    static void typedTextStaysText();
    static void savesWholeOrNotAtAll();
};

class PromisesTest : public QObject {
    Q_OBJECT

private slots:
    static void releasedCommandsPrintTheSame_data();
    static void releasedCommandsPrintTheSame();
    static void theManualsExamplesRun_data();
    static void theManualsExamplesRun();
};

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    static void machineCodeGivesTheInterpretersBits();
    static void bandsGiveTheInterpretersSeries();
    static void aDrivenChainOfPendulumsMovesAlikeInBands();
    static void anEditKeepsLooseGroupsAndChangesNoNumber();
    static void machineCodeGivesTheInterpretersValues();
    static void aRunIsTheSameWheneverMachineCodeTakesOver();
    static void theSaddleSolveMeetsItsEquations();
    static void repeatedSupportsShareLikeSprings();
    static void complementarityMeetsItsConditions();
    static void aRoundConeOpposesTheSlip();
    static void theSignatureChangesWithTheSystemAlone();
    static void theBalanceFindsAWrongMotion();
    static void aPassNearAPoleKeepsTheEnergy();
    static void stiffRunsTakeFewSteps();
    static void timeSteppingIsLoggedWithItsError();
    static void aTestsOutcomeHidesNothing();
};

class StructureTest : public QObject {
    Q_OBJECT
private slots:
    static void largeSolvesAgreeWithTheDenseOne();
    static void manyPendulumsSwingAsJacobiSays();
    static void aLongChainMovesAsItDoesInAngles();
    static void goingBackGivesTheSameBitsForLittleWork_data();
    static void goingBackGivesTheSameBitsForLittleWork();
    static void aSurveyOutlivesLaterWork();
    static void theBlueprintRemembersWhereEachEntryCameFrom();
};

class GradingTest : public QObject {
    Q_OBJECT

private slots:
    static void threeHundredAreMarkedAsPlanned();
    static void oddHandInsGetRowsOfTheirOwn();
    static void theRecordOutlivesChanges();
    static void assigningAgainKeepsEditsAndTellsOfChanges();
    static void aDrawWithNoAnswerIsDrawnAgain();
    static void rostersComeAsSpreadsheetsSaveThem();
};

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    static void aFullDiskLeavesTheOldFileWhole_data();
    static void aFullDiskLeavesTheOldFileWhole();
    static void aFullStandardOutputIsAFault();
    static void longChainsNeedNoDeepStack();
};

class RampsTest : public QObject {
    Q_OBJECT

private slots:
    static void theIntegralsAgreeWithASimulatedBead();
    static void theStandardPathsHaveTheirClosedForms();
    static void anInfiniteSlopeLosesNoDigits();
    static void theFastestPathWithFrictionIsTheKnownOne();
    static void saysWhyABodyNeverArrives();
    static void theTableNeverDependsOnTheGuess();
    static void theLessonsFiguresHold();
};

} // namespace llab::testing
