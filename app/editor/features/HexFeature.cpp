#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Workspace.h"
#include "app/editor/features/Features.h"
#include "app/editor/features/HexFiles.h"
#include "core/edit/hex/HexTools.h"
#include "widgets/hex/BoardLayer.h"
#include "widgets/hex/HexLinePanel.h"
#include "widgets/hex/HexPalette.h"
#include "widgets/hex/HexPanel.h"
#include "widgets/hex/HexRayLayer.h"
#include "widgets/hex/PresetButtons.h"
#include "widgets/scene/HexOverlayLayer.h"

#include <QActionGroup>
#include <QComboBox>
#include <QCoreApplication>
#include <QDockWidget>
#include <QSettings>
#include <QToolBar>

namespace defilade {
namespace {

class HexFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HexFeature)

public:
    explicit HexFeature(MainWindow& window)
        : QObject(&window.session()),
          m_window(window),
          m_menu(window.menu(MainWindow::Menu::Hex)),
          m_board(*new LiveBoard(window.session(), this)),
          m_overlay(*new HexOverlay(m_board)),
          m_layer(window.layers().add<BoardLayer>(m_board)),
          m_panel(*new HexPanel(m_board, m_overlay))
    {
        window.layers().add<HexOverlayLayer>(m_board, m_overlay);
        window.layers().add<HexRayLayer>(m_board, m_overlay);
        m_dock = window.workspace().addPanel("hexes", tr("Hexes"), &m_panel, Workspace::Side::Right);
        m_lineDock = window.workspace().addPanel("hex-line", tr("Hex line"), new HexLinePanel(m_board),
                                                 Workspace::Side::Bottom);
        addTools();
        addRuleChooser();
        addBoardCommands();
        m_menu.addSeparator();
        addOverlays();
        m_menu.addSeparator();
        addLooks();
        addSnaps();
        m_menu.addSeparator();
        addHexFileCommands(window, m_board, [this] { showOpenedBoard(); });
    }

private:
    void showBoard()
    {
        if (!m_board.board())
            m_board.alter(tr("Show hex board"), [](HexBoard&) {});
        m_layer.setVisible(true);
    }

    void showOpenedBoard()
    {
        m_window.toolbox().choose(hexSightToolId);
        bringForward(*m_lineDock);
        bringForward(*m_dock);
    }

    bool hasHexTool() const
    {
        const QString& id = m_window.toolbox().current().id;
        return id == hexSightToolId || id == hexPaintToolId;
    }

    void putToolDown()
    {
        if (hasHexTool())
            m_window.toolbox().choose("select");
    }

    /// True sight's lines and arcs would be taken for the rule's, so they step aside for the hex tools.
    void setMarkersAside(bool areAside)
    {
        LayerStack& layers = m_window.layers();
        if (areAside ? layers.showsMarkers() : m_hidMarkers) {
            m_hidMarkers = areAside;
            layers.setShowsMarkers(!areAside);
        }
    }

    void addTools()
    {
        Toolbox& toolbox = m_window.toolbox();
        Tools tools;
        tools.push_back(hexSightTool(m_board));
        tools.push_back(hexPaintTool(m_board, [this] { return m_panel.brushes().brush(); }));
        toolbox.addGroup(tr("&Hexes"), std::move(tools));
        connect(&m_panel.brushes(), &HexPalette::chosen, &toolbox,
                [&toolbox] { toolbox.choose(hexPaintToolId); });
        connect(&toolbox, &Toolbox::changed, &m_panel, [this, &toolbox, inHand = QString()]() mutable {
            if (std::exchange(inHand, toolbox.current().id) == toolbox.current().id)
                return;
            setMarkersAside(hasHexTool());
            if (inHand == hexSightToolId) {
                showBoard();
                bringForward(*m_lineDock);
            } else if (inHand == hexPaintToolId) {
                showBoard();
                bringForward(*m_dock);
                m_panel.turnTo(HexPanel::Page::Paint);
            }
        });
        connect(&m_window.files(), &MapFiles::opened, &m_panel, [this] { putToolDown(); });
    }

