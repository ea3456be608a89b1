#include "widgets/hex/PresetButtons.h"

#include "core/edit/hex/LiveBoard.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QToolButton>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(PresetButtons)
};

} // namespace

QString descriptionOf(HexPreset preset)
{
    return std::array{Text::tr("ASL: 40 m hexes, 10 m levels"), Text::tr("TCS: 125 m hexes, 20 m levels"),
                      Text::tr("CWB: 200 yd hexes, 30 ft levels")}[int(preset)];
}

void layPreset(LiveBoard& board, HexPreset preset)
{
    Session& session = board.session();
    bool hadOverrides = false;
    board.alter(Text::tr("New hex board"), [&](HexBoard& laid) {
        hadOverrides = !laid.hexes.isEmpty() || !laid.hexsides.isEmpty();
        laid = HexBoard::preset(preset, session.terrain());
    });
    if (hadOverrides)
        Q_EMIT session.noticed(Text::tr("The old board's overrides went with it. Undo brings them back."));
}

QWidget* makePresetButtons(LiveBoard& board)
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (const HexPreset preset : {HexPreset::Asl, HexPreset::Tcs, HexPreset::Cwb}) {
        auto* button = new QToolButton;
        button->setText(std::array{"ASL", "TCS", "CWB"}[int(preset)]);
        button->setObjectName("preset-" + button->text().toLower());
        button->setToolTip(descriptionOf(preset));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        QObject::connect(button, &QToolButton::clicked, &board,
                         [&board, preset] { layPreset(board, preset); });
        row->addWidget(button);
    }
    return buttons;
}

} // namespace defilade
