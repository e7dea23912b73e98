// Each system is drawn in natural units X, U and T, and then given a length, a time and a mass from 10⁻⁹ to 10⁹.
#include "tests/stress/stress.h"

#include <QStringList>

namespace llab::testing {
namespace {

class SystemMaker {
public:
    explicit SystemMaker(unsigned seed) : dice_(seed), count_(1 + dice_.below(4)) {}

    RandomSystem make() {
        const bool isScaled = dice_.chance(0.6);
        text_ = "[parameters]\n";
        for (const char* scale : {"L", "S", "M"})
            text_ += QString("%1 = 1e%2\n").arg(scale).arg(isScaled ? dice_.below(19) - 9 : 0);
        text_ += "E = \"M L^2/S^2\"\n";
        addCoordinates();
        addDynamics();
        for (int c = 0, count = count_ > 1 && dice_.chance(0.35) ? 1 + dice_.below(count_ / 2) : 0; c < count; ++c)
            addConstraint(c);
        for (int c = 0, count = dice_.chance(0.45) ? 1 + dice_.below(3) : 0; c < count; ++c)
            addContact(c);
        text_ += "[outputs]\n" + outputs_ + "[run]\nduration = \"4 S\"\nsample = \"S/10\"\nstep = \"S/100\"\n";
        return {text_, isReversible_};
    }

private:
    QString any(const char* stem) { return stem + QString::number(dice_.below(count_)); }

    /// One of `forms`, with a draw for each mark: # a coefficient, @ one of either sign, X and U a place and a speed.
    QString drawn(const QStringList& forms) {
        QString text;
        for (const QChar mark : forms[dice_.below(static_cast<int>(forms.size()))]) {
            if (mark == '#' || mark == '@')
                text += mark == '#' ? dice_.number(0.3, 2) : dice_.number(-1, 1);
            else if (mark == 'X' || mark == 'U')
                text += any(mark == 'X' ? "x" : "u");
            else
                text += mark;
        }
        return text;
    }

    static QString atStart(QString formula) { return formula.replace('x', 'a').replace("(T", "(0"); }

    void addCoordinates() {
        QString coordinates = "[coordinates]\n";
        QString definitions = "[definitions]\nT = \"t/S\"\n";
        for (int i = 0; i < count_; ++i) {
            text_ += QString("a%1 = \"%2\"\n").arg(i).arg(dice_.chance(0.2) ? "0" : dice_.number(-1, 1));
            coordinates += QString("q%1 = { initial = \"a%1 L\", rate = \"%2 L/S\" }\n")
                               .arg(i)
                               .arg(dice_.chance(0.3) ? "0" : dice_.number(-1, 1));
            definitions += QString("x%1 = \"q%1/L\"\nu%1 = \"q%1' S/L\"\n").arg(i);
            outputs_ += QString("X%1 = \"x%1\"\nU%1 = \"u%1\"\n").arg(i);
        }
        text_ += coordinates + definitions;
    }

    void addDynamics() {
        QStringList kinetic;
        QStringList potential;
        for (int i = 0; i < count_; ++i) {
            kinetic << drawn({"#", "#", "# (2 + cos(X))", "(# + X^2)"}) + QString(" u%1^2/2").arg(i);
            potential << drawn({"# x%1^2/2", "# x%1^2/2 + 2 @ x%1", "# x%1^4 - # x%1^2", "# x%1^12", "# x%1^20 + @ x%1",
                                "# cosh(x%1)", "# sqrt(1 + x%1^2)", "3 # x%1"})
                             .arg(i);
        }
        for (int extra = dice_.below(3); extra > 0; --extra)
            potential << drawn({"@ cos(3 X)", "@ sin(X) X", "@ exp(-20 (X - @)^2)", "@/(1 + exp(-(X - @)/0.002))/2",
                                "# abs(X - @)", "@/(1 + 100 (X - @)^2)^3", "@ sin(X)^16", "@ tanh(30 X)/3",
                                "@ sin(3 x0)/(3 x0)"});
        if (dice_.chance(0.3))
            kinetic << drawn({"# (U + U)^2/4", "# (sin(X) U + U)^2/2", "# U^4/4", "# cosh(U)"});
        if (dice_.chance(0.25)) {
            kinetic << drawn({"@ X U", "@ cos(2 # T) X", "# (U + @ sin(3 T))^2/2", "@ sin(T) X^2/3"});
            isReversible_ = false;
        }
        text_ += QString("[dynamics]\nkinetic = \"E (%1)\"\npotential = \"E (%2)\"\n")
                     .arg(kinetic.join(" + "), potential.join(" + "));
        if (dice_.chance(0.3)) {
            text_ += QString("dissipation = \"E/S (%1)\"\n")
                         .arg(drawn({"# U^2/4", "# U^4/4", "# abs(U)^3/3", "# abs(U)/4", "30 # U^2"}));
            isReversible_ = false;
        }
        if (dice_.chance(0.3)) {
            text_ += "[forces]\n" + any("q") + " = \"E/L (" +
                     drawn({"@ cos(3 # T)", "@ sin(# T)^20", "5 @ sin(T)^400", "@ step(T - #)", "@ T^19/4^19",
                            "9 @ exp(-1000 (T - #)^2)", "-# tanh(U)/9"}) +
                     ")\"\n";
            isReversible_ = false;
        }
    }