    void addRuleChooser()
    {
        auto* box = new QComboBox;
        box->setObjectName("hex-rules");
        box->setAccessibleName(tr("Hex rule set"));
        box->setFocusPolicy(Qt::TabFocus);
        box->addItem(tr("No hexes"));
        for (const HexRuleSet& rules : hexRuleSets()) {
            box->addItem(rules.name, rules.id);
            box->setItemData(box->count() - 1,
                             "<p>" + rules.limits.toHtmlEscaped().replace('\n', "<br>") + "</p>",
                             Qt::ToolTipRole);
        }
        m_window.featureBar().addWidget(box);
        connect(box, &QComboBox::activated, this,
                [this](int index) { chooseRules(index == 0 ? nullptr : &hexRuleSets()[index - 1]); });
        const auto showChosen = [this, box] {
            box->setCurrentIndex(m_board.board() ? box->findData(m_board.board()->rules) : 0);
            box->setToolTip(m_board.board() ? box->currentData(Qt::ToolTipRole).toString()
                                            : box->accessibleName());
        };
        connect(&m_board, &LiveBoard::changed, box, showChosen);
        showChosen();
    }

    void chooseRules(const HexRuleSet* rules)
    {
        Toolbox& toolbox = m_window.toolbox();
        if (!rules) {
            if (m_board.board())
                m_board.alter(tr("Hide hex board"), [](HexBoard& board) { board.isShown = false; });
            putToolDown();
            return;
        }
        m_board.alter(tr("Hex rule set"), [&](HexBoard& board) { board.rules = rules->id; }, rules->preset);
        if (toolbox.current().id != hexPaintToolId)
            showOpenedBoard();
        offerItsOwnScale(*rules);
    }

    /// Ranges and levels mean little on another game's hexes.
    void offerItsOwnScale(const HexRuleSet& rules)
    {
        const Metres usual = HexBoard::preset(rules.preset, m_window.session().terrain()).layout.width;
        const Metres present = m_board.board()->layout.width;
        if (std::abs(present / usual - 1) < 0.2)
            return;
        const auto lay = [this, &rules](double) {
            layPreset(m_board, rules.preset);
            m_board.alter(tr("Hex rule set"), [&](HexBoard& board) { board.rules = rules.id; });
        };
        const bool hasOverrides = !m_board.board()->hexes.isEmpty() || !m_board.board()->hexsides.isEmpty();
        Q_EMIT m_window.session().offered(
            {tr("These hexes are %1 across, and that game's are %2.")
                 .arg(distanceText(present), distanceText(usual)),
             hasOverrides ? tr("Lay Its Board, Without the Overrides") : tr("Lay Its Board"), lay});
    }

    void addBoardCommands()
    {
        QMenu& presets = *m_menu.addMenu(tr("&New Board"));
        for (const auto& [id, preset] : {std::pair{"hex-new-asl", HexPreset::Asl},
                                         {"hex-new-tcs", HexPreset::Tcs},
                                         {"hex-new-cwb", HexPreset::Cwb}})
            addCommand(presets, id, descriptionOf(preset), {}, [this, chosen = preset] {
                layPreset(m_board, chosen);
                showOpenedBoard();
            });
        addCommand(m_menu, "hex-settings", tr("Board &Settings"), {}, [this] {
            showBoard();
            bringForward(*m_dock);
            m_panel.turnTo(HexPanel::Page::Grid);
        });
        QAction* clear = addCommand(m_menu, "hex-clear", tr("Remove All O&verrides"), {}, [this] {
            m_board.alter(tr("Remove hex overrides"), [](HexBoard& board) {
                board.hexes.clear();
                board.hexsides.clear();
            });
        });
        QAction* remove =
            addCommand(m_menu, "hex-remove", tr("&Remove the Board"), {}, [&session = m_window.session()] {
                session.apply(tr("Remove hex board"), [](Edit& edit) { edit.removePart<HexBoard>(); });
            });
        connect(&m_board, &LiveBoard::changed, remove, [this, clear, remove] {
            const auto* board = m_window.session().document().part<HexBoard>();
            remove->setEnabled(board != nullptr);
            clear->setEnabled(board && !(board->hexes.isEmpty() && board->hexsides.isEmpty()));
        });
    }

