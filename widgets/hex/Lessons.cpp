#include "widgets/hex/Lessons.h"

#include "core/edit/hex/LiveBoard.h"
#include "core/io/hex/BoardFile.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

} // namespace

Document Lesson::map() const
{
    LooseBoard board = openBoard(":/boards/" + id + ".json");
    board.title = title;
    return board.asMap();
}

QList<Lesson> lessons()
{
    return {
        {"asl-slopes",
         Text::tr("ASL slopes"),
         {{"P3", "V8", "asl", Text::tr("Up-slope, P3 looks over the grain and the hedge.")},
          {"Q4", "W7", "asl", Text::tr("From the foot of the slope, every grain hex hinders.")},
          {"Q4", "X7", "asl", Text::tr("The sixth hindrance ends the line.")},
          {"O4", "V7", "asl", Text::tr("A slope between the ends does nothing.")},
          {"U3", "U9", "asl", Text::tr("With no slope to help, the hedge blocks.")}}},
        {"asl-blind-hexes",
         Text::tr("ASL blind hexes"),
         {{"L4", "F8", "asl", Text::tr("The orchard in G8 casts one blind hex.")},
          {"L4", "E9", "asl", Text::tr("The second hex behind it is seen.")},
          {"L4", "G5", "asl", Text::tr("Woods on a hill blind the hex behind them.")},
          {"L4", "B4", "asl", Text::tr("Range and a lower target each add a blind hex.")},
          {"L4", "J3", "asl", Text::tr("Leave by a side with no slope, and the plateau hides all below.")}}},
        {"tcs-halfway",
         Text::tr("The halfway rule"),
         {{"A2.02", "A2.10", "tcs-graded", Text::tr("A hex as high as the viewer doesn't block at halfway.")},
          {"A5.02", "A5.10", "tcs-graded", Text::tr("One hex past halfway, it does.")},
          {"A8.02", "A8.10", "tcs-graded", Text::tr("A level lower, the limit moves one hex on.")},
          {"A11.02", "A11.10", "tcs-graded", Text::tr("Past that limit, the lower hex blocks too.")},
          {"A8.02", "A8.10", "tcs-halfway", Text::tr("The plain halfway rule makes no such allowance.")},
          {"A2.02", "A2.10", "tcs-graph", Text::tr("A straight line is stricter still.")}}},
        {"cwb-slopes",
         Text::tr("CWB slope hexsides"),
         {{"A5.26", "A5.25", "cwb-strict", Text::tr("The hex at the top of a slope is always seen.")},
          {"A5.26", "A5.24", "cwb-strict", Text::tr("From its foot, nothing higher is seen beyond that.")},
          {"A5.26", "A3.25", "cwb-strict", Text::tr("Under the strict rule, more height doesn't help.")},
          {"A5.26", "A3.25", "cwb-relaxed",
           Text::tr("Under the relaxed rule, a hex above the slope's top is seen.")},
          {"A5.27", "A5.24", "cwb-relaxed", Text::tr("One hex back from the foot, the slope is ignored.")}}},
    };
}

void showExample(LiveBoard& board, const Lesson& lesson, int index)
{
    const Lesson::Example& example = lesson.examples[index];
    board.alter(Text::tr("Next example"), [&](HexBoard& shown) {
        shown.rules = example.rules;
        shown.line =
            HexLine{{shown.numbering.hexNamed(example.from)}, {shown.numbering.hexNamed(example.to)}};
    });
    const int next = (index + 1) % int(lesson.examples.size());
    Q_EMIT board.session().offered({example.remark,
                                    next == 0 ? Text::tr("Start again") : Text::tr("Next example"),
                                    [&board, lesson, next](double) { showExample(board, lesson, next); }});
}

} // namespace defilade
