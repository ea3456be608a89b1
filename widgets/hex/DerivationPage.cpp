#include "core/hex/HexWords.h"
#include "core/terrain/Words.h"
#include "widgets/hex/BoardForm.h"
#include "widgets/hex/BoardPages.h"
#include "widgets/panels/Forms.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>

namespace defilade {
namespace {

class DerivationPage : public BoardForm {
    Q_DECLARE_TR_FUNCTIONS(DerivationPage)

public:
    explicit DerivationPage(LiveBoard& board)
        : BoardForm(board), m_mapping(new QFormLayout(new QWidget(this)))
    {
        addThresholds();
        addHeading(tr("What each type becomes"));
        m_mapping->setContentsMargins({});
        m_mapping->setVerticalSpacing(3);
        addRow("hex-mapping", {}, m_mapping->parentWidget());
        onRefresh([this](const HexBoard&) { showMapping(); });
    }

private:
    void addThresholds()
    {
        const NumberRange percent{0, 100, 0, 5, tr("%")};
        addHeading(tr("Least share of a hex"));
        addNumber(
            "hex-terrain-share", tr("Terrain"), percent,
            [](auto& board) -> auto& { return board.thresholds.terrainShare; }, 100);
        addNumber(
            "hex-building-share", tr("Building"), percent,
            [](auto& board) -> auto& { return board.thresholds.buildingShare; }, 100);
        addNumber(
            "hex-depression-share", tr("Depression"), percent,
            [](auto& board) -> auto& { return board.thresholds.depressionShare; }, 100);
        addHeading(tr("Least grade between two hexes"));
        const NumberRange grade{0, 1000, 1, 1, tr("%"), tr("Never")};
        addNumber(
            "hex-slope-grade", tr("Slope"), grade,
            [](auto& board) -> auto& { return board.thresholds.slopeGrade; }, 100);
        addNumber(
            "hex-extreme-grade", tr("Extreme Slope"), grade,
            [](auto& board) -> auto& { return board.thresholds.extremeGrade; }, 100);
        addHeading(tr("Sizes"));
        const QString metres = tr(" m");
        addNumber("hex-storey", tr("One storey"), {1, 100, 1, 0.5, metres},
                  [](auto& board) -> auto& { return board.thresholds.storeyHeight.value; });
        addNumber("hex-wall", tr("Lowest wall"), {0, 100, 1, 0.5, metres},
                  [](auto& board) -> auto& { return board.thresholds.wallHeight.value; });
        addNumber("hex-crossing", tr("Least crossing"), {0, 1000, 0, 1, metres},
                  [](auto& board) -> auto& { return board.thresholds.crossingWidth.value; })
            ->setToolTip(tr(
                "How much of a hexside a road or a depression must cover to make it a road or a channel."));
    }

    void showMapping()
    {
        const Catalogue& catalogue = live().session().document().catalogue();
        if (!listAlike(m_listed, catalogue)) {
            m_listed = catalogue;
            m_boxes.clear();
            while (m_mapping->rowCount() > 0)
                m_mapping->removeRow(0);
            for (int code = 0; code < catalogue.covers.size(); ++code)
                addType(CoverCode(code));
            for (int code = 1; code <= catalogue.structures.size(); ++code)
                addType(StructureCode(code));
        }
        auto box = m_boxes.begin();
        for (const CoverType& type : catalogue.covers)
            (*box++)->setCurrentIndex(int(hexKindOf(type)));
        for (const StructureType& type : catalogue.structures)
            (*box++)->setCurrentIndex(int(hexKindOf(type)));
    }

    template <typename Code>
    void addType(Code code)
    {
        const QString id = std::as_const(m_listed)[code].name;
        const QString name = capitalised(displayName(id));
        auto* box = new QComboBox;
        box->setObjectName("hex-kind-" + id);
        box->setAccessibleName(name);
        box->setFocusPolicy(Qt::StrongFocus);
        box->installEventFilter(this);
        for (int kind = 0; kind <= int(HexKind::Hedge); ++kind)
            box->addItem(nameOf(HexKind(kind)));
        connect(box, &QComboBox::activated, this, [this, code](int kind) {
            live().session().apply(tr("Hex mapping"), [&](Edit& edit) {
                Catalogue catalogue = edit.document().catalogue();
                catalogue[code].hex = HexKind(kind);
                edit.setCatalogue(catalogue);
            });
        });
        m_mapping->addRow(plainLabel(fontMetrics().elidedText(name, Qt::ElideRight, 110)), box);
        m_boxes.push_back(box);
    }

    QFormLayout* m_mapping;
    Catalogue m_listed;
    std::vector<QComboBox*> m_boxes; ///< the covers', then the structures'
};

} // namespace

QWidget* makeDerivationPage(LiveBoard& board)
{
    return new DerivationPage(board);
}

} // namespace defilade