    void addFriction() {
        const QString friction = dice_.number(0.05, 0.9);
        text_ += QString("friction = \"%1\"\nstatic = \"%1 %2\"\n").arg(friction, dice_.chance(0.5) ? "1" : "1.3");
        const int first = dice_.below(count_);
        const QString slip = QString("\"(u%1").arg(first) + drawn({"", "", " + @ U/3", " - @/2"}) + ") L/S\"";
        text_ += count_ > 2 && dice_.chance(0.3)
                     ? QString("slip = [%1, \"u%2 L/S\"]\n").arg(slip).arg((first + 1) % count_)
                     : QString("slip = %1\n").arg(slip);
        isReversible_ = false;
    }

    /// Each holds a coordinate of its own, so that they neither clash nor lose their rank.
    void addConstraint(int c) {
        const QString form = drawn({"x%1 + @ x%2", "x%1 + @ sin(2 x%2)", "x%1 + @ x%2^2", "x%1 + x%1^3 + @ x%2",
                                    "x%1 + @ x%2 + @ sin(T)", "u%1 + @ cos(x%1) u%2"})
                                 .arg(2 * c)
                                 .arg(2 * c + 1);
        const QString level = form.contains('u') ? form : form + " - (" + atStart(form) + ')';
        text_ += QString("[[constraints]]\nname = \"rod%1\"\nequation = \"(%2) %3 = 0\"\n")
                     .arg(c)
                     .arg(level, form.contains('u') ? "L/S" : "L");
        outputs_ += QString("level%1 = \"%2\"\n").arg(c).arg(level);
        isReversible_ = isReversible_ && !form.contains('T');
        if (dice_.chance(0.15))
            addFriction();
    }

    void addContact(int c) {
        const QString form =
            (dice_.chance(0.6) ? "" : "-") + any("x") +
            drawn({"", "", " + @ X/2", " + @ X^2/3", " + @ sin(2 X)/3", " + @ sin(3 T)/9", " - abs(X - @)/2"});
        const QString gap =
            form + " - (" + atStart(form) + ") + " + (dice_.chance(0.15) ? "0" : dice_.number(0.1, 0.6));
        const QString restitution = drawn({"1", "1", "0", "0.5", "0.8"});
        text_ += QString("[[contacts]]\nname = \"wall%1\"\ngap = \"(%2) L\"\nrestitution = %3\n")
                     .arg(c)
                     .arg(gap, restitution);
        outputs_ += QString("gap%1 = \"%2\"\n").arg(c).arg(gap);
        isReversible_ = isReversible_ && restitution == "1" && !form.contains('T') && !gap.endsWith("+ 0");
        if (count_ > 1 && dice_.chance(0.4))
            addFriction();
    }

    Dice dice_;
    int count_;
    QString text_;
    QString outputs_;
    bool isReversible_ = true;
};

} // namespace

RandomSystem randomSystem(unsigned seed) {
    return SystemMaker(seed).make();
}

QString randomDiscs(unsigned seed) {
    Dice dice(seed);
    const int count = 2 + static_cast<int>(seed % 9);
    const int columns = 2 + dice.below(3);
    const double width = columns * 0.26 + dice.between(0, 0.2);
    const QString surface =
        QString("restitution = %1\nfriction = %2\n").arg(0.1 * dice.below(8)).arg(0.1 * (1 + dice.below(8)));
    QString coordinates = "[coordinates]\n";
    QString contacts;
    QString outputs = "[outputs]\n";
    QStringList kinetic;
    QStringList heights;
    const auto touch = [&](const QString& name, const QString& gap, const QString& slip) {
        contacts +=
            QString("[[contacts]]\nname = \"%1\"\ngap = \"%2\"\nslip = \"%3\"\n").arg(name, gap, slip) + surface;
        outputs += QString("gap_%1 = \"%2\"\nbrake_%1 = \"-%1.friction (%3)\"\n").arg(name, gap, slip);
    };
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        for (const auto& [stem, place] :
             {std::pair{'x', (i % columns + 0.5) * width / columns}, {'y', 0.15 + 0.27 * row}, {'a', 0.0}}) {
            const QString offset = dice.number(-0.025, 0.025);
            coordinates += QString("%1%2 = { initial = \"%3 + %4\", rate = \"%5\" }\n")
                               .arg(stem)
                               .arg(i)
                               .arg(place)
                               .arg(offset, dice.number(-1, 1));
        }
        kinetic << QString("(x%1'^2 + y%1'^2)/2 + 0.0025 a%1'^2").arg(i);
        heights << QString("y%1").arg(i);
        touch(QString("floor%1").arg(i), QString("y%1 - 0.1").arg(i), QString("x%1' + 0.1 a%1'").arg(i));
        touch(QString("left%1").arg(i), QString("x%1 - 0.1").arg(i), QString("y%1' - 0.1 a%1'").arg(i));
        touch(QString("right%1").arg(i), QString("%2 - x%1").arg(i).arg(width - 0.1),
              QString("y%1' + 0.1 a%1'").arg(i));
        for (int j = 0; j < i; ++j) {
            const QString distance = QString("sqrt((x%1 - x%2)^2 + (y%1 - y%2)^2)").arg(i).arg(j);
            touch(QString("pair%1_%2").arg(j).arg(i), distance + " - 0.2",
                  QString("((x%1 - x%2) (y%1' - y%2') - (y%1 - y%2) (x%1' - x%2'))/%3 - 0.1 (a%1' + a%2')")
                      .arg(i)
                      .arg(j)
                      .arg(distance));
        }
    }
    return coordinates +
           QString("[dynamics]\nkinetic = \"%1\"\npotential = \"9.81 (%2)\"\n")
               .arg(kinetic.join(" + "), heights.join(" + ")) +
           contacts + outputs + "[run]\nduration = 5\n";
}

} // namespace llab::testing