    void addOverlays()
    {
        auto* kinds = new QActionGroup(&m_menu);
        for (const auto& [id, key] : {std::pair{"hex-overlay-none", "Alt+Shift+N"},
                                      {"hex-viewshed", "Alt+Shift+V"},
                                      {"hex-disagreement", "Alt+Shift+D"},
                                      {"hex-disagreement-board", "Alt+Shift+B"}}) {
            const auto kind = HexOverlay::Kind(kinds->actions().size());
            kinds
                ->addAction(addCommand(m_menu, id, nameOf(kind), {QKeySequence(key)},
                                       [this, kind] {
                                           m_overlay.setKind(kind);
                                           if (kind == HexOverlay::Kind::None)
                                               return;
                                           showBoard();
                                           showOpenedBoard();
                                           m_panel.turnTo(HexPanel::Page::Sight);
                                       }))
                ->setCheckable(true);
        }
        m_window.menu(MainWindow::Menu::Overlay).addActions(kinds->actions());
        const auto showKind = [this, kinds] { kinds->actions().at(int(m_overlay.kind()))->setChecked(true); };
        connect(&m_overlay, &HexOverlay::changed, kinds, showKind);
        showKind();
    }

    /// A preference that is remembered, and handed to `take` now and whenever it changes.
    void addSwitch(QMenu& menu, const QString& id, const QString& text, bool usual,
                   const std::function<void(bool)>& take)
    {
        QSettings& settings = m_window.settings();
        QAction* action = addCommand(menu, id, text, {}, [&settings, id, take](bool isOn) {
            settings.setValue("hex/" + id, isOn);
            take(isOn);
        });
        action->setCheckable(true);
        action->setChecked(settings.value("hex/" + id, usual).toBool());
        take(action->isChecked());
    }

    void addLooks()
    {
        QMenu& menu = *m_menu.addMenu(tr("S&how"));
        for (const auto& [id, text, part] :
             {std::tuple{"hex-numbers", tr("Hex &Numbers"), &HexLook::numbers},
              {"hex-dots", tr("Centre &Dots"), &HexLook::dots},
              {"hex-levels", tr("&Levels"), &HexLook::levels},
              {"hex-hexsides", tr("Walls, Hedges and &Slopes"), &HexLook::hexsides},
              {"hex-marks", tr("&Override Marks"), &HexLook::overrideMarks}})
            addSwitch(menu, id, text, true, [this, shown = part](bool isOn) {
                HexLook look = m_layer.look();
                look.*shown = isOn;
                m_layer.setLook(look);
            });
        QAction* faces = addCommand(m_menu, "hex-faces", tr("Draw as a &Game Board"),
                                    {QKeySequence("Alt+Shift+G")}, [this](bool isOn) {
                                        m_board.alter(tr("Draw as a game board"), [&](HexBoard& board) {
                                            board.isDrawnAsGameBoard = isOn;
                                        });
                                    });
        faces->setCheckable(true);
        connect(&m_board, &LiveBoard::changed, faces,
                [this, faces] { faces->setChecked(m_board.board() && m_board.board()->isDrawnAsGameBoard); });
    }

    void addSnaps()
    {
        QMenu& menu = *m_menu.addMenu(tr("Sna&p Drawing To"));
        for (const auto& [id, text, place] :
             {std::tuple{"hex-snap-centres", tr("Hex &Centres"), &HexSnap::centres},
              {"hex-snap-sides", tr("The Middles of Hex&sides"), &HexSnap::sides},
              {"hex-snap-corners", tr("Hex C&orners"), &HexSnap::corners}})
            addSwitch(menu, id, text, false, [this, chosen = place](bool isOn) { m_snap.*chosen = isOn; });
        m_window.toolbox().setSnap([this](MapPoint point) {
            return m_board.survey() && m_layer.isVisible() ? snapped(point, m_board.survey()->frame(), m_snap)
                                                           : point;
        });
    }

    MainWindow& m_window;
    QMenu& m_menu;
    LiveBoard& m_board;
    HexOverlay& m_overlay;
    BoardLayer& m_layer;
    HexPanel& m_panel;
    QDockWidget* m_dock;
    QDockWidget* m_lineDock;
    HexSnap m_snap;
    bool m_hidMarkers = false;
};

} // namespace

void addHexFeature(MainWindow& window)
{
    new HexFeature(window);
}

} // namespace defilade
