#pragma once

#include "tests/support/suite.h"

namespace llab::testing {

class AidsTest : public QObject {
    Q_OBJECT

private slots:
    static void aTurningObserverSeesFictitiousForces();
    static void anObserverMayTurnAboutAnyAxis();
    static void theCentreOfMassOfAFreePairMovesEvenly();
    static void everyButtonIsAnEditThatUndoes();
    static void toolsMeasure();
    static void aBodyThatIsWatchedStandsStill();
    static void aLessonOpensAlikeAfterAnyOther();
    static void aChartBehindATabCatchesUp();
    static void anEventShowsRoundingAsZero();
    static void aPeriodIsOneClickAway();
    static void degreesGetAHint();
    static void searchKnowsAStudentsWords();
    static void aClosedViewLeavesNothing();
};

class AnalysisPaneTest : public QObject {
    Q_OBJECT

private slots:
    static void isAddedFromTheMenuAndExported();
    static void isAddedWhileTheRunIsOfAnEarlierText();
    static void itsFormSpeaksOfItsKind();
    static void playsAModeOfAFamily();
    static void labelsSayQuantitiesInWords();
    static void aClickOpensARunAndZoomingRecomputes();
    static void aClickAddsAnOrbitAndWorkCanBeCancelled();
};

class AnswersPaneTest : public QObject {
    Q_OBJECT

private slots:
    static void showsAndCopiesTheAnswersOfThePresentCase();
    static void triesALimitAndTakesItBack();
    static void checksAForceAndMarksAQuestion();
    static void exportsPythonAndReportsTheFormulas();
};

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    static void aChartHasAMenu();
    static void spacePressesAButtonThatHasTheKeys();
    static void theTourIsFoundAndLeadsToAnAnswer();
    static void aGestureIsOneStepAndKeepsComments();
    static void handlesResizeAndTurn();
    static void copiesBetweenWindowsAndDeletes();
    static void aMistakeLeavesTheRestEditable();
    static void startsFromHere();
    static void worksByKeyboard();
    static void tracesAPictureWithoutSavingIt();
    static void aClosedDrawingLeavesNoFormBehind();
};

class DrawnProblemsTest : public QObject {
    Q_OBJECT

private slots:
    static void drawsAPendulum();
    static void drawsABlockOnASlopeTiedOverAPulley();
    static void drawsThreeBlocksOnTwoPulleys();
    static void drawsACartWithASpringAndAPendulum();
    static void drawsASpringAlongASlope();
    static void drawsAMovablePulley();
    static void drawsALadder();
    static void drawsALoop();
    static void findsEachTensionOverAHeavyPulley();
    static void drawsAFourBarLinkage();
    static void drawsAThrowAndFindsItsRange();
    static void letsADiscRoll();
    static void drawsOnCurves();
    static void drawsCollisions();
    static void drawsALiftALauncherAndADome();
};

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    static void presetsComeFromLinksAndTheMenu();
    static void anAnswerFollowsTheSlidersIntoTheReport();
    static void presentsWithLargeTypeAndThickLines();
    static void theGalleryAndTheManualCanBeSearched();
    static void aboutShowsTheLicenceAndTheNotices();
    static void everyControlHasANameAndEveryPaneTakesTheKeys();
    static void noFieldTakesTheKeysWhenALessonOpens();
    static void aNewProjectTakesTheKeysInItsFirstField();
    static void everyTabCanBeClicked();
    static void closedAnalysesLeaveNothingInTheLayout();
    static void coloursCanBeDarkAndTheSystemsAgain();
    static void anotherLanguageKeepsThe3dView();
    static void anotherLanguageKeepsTheWorkAndTheFiles();
    static void translationsKeepPlaceholdersFormulasAndLinks();
};

class ClassMenuTest : public QObject {
    Q_OBJECT

private slots:
    static void aWholeRoundGoesThroughTheWindow();
    static void notesKeepTheirEmphasisNumbersAndCode();
    static void aLockFromAnotherComputerExpires();
};

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    static void everyLessonInEveryFormat_data();
    static void everyLessonInEveryFormat();
    static void aZoomedChartStaysInsideItsAxes();
    static void usersTextStaysText();
    static void longEquationsWrap();
    static void theCommandNeedsNoDisplayAndHarmsNoFile();
};

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    static void buildsTheSpringPendulumFromNothing();
    static void aSliderFitsTheValueTypedInAForm();
    static void pastesLatexAndATableInOneStepEach();
    static void anAddedFormulaTakesTheKeys();
    static void aFormBehindAnotherPaneCatchesUp();
    static void aFieldCompletesAndPointsAtAMistake();
    static void anyEditsUndoByteForByte();
    static void theTextIsColouredSearchedAndMarked();
    static void followsTheFileOnDisk();
    static void unsavedWorkIsOfferedAgain();
    static void checksMyAnswer();
};

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    static void findsTheMassThatStaysStill();
    static void resultsFollowTheSlidersAndAreMarked();
};

class MeasuringTest : public QObject {
    Q_OBJECT

private slots:
    static void suggestsAColumnThatVariesAndAFormulaInItsUnit();
    static void importsComparesFitsAndReports();
    static void aWrongGuessCanBeCorrected();
    static void aLongTableIsThinnedAndKeptOutOfTheText();
};

class PartsPaneTest : public QObject {
    Q_OBJECT

private slots:
    static void aClickPicksTheFreeBody();
    static void aDraggedBobKeepsItsRod();
    static void aLinksEndsAreChosenInItsForm();
    static void turningIntoFormulasUndoes();
    static void theReportHasTheFreeBodies();
    static void theFigureOfCoordinatesOutlivesItsRun();
};

class RampLabTest : public QObject {
    Q_OBJECT

private slots:
    static void dragsAnEndAndExportsTheReport();
    static void addsRenamesAndRemovesAPath();
};

class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    static void neitherCrashesNorHangsNorGrows();
    static void anyDrawingUndoes();
};

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    static void isWrittenInTheWindow();
    static void formulasKeepTheirNumbersAndCanBeSearched();
    static void theCoreLabsHaveNoNearlyEmptyPage();
};

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    static void showsTheBallWhereTheNumbersPutIt();
    static void draggingABodySetsItsStart();
    static void draggingAFreeBodyTurnsIt();
    static void aCountRebuildsTheScene();
    static void aTrailOutlastsItsRun();
    static void groundsEndAtOneAnother();
    static void aFileWithNoSceneGetsOne();
    static void drawsForcesFlashesAndFramesAndFollows();
    static void chartsJoinAJumpOnlyByARiser();
    static void thinningKeepsTheExtremes();
    static void aChartReadsOutAndSeeks();
    static void aLabelShowsNoRoundingError();
    static void anAnimationKeepsItsRateAndBecomesAVideo();
};

class TrustTest : public QObject {
    Q_OBJECT

private slots:
    static void aSaveOnAFullDiskLosesNothing();
    static void theBalanceIsInTheStatusBarTheBarsAndTheReport();
    static void timeSteppingIsOwnedUpTo();
    static void chaosIsBelievedOnlyForAWhile();
    static void aFormulaIsMarkedAtOtherValues();
};

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    static void opensEditsUndoesPlaysSavesReopensAndExports();
    static void aSliderDragIsOneStepAndLeavesAGhost();
    static void keepsTheLastGoodModel();
    static void asksBeforeLosingChanges();
    static void typingKeepsLineEndsAndTheMark();
    static void changesTwinsMethodsAndCharts();
    static void stepsThroughImpacts();
    static void goesOnPastTheDurationInBoundedMemory();
    static void fitsASmallScaledScreen();
    static void aStiffRunCanBeStopped();
    static void derivesCopiesAndPlotsWhatIsConserved();
};

} // namespace llab::testing
