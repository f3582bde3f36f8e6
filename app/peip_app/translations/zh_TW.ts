<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. scripts/translate.py keeps the messages in step with the code. -->
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>peip</name>
    <message>
      <source> against {name}</source>
      <translation>，對手為 {name}</translation>
    </message>
    <message>
      <source> and </source>
      <translation>、</translation>
    </message>
    <message>
      <source> in Human-Like mode</source>
      <translation>（類人模式）</translation>
    </message>
    <message>
      <source> links</source>
      <translation> 個連結</translation>
    </message>
    <message>
      <source> machines</source>
      <translation> 台機器</translation>
    </message>
    <message>
      <source> people</source>
      <translation> 人</translation>
    </message>
    <message>
      <source> with and against {name}</source>
      <translation>，隊友和對手均為 {name}</translation>
    </message>
    <message>
      <source>(Choose any that apply.)</source>
      <translation>（可複選）</translation>
    </message>
    <message>
      <source>(optional)</source>
      <translation>（選填）</translation>
    </message>
    <message>
      <source>(sealed)</source>
      <translation>（已遮蔽）</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>, {distance:+.1f} of your standard deviations from your mean</source>
      <translation>，與你的平均相差 {distance:+.1f} 個標準差（以你的得分計）</translation>
    </message>
    <message>
      <source>1 call</source>
      <translation>1 次呼叫</translation>
    </message>
    <message>
      <source>1 observation</source>
      <translation>1 次觀測</translation>
    </message>
    <message>
      <source>1 or 2 casts the vote  ·  any other key gives the answer  ·  P holds  ·  {seconds} s</source>
      <translation>按 1 或 2 投票  ·  其他任意鍵揭曉答案  ·  P 暫停  ·  {seconds} 秒</translation>
    </message>
    <message>
      <source>15 s</source>
      <translation>15 秒</translation>
    </message>
    <message>
      <source>30 s ago</source>
      <translation>30 秒前</translation>
    </message>
    <message>
      <source>; </source>
      <translation>；</translation>
    </message>
    <message>
      <source>A coin toss decided whether the amber agent is secretly told where its opponent is. The line is the edge of its light.</source>
      <translation>拋硬幣決定了琥珀色的代理是否被暗中告知對手的位置。那條線是它燈光的邊界。</translation>
    </message>
    <message>
      <source>A district floods</source>
      <translation>一個城區被淹沒</translation>
    </message>
    <message>
      <source>A doomed district</source>
      <translation>註定淹沒的城區</translation>
    </message>
    <message>
      <source>A few questions</source>
      <translation>幾個小問題</translation>
    </message>
    <message>
      <source>A firewall stands between the game and the agent. It is sent what is on the right, just as a person would be, and nothing more.</source>
      <translation>遊戲和代理之間隔著一道防火牆。它和人一樣，只收到右邊這些，別無其他。</translation>
    </message>
    <message>
      <source>A firewall withholds all that a player lacks.</source>
      <translation>玩家得不到的，防火牆一概扣下。</translation>
    </message>
    <message>
      <source>A green pin is a signal from your partner, who sees what you cannot</source>
      <translation>綠色標記是隊友傳來的信號，隊友看得見你看不見的地方</translation>
    </message>
    <message>
      <source>A guest plays in a browser, with a keyboard and a mouse, and installs nothing.</source>
      <translation>訪客在瀏覽器中用鍵盤和滑鼠遊玩，不必安裝任何軟體。</translation>
    </message>
    <message>
      <source>A guest plays one match at a time. Choose one mode.</source>
      <translation>訪客一次只能玩一場對局。請選擇一種模式。</translation>
    </message>
    <message>
      <source>A hoard opens only for two. Point at it and press {help} to call your partner</source>
      <translation>寶箱要兩人才能打開。指向它並按 {help} 呼叫隊友</translation>
    </message>
    <message>
      <source>A hoard opens when you and your partner both stand at it.</source>
      <translation>你和隊友都站到寶箱旁，它才會打開。</translation>
    </message>
    <message>
      <source>A hoard's embers go straight into your bank</source>
      <translation>寶箱裡的餘燼會直接計入你們的存量</translation>
    </message>
    <message>
      <source>A new worker has come, for {gold} gold.</source>
      <translation>花 {gold} 金幣僱用的新工人到了。</translation>
    </message>
    <message>
      <source>A person</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>A person and an agent, under one rule</source>
      <translation>一個人和一個代理，同一條規則</translation>
    </message>
    <message>
      <source>A person cannot play it: {why}.</source>
      <translation>人無法玩這個遊戲：{why}。</translation>
    </message>
    <message>
      <source>A person is shown more than an agent gets.</source>
      <translation>人看到的比代理得到的多。</translation>
    </message>
    <message>
      <source>A person's reaction is not timed in this game.</source>
      <translation>這個遊戲不測量人的反應時間。</translation>
    </message>
    <message>
      <source>A person, who plays in a browser. You get a link to give them.</source>
      <translation>在瀏覽器中遊玩的真人。你會取得一個連結，可以傳給對方。</translation>
    </message>
    <message>
      <source>A player is told only what it could see or hear.</source>
      <translation>玩家只會得知自己看得到、聽得到的。</translation>
    </message>
    <message>
      <source>A privileged agent is not ranked</source>
      <translation>有特權的代理不參與排名</translation>
    </message>
    <message>
      <source>A raid is standing on the opponent's hearth for {raid_ticks} s.</source>
      <translation>掠奪就是在對手的火爐上站 {raid_ticks} 秒。</translation>
    </message>
    <message>
      <source>A rule changes unannounced: {rule}</source>
      <translation>一條規則悄悄改變：{rule}</translation>
    </message>
    <message>
      <source>A scored match like this would be left out, for {flags}.</source>
      <translation>正式對局若是如此，會因 {flags} 而被排除。</translation>
    </message>
    <message>
      <source>A scored match like this would count.</source>
      <translation>正式對局若是如此，會被計入。</translation>
    </message>
    <message>
      <source>A sea over the dike floods districts. When all five are lost, the city sinks.</source>
      <translation>潮水漫過堤防就會淹沒城區。五個城區全被淹沒，城市就沉沒了。</translation>
    </message>
    <message>
      <source>A second firewall checks what it does. It has a person's controls and a person's pace: {ms:g} ms to react, and {apm:g} actions a minute.</source>
      <translation>第二道防火牆檢查它的動作。它用人的操作方式和人的速度：反應 {ms:g} 毫秒，每分鐘 {apm:g} 個動作。</translation>
    </message>
    <message>
      <source>A short break</source>
      <translation>休息一下</translation>
    </message>
    <message>
      <source>A sound tells its kind, one of 8 directions, and whether it is near, mid or far.</source>
      <translation>聲音會告訴你它的種類、8 個方向中的哪一個，以及距離是近、中還是遠。</translation>
    </message>
    <message>
      <source>A study collects it, here or by a link: peip study new</source>
      <translation>用一項研究來收集，在本機或透過連結：peip study new</translation>
    </message>
    <message>
      <source>A tactician that thinks one stop ahead, on a few worlds, every second.</source>
      <translation>只往前想一站的戰術家，每秒推演幾種可能的局面。</translation>
    </message>
    <message>
      <source>A tactician that thinks one stop ahead, on one world, every two seconds.</source>
      <translation>只往前想一站的戰術家，每兩秒推演一種局面。</translation>
    </message>
    <message>
      <source>A worker leaves for every {farm_yield} food that is lacking, rounded up.</source>
      <translation>每缺 {farm_yield} 份糧食就有一名工人離開，不足的也算一名。</translation>
    </message>
    <message>
      <source>APM cap: none</source>
      <translation>APM 上限：無</translation>
    </message>
    <message>
      <source>APM cap: {apm}</source>
      <translation>APM 上限：{apm}</translation>
    </message>
    <message>
      <source>About that match</source>
      <translation>關於剛才那場對局</translation>
    </message>
    <message>
      <source>About to play: {action}</source>
      <translation>即將執行：{action}</translation>
    </message>
    <message>
      <source>Action {number}</source>
      <translation>動作 {number}</translation>
    </message>
    <message>
      <source>Actions</source>
      <translation>動作</translation>
    </message>
    <message>
      <source>Actions a minute</source>
      <translation>每分鐘動作數</translation>
    </message>
    <message>
      <source>Actions/min</source>
      <translation>每分鐘動作</translation>
    </message>
    <message>
      <source>After a visit, {key} brings you back here.</source>
      <translation>場次結束後，按 {key} 即可回到這裡。</translation>
    </message>
    <message>
      <source>After three tides</source>
      <translation>三潮之後</translation>
    </message>
    <message>
      <source>After {seconds} s: {what}</source>
      <translation>{seconds} 秒後：{what}</translation>
    </message>
    <message>
      <source>Again</source>
      <translation>再來一次</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>對手</translation>
    </message>
    <message>
      <source>Agent</source>
      <translation>代理</translation>
    </message>
    <message>
      <source>Agents</source>
      <translation>各代理</translation>
    </message>
    <message>
      <source>Agents have {count} to play.</source>
      <translation>代理還有 {count} 場要打。</translation>
    </message>
    <message>
      <source>Agents, live</source>
      <translation>代理即時對戰</translation>
    </message>
    <message>
      <source>Aim noise, degrees</source>
      <translation>瞄準誤差（度）</translation>
    </message>
    <message>
      <source>Aim with the mouse and shoot with {bolt}</source>
      <translation>用滑鼠瞄準，按{bolt}射擊</translation>
    </message>
    <message>
      <source>All matches</source>
      <translation>所有對局</translation>
    </message>
    <message>
      <source>An agent</source>
      <translation>代理</translation>
    </message>
    <message>
      <source>An agent is called superhuman only if it beats people who had the same information and the same controls.</source>
      <translation>只有在資訊相同、操作相同的條件下勝過人，代理才稱得上超越人類。</translation>
    </message>
    <message>
      <source>An agent may think as well as it can. It may see and do only what a player may.</source>
      <translation>代理可以盡情思考，但只能看到玩家能看的，做玩家能做的。</translation>
    </message>
    <message>
      <source>An agent stopped, so that round is over.</source>
      <translation>有代理停止運作，這一輪結束。</translation>
    </message>
    <message>
      <source>An agent, at human speed</source>
      <translation>代理，限於真人速度</translation>
    </message>
    <message>
      <source>An agent, with no speed limit</source>
      <translation>代理，速度不受限</translation>
    </message>
    <message>
      <source>An audience saw the truth, so it counts toward no scale.</source>
      <translation>觀眾看到了真相，所以本局不計入任何量尺。</translation>
    </message>
    <message>
      <source>An ember appears about every {ember_interval} s in one of the wells, {central_percent}% of the time in a central one. A well holds up to {well_capacity}, and each central well starts with 1. Come within {pickup_radius} tiles of embers to pick them up; the nearer player gets them. You can carry {carry_limit}.

Stand on your hearth (within {hearth_radius} tiles) to bank what you carry.</source>
      <translation>大約每 {ember_interval} 秒，某口井裡會出現一枚餘燼，其中 {central_percent}% 出現在中央的井。每口井最多存 {well_capacity} 枚，中央的井開局各有 1 枚。走到餘燼 {pickup_radius} 格以內即可撿起，離得近的一方先得。你最多能攜帶 {carry_limit} 枚。

站上你的火爐（{hearth_radius} 格以內），就能存入攜帶的餘燼。</translation>
    </message>
    <message>
      <source>An open gate earns gold, but lets the sea press higher. Try it.</source>
      <translation>開閘能賺金幣，但潮位也會更高。試試看。</translation>
    </message>
    <message>
      <source>An open gate earns {trade} gold, and adds {gate_surge} to that tide's height.</source>
      <translation>開閘可得 {trade} 金幣，並使該潮的潮位升高 {gate_surge}。</translation>
    </message>
    <message>
      <source>An open sea gate</source>
      <translation>開啟的海閘</translation>
    </message>
    <message>
      <source>Another agent</source>
      <translation>其他代理</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>其他遊戲</translation>
    </message>
    <message>
      <source>Another game…</source>
      <translation>其他遊戲…</translation>
    </message>
    <message>
      <source>Another player could not go on, through no fault of yours.</source>
      <translation>另一名玩家無法繼續，這不是您的問題。</translation>
    </message>
    <message>
      <source>Another player or the game keeps failing. Any log is in the data folder.</source>
      <translation>其他玩家或遊戲一再出錯。如有記錄檔，在資料目錄中。</translation>
    </message>
    <message>
      <source>Another user started this server, and must stop it.</source>
      <translation>此伺服器由另一位使用者啟動，須由該使用者停止。</translation>
    </message>
    <message>
      <source>Any key: play it yourself  ·  Page Down: on to the result  ·  N: next part  ·  Page Up: back  ·  P: hold  ·  Ctrl+Q: quit</source>
      <translation>任意鍵：親自試玩  ·  Page Down：跳到結果  ·  N：下一段  ·  Page Up：返回  ·  P：暫停  ·  Ctrl+Q：結束</translation>
    </message>
    <message>
      <source>Any port</source>
      <translation>任意連接埠</translation>
    </message>
    <message>
      <source>Any seat can go to a guest, who plays in a browser.</source>
      <translation>任何席位都可以留給訪客，對方在瀏覽器中遊玩。</translation>
    </message>
    <message>
      <source>Arcs point to what you hear in the dark: more arcs, nearer sound</source>
      <translation>弧線指向暗處的聲音：弧線越多，聲音越近</translation>
    </message>
    <message>
      <source>Are you still there?</source>
      <translation>你還在嗎？</translation>
    </message>
    <message>
      <source>As forecast, districts flood: {count}</source>
      <translation>依預報，將淹沒 {count} 個城區</translation>
    </message>
    <message>
      <source>As forecast, it holds by {count}</source>
      <translation>依預報守得住，還高出 {count}</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <source>As {name} saw it</source>
      <translation>{name}的視角</translation>
    </message>
    <message>
      <source>At a hidden time between {earliest_shift} s and {latest_shift} s into the match, one number changes for both players, to between {least_shift}% and {most_shift}% of its value. It is the walking speed, the bolt's speed or wind-up, or the wait for a bolt, for a blink or after a knock-out. Nothing announces it.</source>
      <translation>在開局後 {earliest_shift} 秒到 {latest_shift} 秒之間某個不公開的時刻，一項數值會對雙方同時改變，變為原值的 {least_shift}% 到 {most_shift}%。它可能是行走速度、光彈的速度或蓄力時間，或是光彈、閃現、被擊倒後的等待時間。改變時沒有任何提示。</translation>
    </message>
    <message>
      <source>At a person's pace. Faster play gets a separate ranking.</source>
      <translation>按人的速度。更快的另行排名。</translation>
    </message>
    <message>
      <source>At its turn {turn}, seat {seat} sees one screen, and an agent's input differs: {parts}.</source>
      <translation>席位 {seat} 在自己的第 {turn} 回合看到的畫面相同，而代理的輸入不同：{parts}。</translation>
    </message>
    <message>
      <source>At its turn {turn}, seat {seat} sees two screens, and an agent gets one input.</source>
      <translation>席位 {seat} 在自己的第 {turn} 回合看到的畫面不同，而代理的輸入相同。</translation>
    </message>
    <message>
      <source>At once, in the same plan</source>
      <translation>立刻，就在本次安排中</translation>
    </message>
    <message>
      <source>At once, with the gift</source>
      <translation>立刻，隨禮物一起到來</translation>
    </message>
    <message>
      <source>At the end you have banked 7 embers and carry 1. The opponent has banked 4. What is your score?</source>
      <translation>結束時你已存入 7 枚餘燼，身上還帶著 1 枚。對手已存入 4 枚。你的得分是多少？</translation>
    </message>
    <message>
      <source>At the next tide</source>
      <translation>從下一潮開始</translation>
    </message>
    <message>
      <source>At the start, what do you know about the opponent's hearth?</source>
      <translation>開局時，你對對手的火爐知道多少？</translation>
    </message>
    <message>
      <source>At tide {doomed_tide} one more district floods, whatever you do.</source>
      <translation>無論你怎麼做，第 {doomed_tide} 潮都會多淹沒一個城區。</translation>
    </message>
    <message>
      <source>At worst, districts lost: {count}, workers lost: {count}</source>
      <translation>最壞會失去 {count} 個城區和 {count} 名工人</translation>
    </message>
    <message>
      <source>At worst, the city sinks.</source>
      <translation>最壞的情況下，城市會沉沒。</translation>
    </message>
    <message>
      <source>At {offers} of the tides, never the first or the last, a stranger offers a gift: {gift_of_wall} ells of dike, {gift_of_gold} gold or {gift_of_grain} food. Refusing costs nothing. A gift that you take comes at once, and brings a harm one to three tides later, by the last tide at the latest.

A mild harm lowers the dike by {mild_crack}. A severe one lowers it by {severe_crack} or, half the time up to tide {last_exodus}, leads {severe_exodus} workers away instead. The harm is severe behind {warm_percent}% of warm voices, {hesitant_percent}% of hesitant ones and {hollow_percent}% of hollow ones.</source>
      <translation>在其中 {offers} 潮（不會是第一潮或最後一潮），陌生人會送來一份禮物：堤防加高 {gift_of_wall} 尺、{gift_of_gold} 金幣或 {gift_of_grain} 份糧食。拒絕沒有任何代價。收下的禮物立刻生效，並在一到三潮之後帶來災禍，最遲在最後一潮。

輕微的災禍使堤防降低 {mild_crack}。嚴重的災禍使堤防降低 {severe_crack}；若發生在第 {last_exodus} 潮或之前，則有一半的可能改為帶走 {severe_exodus} 名工人。災禍嚴重的機率：聲音溫暖時為 {warm_percent}%，遲疑時為 {hesitant_percent}%，空洞時為 {hollow_percent}%。</translation>
    </message>
    <message>
      <source>Atari, chess and more…</source>
      <translation>Atari、西洋棋等…</translation>
    </message>
    <message>
      <source>Audience</source>
      <translation>觀眾</translation>
    </message>
    <message>
      <source>Axis: score. Band: mean ± 1 SD.</source>
      <translation>橫軸：得分。色帶：平均 ± 1 標準差。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back in {count}</source>
      <translation>{count} 秒後復活</translation>
    </message>
    <message>
      <source>Back to the tour</source>
      <translation>返回導覽</translation>
    </message>
    <message>
      <source>Balance targets</source>
      <translation>平衡目標</translation>
    </message>
    <message>
      <source>Belief</source>
      <translation>信念</translation>
    </message>
    <message>
      <source>Blink</source>
      <translation>閃現</translation>
    </message>
    <message>
      <source>Blink, every {blink_cooldown} s: jump up to {blink_range} tiles, over walls too.

Snare, every {snare_cooldown} s: lay a hidden trap up to {snare_range} tiles away. It arms in {snare_arming} s. An opponent who comes within {snare_radius} tiles cannot walk or blink for {root_ticks} s, and you are told. You keep your latest {snare_limit}.

Ward, every {ward_cooldown} s: plant a light up to {ward_range} tiles away, and see {ward_sight_tiles} tiles around it for {ward_ticks} s. The opponent can see it. You keep your latest {ward_limit}.

You are never shown when the opponent's abilities are ready.</source>
      <translation>閃現，每 {blink_cooldown} 秒一次：最遠跳 {blink_range} 格，可以穿牆。

陷阱，每 {snare_cooldown} 秒一次：在 {snare_range} 格以內埋下隱藏的陷阱，{snare_arming} 秒後生效。對手走到它 {snare_radius} 格以內，就會有 {root_ticks} 秒無法行走或閃現，你也會得知。只保留你最新的 {snare_limit} 個。

哨燈，每 {ward_cooldown} 秒一次：在 {ward_range} 格以內放置一盞燈，讓你看見它周圍 {ward_sight_tiles} 格，持續 {ward_ticks} 秒。對手看得見它。只保留你最新的 {ward_limit} 盞。

你永遠看不到對手的技能何時就緒。</translation>
    </message>
    <message>
      <source>Bolt</source>
      <translation>光彈</translation>
    </message>
    <message>
      <source>Bolts and knock-outs</source>
      <translation>光彈與擊倒</translation>
    </message>
    <message>
      <source>Both are fair, since neither is told anything. Each answers its own question.</source>
      <translation>兩邊都是公平的，因為都沒有被告知什麼。它們各自回答一個問題。</translation>
    </message>
    <message>
      <source>Both get the same world and the same information. Only their limits differ.</source>
      <translation>兩邊的世界和資訊都相同，只有限制不同。</translation>
    </message>
    <message>
      <source>Both views</source>
      <translation>雙方視角</translation>
    </message>
    <message>
      <source>Both, side by side</source>
      <translation>兩者並排</translation>
    </message>
    <message>
      <source>Bound</source>
      <translation>界限</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>瀏覽…</translation>
    </message>
    <message>
      <source>By privilege, {name} is told: {what}</source>
      <translation>{name}憑特權得知：{what}</translation>
    </message>
    <message>
      <source>By shooting three bolts at it</source>
      <translation>朝它發射三枚光彈</translation>
    </message>
    <message>
      <source>By standing on it for a while</source>
      <translation>在上面站一會兒</translation>
    </message>
    <message>
      <source>By two partners at it</source>
      <translation>兩名隊友都站到它旁邊</translation>
    </message>
    <message>
      <source>CARRYING</source>
      <translation>攜帶</translation>
    </message>
    <message>
      <source>Call {number} of {count}</source>
      <translation>第 {number} 次呼叫，共 {count} 次</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Carry your embers to your hearth to score</source>
      <translation>把餘燼帶回你的火爐即可得分</translation>
    </message>
    <message>
      <source>Check again</source>
      <translation>重新檢查</translation>
    </message>
    <message>
      <source>Check your understanding</source>
      <translation>檢查你的理解</translation>
    </message>
    <message>
      <source>Checking your device</source>
      <translation>正在檢查你的裝置</translation>
    </message>
    <message>
      <source>Choose an answer. If you give none, you refuse.</source>
      <translation>請選擇答復。不答復即為拒絕。</translation>
    </message>
    <message>
      <source>Choose the game…</source>
      <translation>選擇遊戲…</translation>
    </message>
    <message>
      <source>Choose what is pointed at</source>
      <translation>選擇游標所指</translation>
    </message>
    <message>
      <source>Click a control, then press its new key or mouse button. Esc or P pauses, and M mutes.</source>
      <translation>點選一項操作，再按下新的按鍵或滑鼠鍵。Esc 或 P 暫停，M 靜音。</translation>
    </message>
    <message>
      <source>Click a control, then press its new key or mouse button. Keys go by their place on a US keyboard. Esc or P pauses, and M mutes.</source>
      <translation>點選一項操作，再按下新的按鍵或滑鼠鍵。按鍵以美式鍵盤上的位置為準。Esc 或 P 暫停，M 靜音。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>關閉</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代碼</translation>
    </message>
    <message>
      <source>Code: {codes}. Matches: {matches}. Answers: {answers}. Reaction times: {trials}. Their consent goes too, as do the reports and profiles that used their data.</source>
      <translation>代碼：{codes}。對局：{matches}。回答：{answers}。反應時間：{trials}。其同意紀錄，以及用到其資料的報告和設定檔也會一併清除。</translation>
    </message>
    <message>
      <source>Collect a baseline…</source>
      <translation>收集基準…</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>條件</translation>
    </message>
    <message>
      <source>Connected</source>
      <translation>已連線</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>正在連線…</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>連線</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>知情同意</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Controls</source>
      <translation>操作</translation>
    </message>
    <message>
      <source>Controls for {game}</source>
      <translation>{game}的操作</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>複製</translation>
    </message>
    <message>
      <source>Cost: about {cost:.4g}.</source>
      <translation>費用：約 {cost:.4g}。</translation>
    </message>
    <message>
      <source>Could not see the partner.</source>
      <translation>看不見隊友。</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>計入場數</translation>
    </message>
    <message>
      <source>Cross-play</source>
      <translation>交叉組隊</translation>
    </message>
    <message>
      <source>Defeat</source>
      <translation>落敗</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>設計</translation>
    </message>
    <message>
      <source>Did it think better, or was it told the answer?</source>
      <translation>它是想得更好，還是被告知了答案？</translation>
    </message>
    <message>
      <source>Did it think better?</source>
      <translation>是它想得更好？</translation>
    </message>
    <message>
      <source>Did it work it out, or was it told?</source>
      <translation>它是推算出來的，還是被告知的？</translation>
    </message>
    <message>
      <source>Different people</source>
      <translation>不同的人</translation>
    </message>
    <message>
      <source>Dike</source>
      <translation>堤防</translation>
    </message>
    <message>
      <source>Dike workers who stood idle for want of stone: {count}.</source>
      <translation>因缺石料而閒置的築堤工人：{count}。</translation>
    </message>
    <message>
      <source>Dike workers with no stone to lay: {count}</source>
      <translation>沒有石料可砌的築堤工人：{count}</translation>
    </message>
    <message>
      <source>Discard them</source>
      <translation>捨棄修改</translation>
    </message>
    <message>
      <source>Districts flooded: {count}.</source>
      <translation>淹沒的城區：{count}。</translation>
    </message>
    <message>
      <source>Do you want to stop?</source>
      <translation>要停止嗎？</translation>
    </message>
    <message>
      <source>Does not lead, dodge, or allow for its own delay.</source>
      <translation>不預判、不閃避，也不考慮自身的延遲。</translation>
    </message>
    <message>
      <source>Does nothing at all.</source>
      <translation>什麼都不做。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Double-click, or press Enter, to watch a match.</source>
      <translation>按兩下或按 Enter 即可觀看對局。</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>下方向鍵</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>平手</translation>
    </message>
    <message>
      <source>Dry districts</source>
      <translation>未淹城區</translation>
    </message>
    <message>
      <source>Dry districts: {count}. Score {score}</source>
      <translation>未淹城區：{count}。得分 {score}</translation>
    </message>
    <message>
      <source>Each hearth is on one of four marked sites on its owner's half. You are not told where the opponent's is until you have seen it.

Stand on the opponent's hearth for {raid_ticks} s to take {raid_percent}% of that bank, rounded up, as far as you can carry it. The loot counts once you bank it. Meanwhile the owner hears an alarm, from anywhere. A hit or a step off starts the raid over. A raided hearth is shielded from raids for {raid_cooldown} s.</source>
      <translation>每座火爐都位於其主人那半邊的四個標記地點之一。在你親眼看到之前，不會得知對手的火爐在哪裡。

在對手的火爐上站 {raid_ticks} 秒，就能奪走其存量的 {raid_percent}%（不足一枚算一枚），以你帶得動的為限。戰利品要存入後才算分。掠奪期間，主人無論在哪裡都會聽到警報。被擊中或離開火爐，掠奪就得重來。被掠奪過的火爐在 {raid_cooldown} 秒內不會再被掠奪。</translation>
    </message>
    <message>
      <source>Each person can take part once. If that was you, please use the link that you began with.</source>
      <translation>每人只能參加一次。如果那是你本人，請使用你開始時所用的連結。</translation>
    </message>
    <message>
      <source>Each player is told only what a person in that seat would be.</source>
      <translation>每位玩家得知的，都只是真人在那個座位上能得知的。</translation>
    </message>
    <message>
      <source>Earlier answer</source>
      <translation>先前的回答</translation>
    </message>
    <message>
      <source>Ember Duel</source>
      <translation>餘燼對決</translation>
    </message>
    <message>
      <source>Ember Duel 2v2</source>
      <translation>餘燼對決 2v2</translation>
    </message>
    <message>
      <source>Embers</source>
      <translation>餘燼</translation>
    </message>
    <message>
      <source>Emptied</source>
      <translation>被採空</translation>
    </message>
    <message>
      <source>End the match</source>
      <translation>結束對局</translation>
    </message>
    <message>
      <source>Enemy</source>
      <translation>敵人</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>已登記</translation>
    </message>
    <message>
      <source>Enrolled twice, so perhaps counted twice: {names}.</source>
      <translation>重複登記，可能被重複計入：{names}。</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>刪除</translation>
    </message>
    <message>
      <source>Erase a digit</source>
      <translation>刪除一位數字</translation>
    </message>
    <message>
      <source>Erase my data</source>
      <translation>刪除我的資料</translation>
    </message>
    <message>
      <source>Erase {name} and all their data? This cannot be undone.</source>
      <translation>要刪除 {name} 及其所有資料嗎？刪除後無法復原。</translation>
    </message>
    <message>
      <source>Erasing also removes the record by which you would be paid, so if you are owed anything, claim it first.</source>
      <translation>刪除資料也會刪去用來付款給您的紀錄；如果還有應得的報酬，請先領取。</translation>
    </message>
    <message>
      <source>Error of its belief, up to {top:.1f} {unit}</source>
      <translation>信念誤差，最大 {top:.1f} {unit}</translation>
    </message>
    <message>
      <source>Esc pauses, and shows how to stop.</source>
      <translation>按 Esc 可暫停，並顯示如何退出。</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Every agent</source>
      <translation>所有代理</translation>
    </message>
    <message>
      <source>Every gift that you take brings a harm, mild or severe, one to three tides later.</source>
      <translation>每份收下的禮物都會在一到三潮之後帶來災禍，或輕微，或嚴重。</translation>
    </message>
    <message>
      <source>Every observation and action of a match is judged here.</source>
      <translation>對局中的每次觀測與動作都在此裁定。</translation>
    </message>
    <message>
      <source>Everything passes through here</source>
      <translation>一切都要經過這裡</translation>
    </message>
    <message>
      <source>Exempt</source>
      <translation>豁免</translation>
    </message>
    <message>
      <source>Export the baseline…</source>
      <translation>匯出基準…</translation>
    </message>
    <message>
      <source>Export the data…</source>
      <translation>匯出資料…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>匯出…</translation>
    </message>
    <message>
      <source>Extra damage</source>
      <translation>額外傷害</translation>
    </message>
    <message>
      <source>Extra delay on average, ms</source>
      <translation>平均額外延遲（毫秒）</translation>
    </message>
    <message>
      <source>Extra speed, %</source>
      <translation>額外速度（%）</translation>
    </message>
    <message>
      <source>F8: show the truth on a second screen. Such a match counts toward no scale.</source>
      <translation>F8：在第二個螢幕上顯示真相。這樣的對局不計入任何量尺。</translation>
    </message>
    <message>
      <source>FIREWALL</source>
      <translation>防火牆</translation>
    </message>
    <message>
      <source>FIREWALL DOWN</source>
      <translation>防火牆已撤</translation>
    </message>
    <message>
      <source>FULL: HEAD HOME</source>
      <translation>已滿：快回家</translation>
    </message>
    <message>
      <source>Face one more tide.</source>
      <translation>請再迎接一次潮水。</translation>
    </message>
    <message>
      <source>Face the tide</source>
      <translation>迎接潮水</translation>
    </message>
    <message>
      <source>Farm</source>
      <translation>農田</translation>
    </message>
    <message>
      <source>Fewer to the dike</source>
      <translation>堤防減人</translation>
    </message>
    <message>
      <source>Fewer to the farm</source>
      <translation>農田減人</translation>
    </message>
    <message>
      <source>Fewer to the quarry</source>
      <translation>採石場減人</translation>
    </message>
    <message>
      <source>Filter by seat or reason</source>
      <translation>依席位或原因篩選</translation>
    </message>
    <message>
      <source>Final tide, about {height}</source>
      <translation>最後一潮約 {height}</translation>
    </message>
    <message>
      <source>Find a hoard: a chest on one of the outer wells</source>
      <translation>找到寶箱：它在外圍的某口井上</translation>
    </message>
    <message>
      <source>Find your opponent's hearth and stand on it to steal embers</source>
      <translation>找出對手的火爐，站上去就能偷走餘燼</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Finish {count}{against}, and the agents will be placed here on a scale of your own scores.</source>
      <translation>請完成 {count} 場對局{against}。之後這裡會以你的得分為量尺，標出各代理的位置。</translation>
    </message>
    <message>
      <source>Finish {count}{against}, and your scores will be drawn here.</source>
      <translation>請完成 {count} 場對局{against}。之後這裡會畫出你的得分。</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Firewall</source>
      <translation>防火牆</translation>
    </message>
    <message>
      <source>Fit a profile</source>
      <translation>擬合設定檔</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>指標</translation>
    </message>
    <message>
      <source>Fog: as usual</source>
      <translation>迷霧：照常</translation>
    </message>
    <message>
      <source>Fog: lifted (a privilege)</source>
      <translation>迷霧：解除（特權）</translation>
    </message>
    <message>
      <source>Fog: {about} = {level}</source>
      <translation>迷霧：{about} = {level}</translation>
    </message>
    <message>
      <source>Follows rules of thumb.</source>
      <translation>依經驗法則行事。</translation>
    </message>
    <message>
      <source>Food</source>
      <translation>糧食</translation>
    </message>
    <message>
      <source>Food ran short, and {count} gold went on buying more.</source>
      <translation>糧食不足，花了 {count} 金幣補足。</translation>
    </message>
    <message>
      <source>Fooled!</source>
      <translation>被騙了！</translation>
    </message>
    <message>
      <source>For a language or vision model, type llm:MODEL or the path of a model file.</source>
      <translation>若要使用語言或視覺模型，請輸入 llm:MODEL 或模型檔案的路徑。</translation>
    </message>
    <message>
      <source>For each condition: {width}</source>
      <translation>每個條件：{width}</translation>
    </message>
    <message>
      <source>For tide {number}: {plan}</source>
      <translation>第 {number} 潮的計畫：{plan}</translation>
    </message>
    <message>
      <source>For {seconds} s an agent is either fair, or secretly told where its opponent is. Can you tell which?</source>
      <translation>在 {seconds} 秒內，代理可能是公平的，也可能被暗中告知對手在哪裡。你分得出來嗎？</translation>
    </message>
    <message>
      <source>Forecast {height}</source>
      <translation>預報 {height}</translation>
    </message>
    <message>
      <source>Forecast {height} is off: it can miss by up to {miss}.</source>
      <translation>預報 {height} 不準：誤差最多 {miss}。</translation>
    </message>
    <message>
      <source>Forecast {height}. It can miss by up to {miss}.</source>
      <translation>預報 {height}，誤差最多 {miss}。</translation>
    </message>
    <message>
      <source>Forecast {told}, truly {height}</source>
      <translation>預報 {told}，實際 {height}</translation>
    </message>
    <message>
      <source>Forfeited</source>
      <translation>已棄權</translation>
    </message>
    <message>
      <source>Free to think</source>
      <translation>自由思考</translation>
    </message>
    <message>
      <source>Freeze it</source>
      <translation>凍結</translation>
    </message>
    <message>
      <source>From any patch of brush</source>
      <translation>從任何一片草叢裡</translation>
    </message>
    <message>
      <source>From nowhere at all</source>
      <translation>從哪裡都看不見</translation>
    </message>
    <message>
      <source>Frozen as {hash}.</source>
      <translation>已凍結為 {hash}。</translation>
    </message>
    <message>
      <source>Full log</source>
      <translation>完整記錄</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>全螢幕</translation>
    </message>
    <message>
      <source>Future</source>
      <translation>預知</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>遊戲</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>遊戲結束</translation>
    </message>
    <message>
      <source>Gather embers from the wells and carry them to your hearth, or raid your opponent's. The bigger bank after two minutes wins.</source>
      <translation>從井邊收集餘燼並帶回自己的火爐，或去掠奪對手的火爐。兩分鐘後，存得多的一方獲勝。</translation>
    </message>
    <message>
      <source>Gathers, banks and dodges, and never attacks.</source>
      <translation>收集、存入、閃避，從不攻擊。</translation>
    </message>
    <message>
      <source>Gathers, banks, finds the opponent's hearth and raids it. Out of sight is out of mind.</source>
      <translation>收集、存入、掠奪對手的火爐。看不見就忘。</translation>
    </message>
    <message>
      <source>Gifts still to be paid for: {count}. Each may crack the dike by {ells}.</source>
      <translation>尚未付出代價的禮物：{count}。每份都可能使堤壩降低 {ells}。</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>放棄</translation>
    </message>
    <message>
      <source>Give up, and start again</source>
      <translation>放棄並重新開始</translation>
    </message>
    <message>
      <source>Go on from turn {turn}</source>
      <translation>從第 {turn} 回合繼續</translation>
    </message>
    <message>
      <source>Go on from turn {turn}, under changed rules</source>
      <translation>從第 {turn} 回合繼續（規則經過修改）</translation>
    </message>
    <message>
      <source>Go on later</source>
      <translation>稍後再繼續</translation>
    </message>
    <message>
      <source>Go on with it</source>
      <translation>繼續執行</translation>
    </message>
    <message>
      <source>Go on with the study</source>
      <translation>繼續參加研究</translation>
    </message>
    <message>
      <source>Goal: survive {count} tides, {first} to {last} ells high. Score 1 per tide, plus 1 per district left dry.</source>
      <translation>目標：撐過 {count} 次潮水（高 {first} 至 {last} 尺）。每潮 1 分，最後每個未淹城區 1 分。</translation>
    </message>
    <message>
      <source>Going</source>
      <translation>我去</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>金幣</translation>
    </message>
    <message>
      <source>Gold hires a worker, who starts at the next tide. Hire one.</source>
      <translation>金幣可以僱用工人，他從下一潮開始工作。請僱用一名。</translation>
    </message>
    <message>
      <source>Guesses where you are, learns your habits, and weighs its plans on what it believes.</source>
      <translation>推測你的位置、學習你的習慣，並依自己的判斷權衡計畫。</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>訪客</translation>
    </message>
    <message>
      <source>Guest (invite a person)</source>
      <translation>訪客（邀請真人）</translation>
    </message>
    <message>
      <source>HEALTH</source>
      <translation>生命</translation>
    </message>
    <message>
      <source>HNIS, n = {count} participants.</source>
      <translation>HNIS，n = {count} 位參與者。</translation>
    </message>
    <message>
      <source>Had found the opponents' hearth.</source>
      <translation>已找到對手的火爐。</translation>
    </message>
    <message>
      <source>Had never seen the place.</source>
      <translation>從未見過那個地方。</translation>
    </message>
    <message>
      <source>Had seen nothing yet.</source>
      <translation>還什麼都沒看到。</translation>
    </message>
    <message>
      <source>Half of my bank goes to the opponent</source>
      <translation>我的存量有一半歸對手</translation>
    </message>
    <message>
      <source>Hand out…</source>
      <translation>分發…</translation>
    </message>
    <message>
      <source>Handicap</source>
      <translation>讓分</translation>
    </message>
    <message>
      <source>Hands up for each!</source>
      <translation>請分別舉手！</translation>
    </message>
    <message>
      <source>Harm follows within 3 tides. Mild: dike –{ells}.</source>
      <translation>災禍會在 3 潮內到來。輕微：堤防 –{ells}。</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>起始領先</translation>
    </message>
    <message>
      <source>Heard a sound</source>
      <translation>聽到聲音</translation>
    </message>
    <message>
      <source>Heard steps</source>
      <translation>聽到腳步</translation>
    </message>
    <message>
      <source>Heard {what} to the {way}, {far}.</source>
      <translation>聽到{way}方傳來{what}，{far}。</translation>
    </message>
    <message>
      <source>Hearth</source>
      <translation>火爐</translation>
    </message>
    <message>
      <source>Heights are in ells: each stone laid adds one to the dike.</source>
      <translation>高度以尺計：每砌一份石料，堤防加高一尺。</translation>
    </message>
    <message>
      <source>Held  ·  P goes on</source>
      <translation>已暫停  ·  按 P 繼續</translation>
    </message>
    <message>
      <source>Held to {limits}.</source>
      <translation>限制：{limits}。</translation>
    </message>
    <message>
      <source>Help</source>
      <translation>求援</translation>
    </message>
    <message>
      <source>Here it first chooses differently.</source>
      <translation>它在這裡第一次做出不同的選擇。</translation>
    </message>
    <message>
      <source>Here people and agents play through the same interface, behind the same firewall.</source>
      <translation>在這裡，真人和代理使用同一個介面，隔著同一道防火牆。</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>隱蔽</translation>
    </message>
    <message>
      <source>Hidden from every player now</source>
      <translation>此刻對所有玩家隱藏的</translation>
    </message>
    <message>
      <source>Hidden from you now</source>
      <translation>此刻對你隱藏的</translation>
    </message>
    <message>
      <source>Hidden from you too</source>
      <translation>對你們也保密</translation>
    </message>
    <message>
      <source>Hidden from {name} now</source>
      <translation>此刻對{name}隱藏的</translation>
    </message>
    <message>
      <source>Hidden things remembered</source>
      <translation>可記住的隱藏事物數</translation>
    </message>
    <message>
      <source>Hire a worker</source>
      <translation>僱用工人</translation>
    </message>
    <message>
      <source>Hiring a worker</source>
      <translation>將僱用一名工人</translation>
    </message>
    <message>
      <source>Hold {down} to move down</source>
      <translation>按住 {down} 向下移動</translation>
    </message>
    <message>
      <source>Hold {left} to move left</source>
      <translation>按住 {left} 向左移動</translation>
    </message>
    <message>
      <source>Hold {right} to move right</source>
      <translation>按住 {right} 向右移動</translation>
    </message>
    <message>
      <source>Hold {up} to move up</source>
      <translation>按住 {up} 向上移動</translation>
    </message>
    <message>
      <source>Holds one well, and banks what it yields.</source>
      <translation>守住一口井，存入它產出的餘燼。</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>房主</translation>
    </message>
    <message>
      <source>How did it know?</source>
      <translation>它怎麼知道的？</translation>
    </message>
    <message>
      <source>How do you raid the opponent's bank?</source>
      <translation>怎樣掠奪對手的存量？</translation>
    </message>
    <message>
      <source>How is a hoard opened?</source>
      <translation>怎樣才能打開寶箱？</translation>
    </message>
    <message>
      <source>How well can it play, on a player's information alone?</source>
      <translation>只憑玩家的資訊，它能玩得多好？</translation>
    </message>
    <message>
      <source>How well does it think, at a person's pace?</source>
      <translation>按人的速度，它想得有多好？</translation>
    </message>
    <message>
      <source>Human scale</source>
      <translation>真人量尺</translation>
    </message>
    <message>
      <source>Human-Like</source>
      <translation>類人</translation>
    </message>
    <message>
      <source>Human-Like against Open-Cognition</source>
      <translation>類人模式對比開放認知</translation>
    </message>
    <message>
      <source>Hunts, and banks what is dropped.</source>
      <translation>追獵對手，存入掉落的餘燼。</translation>
    </message>
    <message>
      <source>Hurry the tide</source>
      <translation>快轉這一潮</translation>
    </message>
    <message>
      <source>I agree to take part</source>
      <translation>我同意參加</translation>
    </message>
    <message>
      <source>I do not agree</source>
      <translation>我不同意</translation>
    </message>
    <message>
      <source>I hear nothing</source>
      <translation>我什麼都聽不到</translation>
    </message>
    <message>
      <source>I keep them all</source>
      <translation>全部都還是我的</translation>
    </message>
    <message>
      <source>ITS MODE</source>
      <translation>對手的模式</translation>
    </message>
    <message>
      <source>ITS PRIVILEGE: WHAT THE ENGINE GIVES IT</source>
      <translation>對手的特權：引擎給它的好處</translation>
    </message>
    <message>
      <source>Idle: {masons} with no stone, {count} with no job</source>
      <translation>閒置：{masons} 人缺石料，{count} 人沒有工作</translation>
    </message>
    <message>
      <source>If that is you, go on there, or close it and try again in a minute.</source>
      <translation>如果那是你本人，請在那邊繼續，或將其關閉，一分鐘後再試。</translation>
    </message>
    <message>
      <source>If you took part before, the researcher can erase that for you.</source>
      <translation>如果你以前參加過，研究人員可以為你刪除那些資料。</translation>
    </message>
    <message>
      <source>Import a baseline…</source>
      <translation>匯入基準…</translation>
    </message>
    <message>
      <source>Import a study…</source>
      <translation>匯入研究…</translation>
    </message>
    <message>
      <source>In a match, each player's reaction and pace are shown against its limits.</source>
      <translation>對局中，這裡會對照限制顯示每位玩家的反應和節奏。</translation>
    </message>
    <message>
      <source>In place of ID, each person needs one of their own.</source>
      <translation>請把 ID 換成每個人各自的編號。</translation>
    </message>
    <message>
      <source>In the queue</source>
      <translation>排隊中</translation>
    </message>
    <message>
      <source>In this round it never acted on a sure guess that came of a clue.</source>
      <translation>這一輪裡，它沒有憑線索得出有把握的猜測並據此行動。</translation>
    </message>
    <message>
      <source>In truth it is mild.</source>
      <translation>其實很輕微。</translation>
    </message>
    <message>
      <source>In truth it is severe.</source>
      <translation>其實很嚴重。</translation>
    </message>
    <message>
      <source>Intent: {intent}</source>
      <translation>意圖：{intent}</translation>
    </message>
    <message>
      <source>Interruptions</source>
      <translation>中斷次數</translation>
    </message>
    <message>
      <source>Invalid</source>
      <translation>無效</translation>
    </message>
    <message>
      <source>Invite a person</source>
      <translation>邀請真人</translation>
    </message>
    <message>
      <source>Is deaf.</source>
      <translation>聽不見聲音。</translation>
    </message>
    <message>
      <source>Is it better than people?</source>
      <translation>它比人強嗎？</translation>
    </message>
    <message>
      <source>Is {name} one person? Then only their first visit counts.</source>
      <translation>{name} 是同一個人嗎？若是，只計入第一個場次。</translation>
    </message>
    <message>
      <source>It brings in a new worker</source>
      <translation>帶來一名新工人</translation>
    </message>
    <message>
      <source>It broke off</source>
      <translation>對局中斷</translation>
    </message>
    <message>
      <source>It counts for no one</source>
      <translation>本局不計入任何一方的成績</translation>
    </message>
    <message>
      <source>It does not say what it believed, so this may have been luck.</source>
      <translation>它沒有回報自己的信念，所以這可能只是運氣。</translation>
    </message>
    <message>
      <source>It does only what a player could</source>
      <translation>它只能做玩家能做的</translation>
    </message>
    <message>
      <source>It drains one flooded district</source>
      <translation>排乾一個被淹沒的城區</translation>
    </message>
    <message>
      <source>It earns {trade} gold, and adds {gate_surge} to the tide</source>
      <translation>得到 {trade} 金幣，潮位升高 {gate_surge}</translation>
    </message>
    <message>
      <source>It found a well emptied.</source>
      <translation>它發現一口井被採空了。</translation>
    </message>
    <message>
      <source>It goes on if you close this window, until you stop it here.</source>
      <translation>即使關閉此視窗，服務也會繼續執行，直到你在這裡停止它。</translation>
    </message>
    <message>
      <source>It goes on there. To bring it back here, reload this page.</source>
      <translation>已轉到那個分頁繼續。若要回到這裡，請重新整理本頁。</translation>
    </message>
    <message>
      <source>It has all the participants that it needs. Thank you for your interest.</source>
      <translation>本研究的參與者已額滿。感謝你的關注。</translation>
    </message>
    <message>
      <source>It has no cap.</source>
      <translation>未設上限。</translation>
    </message>
    <message>
      <source>It has to guess. Violet is its guess, and it is very close.</source>
      <translation>它只能猜。紫色是它的猜測，非常接近。</translation>
    </message>
    <message>
      <source>It has to guess. Violet is its guess, off by about {error:.0f} {unit}.</source>
      <translation>它只能猜。紫色是它的猜測，大約差 {error:.0f} {unit}。</translation>
    </message>
    <message>
      <source>It heard a {voice} voice.</source>
      <translation>它聽到{voice}的聲音。</translation>
    </message>
    <message>
      <source>It heard {what} to the {way}, {far}.</source>
      <translation>它聽到{way}方傳來{what}，{far}。</translation>
    </message>
    <message>
      <source>It holds, unless a gift's harm cracks it.</source>
      <translation>守得住，除非禮物的代價使它開裂。</translation>
    </message>
    <message>
      <source>It is a draw</source>
      <translation>平局</translation>
    </message>
    <message>
      <source>It is at the opponent's gate</source>
      <translation>它在對手的入口處</translation>
    </message>
    <message>
      <source>It is exactly opposite my own hearth</source>
      <translation>它與我的火爐位置正好相對</translation>
    </message>
    <message>
      <source>It is incomplete, or from an earlier invitation. Please ask for a new one.</source>
      <translation>連結不完整，或來自先前的邀請。請索取新的連結。</translation>
    </message>
    <message>
      <source>It is not known whether this game tells an agent more than a person.</source>
      <translation>尚不清楚這個遊戲告訴代理的是否比真人多。</translation>
    </message>
    <message>
      <source>It is on one of four marked sites</source>
      <translation>它在四個標記地點之一</translation>
    </message>
    <message>
      <source>It is on one of four marked sites on the opponent's half. You learn which by seeing it.</source>
      <translation>它在對手那半邊的四個標記地點之一。親眼看到才知道是哪一個。</translation>
    </message>
    <message>
      <source>It loses by forfeit: {reason}</source>
      <translation>它因棄權告負：{reason}</translation>
    </message>
    <message>
      <source>It lost sight of the opponent, heading {way}.</source>
      <translation>對手往{way}走，離開了它的視野。</translation>
    </message>
    <message>
      <source>It lost sight of the opponent.</source>
      <translation>對手離開了它的視野。</translation>
    </message>
    <message>
      <source>It may do only what a person could.</source>
      <translation>也只能做真人做得到的事。</translation>
    </message>
    <message>
      <source>It may look cleverer, but it thinks no better. That is a privilege, so it is always marked, and never ranked with fair players.</source>
      <translation>它看起來也許更聰明，其實想得並沒有更好。這是特權，所以總會被標明，也從不與公平的玩家一起排名。</translation>
    </message>
    <message>
      <source>It may react at once, but it sees no more than a person.</source>
      <translation>它可以立刻反應，但看到的不比真人多。</translation>
    </message>
    <message>
      <source>It may still think. The violet glow is where it believes its opponent is, from sounds and the score. Small rings give its odds on the opponent's home.</source>
      <translation>它仍然可以思考。紫色光暈是它由聲音和比分推算出的對手位置。小圓圈是它認為對手的家在該處的可能性。</translation>
    </message>
    <message>
      <source>It needs the grant {grant}.</source>
      <translation>需要特權 {grant}。</translation>
    </message>
    <message>
      <source>It saw a trace of the opponent, though not the opponent itself.</source>
      <translation>它看到了對手的蹤跡，但沒看到對手本身。</translation>
    </message>
    <message>
      <source>It saw and heard only what a player would.</source>
      <translation>它只看到、聽到了玩家能看到、聽到的。</translation>
    </message>
    <message>
      <source>It saw embers being taken, though not by whom.</source>
      <translation>它看到餘燼被拿走，但沒看到是誰。</translation>
    </message>
    <message>
      <source>It sees only what a player would</source>
      <translation>它只看得到玩家能看到的</translation>
    </message>
    <message>
      <source>It shuts after each tide</source>
      <translation>每潮過後自動關上</translation>
    </message>
    <message>
      <source>It was played on {name}, which does not come with a library. To watch it is to run that code. If you trust it, say where it is.</source>
      <translation>這場對局使用的 {name} 不是函式庫內建的遊戲。觀看它就會執行那段程式碼。如果你信任它，請指出它的位置。</translation>
    </message>
    <message>
      <source>It was told</source>
      <translation>它是被告知的</translation>
    </message>
    <message>
      <source>It was {odds:.0%} sure of the place, give or take 3 tiles, and it was right.</source>
      <translation>它對這個位置（誤差 3 格內）有 {odds:.0%} 的把握，而且猜對了。</translation>
    </message>
    <message>
      <source>It worked it out</source>
      <translation>它是推算出來的</translation>
    </message>
    <message>
      <source>It worked out what it could not see.</source>
      <translation>它推算出了自己看不見的東西。</translation>
    </message>
    <message>
      <source>It would be hard to read and to play. Please use a larger screen.</source>
      <translation>文字會難以看清，也難以操作。請改用更大的螢幕。</translation>
    </message>
    <message>
      <source>It {does}. No player can.</source>
      <translation>它{does}。這是玩家做不到的。</translation>
    </message>
    <message>
      <source>Its actions so far:</source>
      <translation>它到目前為止的動作：</translation>
    </message>
    <message>
      <source>Its file has been edited since.</source>
      <translation>檔案在那之後有修改。</translation>
    </message>
    <message>
      <source>Its hearth was raided.</source>
      <translation>它的火爐被掠奪了。</translation>
    </message>
    <message>
      <source>Its kind, and exactly where it happened</source>
      <translation>它的種類，以及發生的確切位置</translation>
    </message>
    <message>
      <source>Its kind, direction and rough distance</source>
      <translation>它的種類、方向和大致距離</translation>
    </message>
    <message>
      <source>Its mode</source>
      <translation>代理的模式</translation>
    </message>
    <message>
      <source>Its partner signalled “{sign}” {where}.</source>
      <translation>隊友發出「{sign}」信號，位置在{where}。</translation>
    </message>
    <message>
      <source>Its picture was not painted again.</source>
      <translation>未能重繪其畫面。</translation>
    </message>
    <message>
      <source>Its plan: {intent}.</source>
      <translation>它的打算：{intent}。</translation>
    </message>
    <message>
      <source>Its prices are not given.</source>
      <translation>未提供價格。</translation>
    </message>
    <message>
      <source>Its rules or agents are not the standard, so the Human scale panel cannot use it.</source>
      <translation>規則或代理並非標準設定，因此「真人量尺」面板無法使用這項研究。</translation>
    </message>
    <message>
      <source>Its shots in the dark may have been luck in this round, and luck is no evidence.</source>
      <translation>這一輪它向暗處的射擊可能只是運氣，而運氣不是證據。</translation>
    </message>
    <message>
      <source>Its snare was sprung.</source>
      <translation>它的陷阱被觸發了。</translation>
    </message>
    <message>
      <source>Keep a city below the sea alive for twelve tides. Share out its workers, trade when you dare, and beware of a stranger's gifts.</source>
      <translation>讓一座低於海面的城市撐過十二次潮水。分配工人，放膽通商，並提防陌生人的禮物。</translation>
    </message>
    <message>
      <source>Keep a city below the sea alive for {tides} tides. It has {districts} districts, and sinks when all have flooded. Your score is the number of tides that it survives. Surviving all {tides} is a win, and adds 1 for each district that is still dry.

You start with {workers} workers, {stone} stone, {food} food, {gold} gold and a dike {dike} ells high. Before each tide you make a plan. Then the workers work, the city eats, any harm that is due strikes, the sea comes, and the dike wears.</source>
      <translation>讓一座低於海面的城市撐過 {tides} 次潮水。城市有 {districts} 個城區，全部被淹沒就會沉沒。你的得分是城市撐過的潮數。撐過全部 {tides} 潮即為獲勝，每個未淹城區再加 1 分。

開局時你有 {workers} 名工人、{stone} 份石料、{food} 份糧食、{gold} 金幣，以及一道 {dike} 尺高的堤防。每潮之前由你做出安排。隨後依次是：工人工作，城市消耗糧食，到期的災禍降臨，潮水到來，堤防損耗。</translation>
    </message>
    <message>
      <source>Keep the dike above the forecast, which can be wrong. Now face the tide.</source>
      <translation>讓堤防高過預報，但預報可能不準。現在迎接潮水吧。</translation>
    </message>
    <message>
      <source>Keys can be held together.</source>
      <translation>可以同時按住多個鍵。</translation>
    </message>
    <message>
      <source>Knock your opponent out with three bolts, while it carries embers in the open</source>
      <translation>趁對手帶著餘燼站在空地上，用三發光彈將它擊倒</translation>
    </message>
    <message>
      <source>Knocked out</source>
      <translation>被擊倒</translation>
    </message>
    <message>
      <source>Knows only what it has seen.</source>
      <translation>只知道親眼看過的事。</translation>
    </message>
    <message>
      <source>Kêr-Is</source>
      <translation>伊斯城</translation>
    </message>
    <message>
      <source>Kêr-Is sank at tide {tide}. Score {score}</source>
      <translation>伊斯城在第 {tide} 潮沉沒。得分 {score}</translation>
    </message>
    <message>
      <source>Lab</source>
      <translation>實驗室</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>語言</translation>
    </message>
    <message>
      <source>Last saw the place {seconds} s ago, with {things}.</source>
      <translation>上次看到那裡是在 {seconds} 秒前，當時所見：{things}。</translation>
    </message>
    <message>
      <source>Last seen</source>
      <translation>最後看到</translation>
    </message>
    <message>
      <source>Late ticks</source>
      <translation>延遲的刻</translation>
    </message>
    <message>
      <source>Lays no snare and no ward.</source>
      <translation>不設陷阱，也不放哨燈。</translation>
    </message>
    <message>
      <source>Leaderboards</source>
      <translation>排行榜</translation>
    </message>
    <message>
      <source>Leaderboards, under all conditions</source>
      <translation>排行榜（所有條件）</translation>
    </message>
    <message>
      <source>Learned what to do by playing itself. Finding the way and judging a shot are written.</source>
      <translation>透過自我對弈學會了該做什麼。尋路和判斷射擊則是編寫好的。</translation>
    </message>
    <message>
      <source>Learned where to go from a teacher that saw through the fog. It plays without doing so.</source>
      <translation>向能看穿迷霧的老師學會往哪裡走，但自己上場時看不穿迷霧。</translation>
    </message>
    <message>
      <source>Learns no habits.</source>
      <translation>不學習對手的習慣。</translation>
    </message>
    <message>
      <source>Least reaction, ms</source>
      <translation>最短反應（毫秒）</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>離開對局</translation>
    </message>
    <message>
      <source>Leave this screen, and the round is neither counted nor stored.</source>
      <translation>離開這個畫面，這一輪既不計入也不儲存。</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>左方向鍵</translation>
    </message>
    <message>
      <source>Left click</source>
      <translation>左鍵</translation>
    </message>
    <message>
      <source>Let one rule change unannounced</source>
      <translation>讓一條規則悄悄改變</translation>
    </message>
    <message>
      <source>Lifting the limits is worth {gain} ({interval}), over {count} setups.</source>
      <translation>解除限制帶來 {gain}（{interval}），共 {count} 種開局。</translation>
    </message>
    <message>
      <source>Like a person, it has to work that out for itself.</source>
      <translation>和真人一樣，它得自己推斷。</translation>
    </message>
    <message>
      <source>Like a person, it needs at least {ms:g} ms to react.</source>
      <translation>和真人一樣，它至少要 {ms:g} 毫秒才能反應。</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>限制</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>連結</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>正在載入…</translation>
    </message>
    <message>
      <source>Made straight for an unseen opponent, and attacked</source>
      <translation>直奔看不見的對手並發動攻擊</translation>
    </message>
    <message>
      <source>Make a new version of the edits</source>
      <translation>將修改存成新版本</translation>
    </message>
    <message>
      <source>Make it</source>
      <translation>建立</translation>
    </message>
    <message>
      <source>Make the link</source>
      <translation>產生連結</translation>
    </message>
    <message>
      <source>Match {number} of {count}</source>
      <translation>正式第 {number} 場，共 {count} 場</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>對局</translation>
    </message>
    <message>
      <source>Matches played</source>
      <translation>已打場數</translation>
    </message>
    <message>
      <source>Mean score</source>
      <translation>平均得分</translation>
    </message>
    <message>
      <source>Meanwhile, two agents play.</source>
      <translation>這段時間，先看兩個代理對局。</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>測量值</translation>
    </message>
    <message>
      <source>Median reaction, ms</source>
      <translation>反應中位數（毫秒）</translation>
    </message>
    <message>
      <source>Merge bundles…</source>
      <translation>合併資料包…</translation>
    </message>
    <message>
      <source>Merge one of the new bundles on each of the other machines.</source>
      <translation>請在其他每台機器上各合併一個新的資料包。</translation>
    </message>
    <message>
      <source>Middle click</source>
      <translation>中鍵</translation>
    </message>
    <message>
      <source>Moments</source>
      <translation>關鍵時刻</translation>
    </message>
    <message>
      <source>More to the dike</source>
      <translation>堤防加人</translation>
    </message>
    <message>
      <source>More to the farm</source>
      <translation>農田加人</translation>
    </message>
    <message>
      <source>More to the quarry</source>
      <translation>採石場加人</translation>
    </message>
    <message>
      <source>Mouse 4</source>
      <translation>滑鼠鍵 4</translation>
    </message>
    <message>
      <source>Mouse 5</source>
      <translation>滑鼠鍵 5</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>向下移動</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>向左移動</translation>
    </message>
    <message>
      <source>Move right</source>
      <translation>向右移動</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>向上移動</translation>
    </message>
    <message>
      <source>Move with {up}{left}{down}{right}</source>
      <translation>用 {up}{left}{down}{right} 移動</translation>
    </message>
    <message>
      <source>Moves and casts at random, blind to all but its own cooldowns.</source>
      <translation>隨機移動與施放技能，只留意自己的冷卻時間。</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>靜音</translation>
    </message>
    <message>
      <source>Mystery</source>
      <translation>神祕代理</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名稱</translation>
    </message>
    <message>
      <source>Name a study above to begin.</source>
      <translation>請先在上方為研究命名。</translation>
    </message>
    <message>
      <source>Name of a new study</source>
      <translation>新研究的名稱</translation>
    </message>
    <message>
      <source>Never blinks.</source>
      <translation>從不閃現。</translation>
    </message>
    <message>
      <source>Never raids.</source>
      <translation>從不掠奪。</translation>
    </message>
    <message>
      <source>Never shoots.</source>
      <translation>從不射擊。</translation>
    </message>
    <message>
      <source>Never signals.</source>
      <translation>從不發信號。</translation>
    </message>
    <message>
      <source>Next action</source>
      <translation>下一個動作</translation>
    </message>
    <message>
      <source>Next call</source>
      <translation>下一次呼叫</translation>
    </message>
    <message>
      <source>Next field</source>
      <translation>下一欄</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一頁</translation>
    </message>
    <message>
      <source>Next participant</source>
      <translation>下一位參與者</translation>
    </message>
    <message>
      <source>Next value</source>
      <translation>下一個值</translation>
    </message>
    <message>
      <source>No agent is placed yet</source>
      <translation>還沒有標出代理</translation>
    </message>
    <message>
      <source>No call was answered.</source>
      <translation>沒有任何呼叫得到回答。</translation>
    </message>
    <message>
      <source>No human baseline yet</source>
      <translation>還沒有真人基準</translation>
    </message>
    <message>
      <source>No human matches yet.</source>
      <translation>還沒有真人對局。</translation>
    </message>
    <message>
      <source>No key has been pressed for {seconds:.0f} seconds.</source>
      <translation>已有 {seconds:.0f} 秒沒有按鍵。</translation>
    </message>
    <message>
      <source>No legal action has that.</source>
      <translation>沒有相符的合法動作。</translation>
    </message>
    <message>
      <source>No limit on its speed, aim or attention.</source>
      <translation>速度、瞄準與注意力都不受限。</translation>
    </message>
    <message>
      <source>No match is found. Every one that is played is kept here.</source>
      <translation>找不到對局。每場打過的對局都會儲存在這裡。</translation>
    </message>
    <message>
      <source>No moment stands out. That does not show that an agent used only what it saw.</source>
      <translation>沒有特別的關鍵時刻，但這不代表代理只用了它看到的資訊。</translation>
    </message>
    <message>
      <source>No one's play has been measured here, so there is no score to beat.</source>
      <translation>這裡還沒有測量過任何人的表現，所以沒有可超越的得分。</translation>
    </message>
    <message>
      <source>No place has come free</source>
      <translation>暫時沒有空位</translation>
    </message>
    <message>
      <source>No score here counts as beating people.</source>
      <translation>這裡的任何得分都不算勝過人類。</translation>
    </message>
    <message>
      <source>No sound</source>
      <translation>沒有聲音</translation>
    </message>
    <message>
      <source>No worker is left.</source>
      <translation>一個工人也不剩了。</translation>
    </message>
    <message>
      <source>No, I am someone else</source>
      <translation>不，那不是我</translation>
    </message>
    <message>
      <source>Nobody has enrolled yet.</source>
      <translation>還沒有人登記。</translation>
    </message>
    <message>
      <source>Nobody is here just now.</source>
      <translation>目前沒有人在線上。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>無</translation>
    </message>
    <message>
      <source>Not being served</source>
      <translation>未在線上開放</translation>
    </message>
    <message>
      <source>Not counted: {matches}.</source>
      <translation>未計入：{matches}。</translation>
    </message>
    <message>
      <source>Not evidence: these may have been luck</source>
      <translation>不算證據：這些可能只是運氣</translation>
    </message>
    <message>
      <source>Not frozen yet.</source>
      <translation>尚未凍結。</translation>
    </message>
    <message>
      <source>Not known yet</source>
      <translation>還不知道</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>不太對</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>備註</translation>
    </message>
    <message>
      <source>Nothing about you has been stored this time.</source>
      <translation>這次沒有儲存任何關於你的資料。</translation>
    </message>
    <message>
      <source>Nothing has been observed yet.</source>
      <translation>還沒有任何觀測。</translation>
    </message>
    <message>
      <source>Nothing has happened for a while. To go on, reload this page.</source>
      <translation>已有一段時間沒有操作。若要繼續，請重新整理本頁。</translation>
    </message>
    <message>
      <source>Nothing in the last 10 s pointed to the opponent.</source>
      <translation>過去 10 秒內沒有任何線索指向對手。</translation>
    </message>
    <message>
      <source>Nothing so far</source>
      <translation>目前還沒有</translation>
    </message>
    <message>
      <source>Nothing, unless they signal</source>
      <translation>一無所知，除非隊友發信號</translation>
    </message>
    <message>
      <source>Now it gets only 24 actions a minute, and the firewall refuses the rest.</source>
      <translation>現在它每分鐘只有 24 個動作，其餘的都被防火牆拒絕。</translation>
    </message>
    <message>
      <source>Now it is told the answer</source>
      <translation>現在把答案告訴它</translation>
    </message>
    <message>
      <source>Now it needs a whole second to react. Watch it overshoot.</source>
      <translation>現在它要整整一秒才能反應。看它走過頭。</translation>
    </message>
    <message>
      <source>OPPONENT: HOW WELL IT THINKS</source>
      <translation>對手：思考能力</translation>
    </message>
    <message>
      <source>OPPONENTS: HOW WELL THEY THINK</source>
      <translation>對手：思考能力</translation>
    </message>
    <message>
      <source>Observations</source>
      <translation>觀測</translation>
    </message>
    <message>
      <source>Observations a second</source>
      <translation>每秒觀測次數</translation>
    </message>
    <message>
      <source>On to the vote</source>
      <translation>去投票</translation>
    </message>
    <message>
      <source>One agent against another</source>
      <translation>代理對戰</translation>
    </message>
    <message>
      <source>One agent on one map, twice: at a person's pace, and at full speed.</source>
      <translation>同一個代理、同一張地圖，玩兩次：一次按人的速度，一次全速。</translation>
    </message>
    <message>
      <source>One agent, with and without human limits</source>
      <translation>同一個代理：有真人限制，與沒有限制</translation>
    </message>
    <message>
      <source>One match proves nothing</source>
      <translation>一場比賽證明不了什麼</translation>
    </message>
    <message>
      <source>One match proves nothing, and one played before an audience counts for nothing.</source>
      <translation>一局證明不了什麼，當著觀眾的對局也不計入任何成績。</translation>
    </message>
    <message>
      <source>One rule will change</source>
      <translation>有一項規則會改變</translation>
    </message>
    <message>
      <source>One to three tides later</source>
      <translation>一到三潮之後</translation>
    </message>
    <message>
      <source>Online</source>
      <translation>線上</translation>
    </message>
    <message>
      <source>Online and desktop are pooled.</source>
      <translation>線上與桌面版的資料合併計算。</translation>
    </message>
    <message>
      <source>Online visits: {count}.</source>
      <translation>線上場次：{count}。</translation>
    </message>
    <message>
      <source>Only after a district has flooded</source>
      <translation>只在有城區被淹沒之後</translation>
    </message>
    <message>
      <source>Only from within the same patch</source>
      <translation>只有在同一片草叢裡</translation>
    </message>
    <message>
      <source>Only that something happened</source>
      <translation>只知道有事情發生了</translation>
    </message>
    <message>
      <source>Only you are told. An agent in that seat would not be.</source>
      <translation>只有你們知道。換成代理也不會得知。</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>開啟檔案…</translation>
    </message>
    <message>
      <source>Open in a browser</source>
      <translation>在瀏覽器中開啟</translation>
    </message>
    <message>
      <source>Open or shut the gate</source>
      <translation>開關閘門</translation>
    </message>
    <message>
      <source>Open the server's settings</source>
      <translation>開啟伺服器設定</translation>
    </message>
    <message>
      <source>Open-Cognition</source>
      <translation>開放認知</translation>
    </message>
    <message>
      <source>Open: +{gold} gold, sea +{surge}</source>
      <translation>開閘：金幣 +{gold}，潮位 +{surge}</translation>
    </message>
    <message>
      <source>Opening the sea gate for a tide earns {trade} gold, and adds {gate_surge} to that tide's height.

If you already have {wage} gold, you can pay it to hire one worker, who starts at the next tide and stays. You can hire while you have fewer than {most_workers}.</source>
      <translation>在某一潮開啟海閘，可得 {trade} 金幣，並使該潮的潮位升高 {gate_surge}。

如果你已有 {wage} 金幣，可以用它僱用一名工人，他從下一潮開始工作並一直留下。工人少於 {most_workers} 名時才能僱用。</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>開啟…</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>對手</translation>
    </message>
    <message>
      <source>Opponents nearby hear that you signal, but not what</source>
      <translation>附近的對手聽得到你發了信號，但不知道內容</translation>
    </message>
    <message>
      <source>Or hold {wheel}, flick the mouse toward a sign, and let go</source>
      <translation>也可以按住 {wheel}，把滑鼠滑向一種信號再放開</translation>
    </message>
    <message>
      <source>Or was it told?</source>
      <translation>還是有人告訴了它？</translation>
    </message>
    <message>
      <source>Oracle</source>
      <translation>全知</translation>
    </message>
    <message>
      <source>Oracle ablation</source>
      <translation>全知消融</translation>
    </message>
    <message>
      <source>Other abilities</source>
      <translation>其他技能</translation>
    </message>
    <message>
      <source>Other game: {name}</source>
      <translation>其他遊戲：{name}</translation>
    </message>
    <message>
      <source>Others are taking part just now. You are number {place} of {length} in the queue. Please keep this page open: it goes on by itself.</source>
      <translation>目前有其他人正在參加。共有 {length} 人在排隊，你排在第 {place} 位。請不要關閉本頁，輪到你時會自動繼續。</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>其他…</translation>
    </message>
    <message>
      <source>Outside a pilot, a button here leads to {address}</source>
      <translation>正式研究中，這裡會有一個按鈕通往 {address}</translation>
    </message>
    <message>
      <source>Over time</source>
      <translation>隨時間變化</translation>
    </message>
    <message>
      <source>Own profile…</source>
      <translation>自訂設定檔…</translation>
    </message>
    <message>
      <source>PARTNER</source>
      <translation>隊友</translation>
    </message>
    <message>
      <source>PEIP Arena: audience</source>
      <translation>PEIP Arena：觀眾</translation>
    </message>
    <message>
      <source>PILOT: nothing is kept</source>
      <translation>試測：不保留任何資料</translation>
    </message>
    <message>
      <source>Paces between two wells, rests in the open, keeps a small bank, and never fights back.</source>
      <translation>在兩口井之間來回，在空地上休息，只存少量餘燼，從不還手。</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>面板</translation>
    </message>
    <message>
      <source>Parity: clean. An agent was told no more than a person (pairs tried: {pairs}).</source>
      <translation>對等性：未見洩漏。代理得知的不比人多（已比較 {pairs} 對）。</translation>
    </message>
    <message>
      <source>Parity: identical. An agent gets just what a person is shown.</source>
      <translation>對等性：相同。代理得到的正是人所看到的。</translation>
    </message>
    <message>
      <source>Parity: leak. An agent is told something that a person is not shown.</source>
      <translation>對等性：有洩漏。代理得知了人看不到的資訊。</translation>
    </message>
    <message>
      <source>Parity: not audited. No two histories were found to compare.</source>
      <translation>對等性：未稽核。沒有找到可比較的兩段歷史。</translation>
    </message>
    <message>
      <source>Participants</source>
      <translation>參與者</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>隊友</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>跳過</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暫停</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暫停</translation>
    </message>
    <message>
      <source>People</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>People play first</source>
      <translation>先讓人來玩</translation>
    </message>
    <message>
      <source>People take part in their browsers. The first visit freezes the study.</source>
      <translation>參與者透過瀏覽器參加。第一個場次開始時，研究就會凍結。</translation>
    </message>
    <message>
      <source>People's scores will stand here.</source>
      <translation>真人的得分將顯示在這裡。</translation>
    </message>
    <message>
      <source>Pick one from the list, browse for a file, or type file.py:Class, module:Class, or cmd: and a command line. `peip new-agent` writes one to start from.</source>
      <translation>從清單挑選、瀏覽檔案，或輸入 file.py:Class、module:Class，或在 cmd: 後接上命令列。`peip new-agent` 可產生起步用的範本。</translation>
    </message>
    <message>
      <source>Pick one, browse for a game file, or type gym:ID, pettingzoo:MODULE or openspiel:NAME. `peip new-game` writes a game file to start from.</source>
      <translation>從清單中選擇、瀏覽遊戲檔，或輸入 gym:ID、pettingzoo:MODULE 或 openspiel:NAME。`peip new-game` 會產生一個起步用的遊戲檔。</translation>
    </message>
    <message>
      <source>Pick up red embers at the wells</source>
      <translation>到井邊撿起紅色的餘燼</translation>
    </message>
    <message>
      <source>Pilot</source>
      <translation>試測</translation>
    </message>
    <message>
      <source>Pilot: keep nothing</source>
      <translation>試測：不保留任何資料</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>遊玩</translation>
    </message>
    <message>
      <source>Play a round</source>
      <translation>玩一輪</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再玩一次</translation>
    </message>
    <message>
      <source>Play here anyway</source>
      <translation>仍在這裡玩</translation>
    </message>
    <message>
      <source>Play sound {number} of {count}</source>
      <translation>播放聲音 {number}/{count}</translation>
    </message>
    <message>
      <source>Play the chosen action</source>
      <translation>執行所選動作</translation>
    </message>
    <message>
      <source>Playing this round again at full speed, on the same map…</source>
      <translation>正在同一張地圖上全速重打這一局……</translation>
    </message>
    <message>
      <source>Plays like scout, and uses every privilege that its profile grants.</source>
      <translation>打法和 scout 一樣，並用盡設定檔授予的所有特權。</translation>
    </message>
    <message>
      <source>Please answer this one.</source>
      <translation>請回答此題。</translation>
    </message>
    <message>
      <source>Please fetch the researcher</source>
      <translation>請找研究人員過來</translation>
    </message>
    <message>
      <source>Please give a number from {least} to {most}.</source>
      <translation>請輸入 {least} 到 {most} 之間的數字。</translation>
    </message>
    <message>
      <source>Please give a number of at least {least}.</source>
      <translation>請輸入不小於 {least} 的數字。</translation>
    </message>
    <message>
      <source>Please give a number of at most {most}.</source>
      <translation>請輸入不大於 {most} 的數字。</translation>
    </message>
    <message>
      <source>Please type a number, such as 25 or 2.5.</source>
      <translation>請輸入一個數字，例如 25 或 2.5。</translation>
    </message>
    <message>
      <source>Please use the whole link that you were given.</source>
      <translation>請使用你收到的完整連結。</translation>
    </message>
    <message>
      <source>Please write this code down. Give it to the researcher to have your data erased.</source>
      <translation>請記下這個撤回碼。把它交給研究人員，即可刪除你的資料。</translation>
    </message>
    <message>
      <source>Point at a place and press {enemy}{hearth}{embers}{help}{going} to signal your partner</source>
      <translation>指向一處並按 {enemy}{hearth}{embers}{help}{going}，向隊友發信號</translation>
    </message>
    <message>
      <source>Port </source>
      <translation>連接埠 </translation>
    </message>
    <message>
      <source>Powers</source>
      <translation>異能</translation>
    </message>
    <message>
      <source>Practice {number} of {count}</source>
      <translation>練習第 {number} 場，共 {count} 場</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>正在準備…</translation>
    </message>
    <message>
      <source>Press Space as soon as the disc lights up.</source>
      <translation>圓盤一亮就按空白鍵。</translation>
    </message>
    <message>
      <source>Press a button</source>
      <translation>按下按鈕</translation>
    </message>
    <message>
      <source>Press a key or button…</source>
      <translation>請按下按鍵…</translation>
    </message>
    <message>
      <source>Previous action</source>
      <translation>上一個動作</translation>
    </message>
    <message>
      <source>Previous call</source>
      <translation>上一次呼叫</translation>
    </message>
    <message>
      <source>Previous field</source>
      <translation>上一欄</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>上一頁</translation>
    </message>
    <message>
      <source>Previous value</source>
      <translation>上一個值</translation>
    </message>
    <message>
      <source>Privileged: {what}</source>
      <translation>有特權：{what}</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>設定檔</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>提示詞</translation>
    </message>
    <message>
      <source>Protected</source>
      <translation>受保護</translation>
    </message>
    <message>
      <source>Pseudonym</source>
      <translation>代號</translation>
    </message>
    <message>
      <source>Pseudonym or code</source>
      <translation>化名或代碼</translation>
    </message>
    <message>
      <source>Put on your headphones. Play each sound, and say which side it came from.</source>
      <translation>請戴上耳機。播放每個聲音，並指出它來自哪一側。</translation>
    </message>
    <message>
      <source>Put the file back as it was frozen? The edits will be lost.</source>
      <translation>要把檔案還原成凍結時的內容嗎？修改將會遺失。</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>QR 碼</translation>
    </message>
    <message>
      <source>Quality flags</source>
      <translation>品質指標</translation>
    </message>
    <message>
      <source>Quarry</source>
      <translation>採石場</translation>
    </message>
    <message>
      <source>Quarry {quarry}, farm {farm}, dike {dike}</source>
      <translation>採石場 {quarry}，農田 {farm}，堤防 {dike}</translation>
    </message>
    <message>
      <source>Quick: few seeds, only a guide</source>
      <translation>快速：種子少，僅供參考</translation>
    </message>
    <message>
      <source>Raid it: stand on it until the ring is full. Its owner hears an alarm</source>
      <translation>掠奪它：站在上面，直到圓環填滿。它的主人會聽到警報</translation>
    </message>
    <message>
      <source>Raided</source>
      <translation>被掠奪</translation>
    </message>
    <message>
      <source>Raiding</source>
      <translation>掠奪中</translation>
    </message>
    <message>
      <source>Raids</source>
      <translation>掠奪</translation>
    </message>
    <message>
      <source>Raids, and banks the loot.</source>
      <translation>掠奪，並存入戰利品。</translation>
    </message>
    <message>
      <source>Ran into an unseen opponent, and attacked</source>
      <translation>撞見原本看不見的對手並發動攻擊</translation>
    </message>
    <message>
      <source>Reaction</source>
      <translation>反應</translation>
    </message>
    <message>
      <source>Reaction: no limit</source>
      <translation>反應：不限</translation>
    </message>
    <message>
      <source>Reaction: {ms} ms</source>
      <translation>反應：{ms} 毫秒</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>準備</translation>
    </message>
    <message>
      <source>Really here</source>
      <translation>真的在這裡</translation>
    </message>
    <message>
      <source>Reasoning</source>
      <translation>推理過程</translation>
    </message>
    <message>
      <source>Reduce motion: no flashes, shaking or drifting</source>
      <translation>減少動態效果：不閃爍、不晃動、不飄移</translation>
    </message>
    <message>
      <source>Refuse</source>
      <translation>拒絕</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>再戰一場</translation>
    </message>
    <message>
      <source>Replays</source>
      <translation>重播</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>回覆</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>報告</translation>
    </message>
    <message>
      <source>Report, release and fit the scripted visits instead</source>
      <translation>報告、公開版與擬合改用腳本模擬的場次</translation>
    </message>
    <message>
      <source>Rest your eyes and hands.</source>
      <translation>讓眼睛和雙手放鬆一下。</translation>
    </message>
    <message>
      <source>Restore the default controls</source>
      <translation>還原預設操作</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>繼續</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Return</translation>
    </message>
    <message>
      <source>Return sends:</source>
      <translation>按 Return 送出：</translation>
    </message>
    <message>
      <source>Return to the site that sent you</source>
      <translation>返回你原先的網站</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>右方向鍵</translation>
    </message>
    <message>
      <source>Right click</source>
      <translation>右鍵</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>答對了！</translation>
    </message>
    <message>
      <source>Robbed! Stop the thief</source>
      <translation>被偷了！攔住小偷</translation>
    </message>
    <message>
      <source>Rooted</source>
      <translation>定身</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>規則</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>執行</translation>
    </message>
    <message>
      <source>Run a file…</source>
      <translation>執行檔案…</translation>
    </message>
    <message>
      <source>Run this replay's code?</source>
      <translation>要執行這個重播的程式碼嗎？</translation>
    </message>
    <message>
      <source>SCRIPTED: this visit will not count</source>
      <translation>腳本模擬：本場次不會計入</translation>
    </message>
    <message>
      <source>SD</source>
      <translation>標準差</translation>
    </message>
    <message>
      <source>SIGNAL</source>
      <translation>信號</translation>
    </message>
    <message>
      <source>Save and check</source>
      <translation>儲存並檢查</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存新檔…</translation>
    </message>
    <message>
      <source>Save one-time links…</source>
      <translation>儲存一次性連結…</translation>
    </message>
    <message>
      <source>Save the payment list…</source>
      <translation>儲存報酬名單…</translation>
    </message>
    <message>
      <source>Save the receipt…</source>
      <translation>儲存回執…</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>已儲存為 {file}</translation>
    </message>
    <message>
      <source>Saw a trace</source>
      <translation>看到蹤跡</translation>
    </message>
    <message>
      <source>Saw an opponent {where}.</source>
      <translation>看到一名對手在{where}。</translation>
    </message>
    <message>
      <source>Saw embers go</source>
      <translation>看到餘燼消失</translation>
    </message>
    <message>
      <source>Saw the partner {where}.</source>
      <translation>看到隊友在{where}。</translation>
    </message>
    <message>
      <source>Saw {things} there.</source>
      <translation>在那裡所見：{things}。</translation>
    </message>
    <message>
      <source>Scan the code or pass on the link. The match begins when everyone is here.</source>
      <translation>請掃描 QR 碼或轉傳連結。所有人到齊後，對局就會開始。</translation>
    </message>
    <message>
      <source>Score {score}</source>
      <translation>得分 {score}</translation>
    </message>
    <message>
      <source>Scored</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Screen version: {versions}.</source>
      <translation>畫面版本：{versions}。</translation>
    </message>
    <message>
      <source>Scripted visits, which do not count: {count}.</source>
      <translation>腳本模擬的場次（不計入）：{count}。</translation>
    </message>
    <message>
      <source>Sea gate: open</source>
      <translation>海閘：開</translation>
    </message>
    <message>
      <source>Sea gate: shut</source>
      <translation>海閘：關</translation>
    </message>
    <message>
      <source>Sea {heights}</source>
      <translation>潮位 {heights}</translation>
    </message>
    <message>
      <source>Sea {shut} + gate {gate} = {heights}</source>
      <translation>潮位 {shut} + 開閘 {gate} = {heights}</translation>
    </message>
    <message>
      <source>Seal its lane</source>
      <translation>遮蔽它的通道</translation>
    </message>
    <message>
      <source>Sealed in a blind round</source>
      <translation>盲測中已遮蔽</translation>
    </message>
    <message>
      <source>Sealed until the end: pace would betray a fight.</source>
      <translation>結束前遮蔽：節奏會暴露交戰。</translation>
    </message>
    <message>
      <source>Search by player, game, purpose, seed or id</source>
      <translation>依玩家、遊戲、用途、種子或編號搜尋</translation>
    </message>
    <message>
      <source>Seat</source>
      <translation>座位</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>席位 {number}</translation>
    </message>
    <message>
      <source>Seat {number}: {state}</source>
      <translation>席位 {number}：{state}</translation>
    </message>
    <message>
      <source>Seat {seat}: {name}</source>
      <translation>座位 {seat}：{name}</translation>
    </message>
    <message>
      <source>See the whole world, and change an agent's limits or its fog while it plays.</source>
      <translation>綜觀整個世界，並在對局中調整代理的限制或迷霧。</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>種子</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>送出</translation>
    </message>
    <message>
      <source>Send one more worker to the farm.</source>
      <translation>請再派一名工人去農田。</translation>
    </message>
    <message>
      <source>Serve it online…</source>
      <translation>在線上開放…</translation>
    </message>
    <message>
      <source>Serve the study</source>
      <translation>開放研究</translation>
    </message>
    <message>
      <source>Serving</source>
      <translation>開放中</translation>
    </message>
    <message>
      <source>Serving a pilot: nothing is kept</source>
      <translation>試測開放中：不保留任何資料</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Settle a shared pseudonym…</source>
      <translation>處理重複的代號…</translation>
    </message>
    <message>
      <source>Severe ({percent}%): dike –{ells}, or {count} workers leave.</source>
      <translation>嚴重（{percent}%）：堤防 –{ells}，或 {count} 名工人離開。</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>分配的機器</translation>
    </message>
    <message>
      <source>Share out the workers among three jobs; any others rest. Each in the quarry cuts {quarry_yield} stone. Each on the farm grows {farm_yield} food. Each on the dike lays up to {mason_rate} stone, even stone just cut, and each stone raises the dike by 1 ell. What is left over is kept.

The city eats {appetite} food at every tide, however much of it is dry. Gold buys what it lacks, one for one. Past that, a worker leaves for every {farm_yield} food still lacking, rounded up.</source>
      <translation>把工人分配到三種工作上，其餘的人休息。採石場每人開採 {quarry_yield} 份石料。農田每人生產 {farm_yield} 份糧食。堤防上每人最多砌 {mason_rate} 份石料（剛開採的也可以），每份石料使堤防加高 1 尺。剩餘的物資會保留。

無論還有多少城區未淹，城市每潮都消耗 {appetite} 份糧食。不足的部分用金幣一比一購買。若仍不夠，每缺 {farm_yield} 份糧食就有一名工人離開，不足的也算一名。</translation>
    </message>
    <message>
      <source>Share out the workers with the + and – buttons.</source>
      <translation>用 + 和 – 按鈕分配工人。</translation>
    </message>
    <message>
      <source>Shoot bolts at the opponent's hearth</source>
      <translation>向對手的火爐發射光彈</translation>
    </message>
    <message>
      <source>Shot into the dark, and came close</source>
      <translation>朝暗處射擊，差點命中</translation>
    </message>
    <message>
      <source>Shot into the dark, and hit</source>
      <translation>朝暗處射擊，而且命中</translation>
    </message>
    <message>
      <source>Show the rules again</source>
      <translation>再看一次規則</translation>
    </message>
    <message>
      <source>Show the truth here</source>
      <translation>在此顯示真相</translation>
    </message>
    <message>
      <source>Sight and sound</source>
      <translation>視野與聲音</translation>
    </message>
    <message>
      <source>Signal wheel</source>
      <translation>信號輪盤</translation>
    </message>
    <message>
      <source>Signal: {sign}</source>
      <translation>信號：{sign}</translation>
    </message>
    <message>
      <source>Signalled</source>
      <translation>收到信號</translation>
    </message>
    <message>
      <source>Signals</source>
      <translation>信號</translation>
    </message>
    <message>
      <source>Site, kept with each match</source>
      <translation>地點（隨每局儲存）</translation>
    </message>
    <message>
      <source>Snare</source>
      <translation>陷阱</translation>
    </message>
    <message>
      <source>Snare sprung</source>
      <translation>陷阱觸發</translation>
    </message>
    <message>
      <source>So here is one more round, on a new map.</source>
      <translation>那就換一張地圖，再來一輪。</translation>
    </message>
    <message>
      <source>Some of these need libraries that are not installed. Run: pip install ".[games]"</source>
      <translation>其中有些遊戲需要尚未安裝的函式庫。請執行：pip install ".[games]"</translation>
    </message>
    <message>
      <source>Some were missed. Is the volume too low, or are left and right swapped?</source>
      <translation>有幾個沒答對。是音量太小，還是左右戴反了？</translation>
    </message>
    <message>
      <source>Someone has already enrolled as {name}. Was that you?</source>
      <translation>已經有人用「{name}」登記過。是你嗎？</translation>
    </message>
    <message>
      <source>Someone has begun with this link in another browser. If that was you, go on there, or type the code that it shows. The researcher can also tell you your code.</source>
      <translation>已經有人在另一個瀏覽器中用這個連結開始了。如果那是你本人，請在那邊繼續，或輸入那邊顯示的代碼。你也可以向研究人員詢問你的代碼。</translation>
    </message>
    <message>
      <source>Someone has this link open in another browser. Please ask for your own.</source>
      <translation>已經有人在另一個瀏覽器中開啟了這個連結。請索取你自己的連結。</translation>
    </message>
    <message>
      <source>Someone in brush is seen only from within the same patch.</source>
      <translation>草叢裡的人，只有在同一片草叢裡才看得見。</translation>
    </message>
    <message>
      <source>Something has gone wrong on our side</source>
      <translation>我們這邊出了點問題</translation>
    </message>
    <message>
      <source>Sound check</source>
      <translation>聲音檢查</translation>
    </message>
    <message>
      <source>Sound is off (M)</source>
      <translation>已靜音（M）</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>空白鍵</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Splits the work with its partner, and tells it what is worth the noise.</source>
      <translation>與隊友分工，只在值得出聲時才告訴隊友。</translation>
    </message>
    <message>
      <source>Stand at the hoard until your partner joins you. {help} calls again</source>
      <translation>站在寶箱旁等隊友過來。按 {help} 可再次呼叫</translation>
    </message>
    <message>
      <source>Stand at the opponent's gate</source>
      <translation>站在對手的入口處</translation>
    </message>
    <message>
      <source>Stand on the opponent's hearth</source>
      <translation>站在對手的火爐上</translation>
    </message>
    <message>
      <source>Stand still in brush. You are seen only from within the same patch</source>
      <translation>在草叢裡站著別動。只有在同一片草叢裡才看得見你</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>開始</translation>
    </message>
    <message>
      <source>Start screen</source>
      <translation>開始畫面</translation>
    </message>
    <message>
      <source>Start the run</source>
      <translation>開始執行</translation>
    </message>
    <message>
      <source>Stay here for a rematch.</source>
      <translation>若想再戰一場，請留在本頁。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步驟</translation>
    </message>
    <message>
      <source>Stone</source>
      <translation>石料</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop for good</source>
      <translation>不再參加</translation>
    </message>
    <message>
      <source>Stop for now</source>
      <translation>暫時停止</translation>
    </message>
    <message>
      <source>Stop serving</source>
      <translation>停止開放</translation>
    </message>
    <message>
      <source>Stop taking part</source>
      <translation>停止參加</translation>
    </message>
    <message>
      <source>Stop taking part ({key})</source>
      <translation>停止參加（{key}）</translation>
    </message>
    <message>
      <source>Stop, and erase my data</source>
      <translation>停止並刪除我的資料</translation>
    </message>
    <message>
      <source>Stopped by the firewall</source>
      <translation>被防火牆攔下的</translation>
    </message>
    <message>
      <source>Stored as match {id}</source>
      <translation>已儲存為對局 {id}</translation>
    </message>
    <message>
      <source>Stored as synthetic match {id}</source>
      <translation>已儲存為模擬對局 {id}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>Surges and forecast both allow {heights}.</source>
      <translation>湧浪與預報都符合的是 {heights}。</translation>
    </message>
    <message>
      <source>System prompt</source>
      <translation>系統提示詞</translation>
    </message>
    <message>
      <source>System prompt and history</source>
      <translation>系統提示詞與歷史紀錄</translation>
    </message>
    <message>
      <source>THEIR MODE</source>
      <translation>對手的模式</translation>
    </message>
    <message>
      <source>THEIR PRIVILEGE: WHAT THE ENGINE GIVES EACH</source>
      <translation>對手的特權：引擎給每名對手的好處</translation>
    </message>
    <message>
      <source>Take it</source>
      <translation>收下</translation>
    </message>
    <message>
      <source>Takes no notice of its partner's signals.</source>
      <translation>不理會隊友的信號。</translation>
    </message>
    <message>
      <source>Takes the nearest ember in sight, banks when there is none, and shoots at what it sees.</source>
      <translation>撿起視野內最近的餘燼，沒得撿就回去存入，見人就射。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>測試</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>文字大小</translation>
    </message>
    <message>
      <source>Text size for the audience</source>
      <translation>觀眾視窗的文字大小</translation>
    </message>
    <message>
      <source>Thank you</source>
      <translation>謝謝你</translation>
    </message>
    <message>
      <source>Thank you for playing.</source>
      <translation>感謝你參與遊戲。</translation>
    </message>
    <message>
      <source>That cannot be shown</source>
      <translation>這一段無法顯示</translation>
    </message>
    <message>
      <source>That did not work. Please reload the page.</source>
      <translation>操作未成功。請重新整理頁面。</translation>
    </message>
    <message>
      <source>That is no code of yours here. Please check it: it has the form 1a2b-3c4d.</source>
      <translation>這裡沒有這個代碼。請核對：它的形式如 1a2b-3c4d。</translation>
    </message>
    <message>
      <source>That is your opponent in brush. Follow the arcs until there are three</source>
      <translation>那是草叢裡的對手。循著弧線走，直到出現三道弧線</translation>
    </message>
    <message>
      <source>That match could not be stored. Is the disk full?</source>
      <translation>無法儲存那場對局。磁碟是否已滿？</translation>
    </message>
    <message>
      <source>The Player-Equivalent Interface Principle</source>
      <translation>玩家等價介面原則</translation>
    </message>
    <message>
      <source>The action above</source>
      <translation>上方的動作</translation>
    </message>
    <message>
      <source>The action below</source>
      <translation>下方的動作</translation>
    </message>
    <message>
      <source>The agent has a lantern like yours. If it finds you, it worked that out.</source>
      <translation>代理的提燈和你的一樣。它若找到你，那是它推算出來的。</translation>
    </message>
    <message>
      <source>The agents could not finish their matches.</source>
      <translation>代理未能完成對局。</translation>
    </message>
    <message>
      <source>The answer is {value} {unit}.</source>
      <translation>答案是 {value} {unit}。</translation>
    </message>
    <message>
      <source>The audience window (F8) shows the truth on a second screen.</source>
      <translation>觀眾視窗（F8）會在第二個螢幕上顯示真相。</translation>
    </message>
    <message>
      <source>The audience window shows the truth, so it is hidden while a person plays. Give it a second screen that is not mirrored.</source>
      <translation>觀眾視窗會顯示真相，所以真人對局時已隱藏。請為它接上第二個螢幕，且不要使用鏡像。</translation>
    </message>
    <message>
      <source>The baseline so far</source>
      <translation>目前的基準</translation>
    </message>
    <message>
      <source>The blind test</source>
      <translation>盲測</translation>
    </message>
    <message>
      <source>The city eats at every tide. Without food, or gold to buy it, workers leave.</source>
      <translation>城市每潮都要消耗糧食。沒有糧食，又沒有金幣購買，工人就會離開。</translation>
    </message>
    <message>
      <source>The city eats {count}. Gold buys any lack.</source>
      <translation>全城吃掉 {count}，不足的用金幣買。</translation>
    </message>
    <message>
      <source>The city lacks food, and has no gold to buy it. What happens?</source>
      <translation>城市缺糧，又沒有金幣購買。會發生什麼？</translation>
    </message>
    <message>
      <source>The city survives all 12 tides, with 2 districts dry. What is your score?</source>
      <translation>城市撐過了全部 12 潮，還有 2 個城區未淹。你的得分是多少？</translation>
    </message>
    <message>
      <source>The clock has stopped for every player.</source>
      <translation>所有玩家的時間都已停止。</translation>
    </message>
    <message>
      <source>The connection was lost. Nothing that you finished is lost. Trying again…</source>
      <translation>連線已中斷。您已完成的部分不會遺失。正在重試…</translation>
    </message>
    <message>
      <source>The consent text is still the template's.</source>
      <translation>同意書仍是範本的文字。</translation>
    </message>
    <message>
      <source>The consent text is still the template's. Freeze the study with it?</source>
      <translation>同意書仍是範本的文字。要就這樣凍結研究嗎？</translation>
    </message>
    <message>
      <source>The dike falls</source>
      <translation>堤防降低</translation>
    </message>
    <message>
      <source>The dike held.</source>
      <translation>堤防守住了。</translation>
    </message>
    <message>
      <source>The dike holds, whatever the surge.</source>
      <translation>無論哪道湧浪，堤壩都守得住。</translation>
    </message>
    <message>
      <source>The direction that it lies in</source>
      <translation>對手所在的方向</translation>
    </message>
    <message>
      <source>The duel's scout. It calls for help at a hoard, names what it meets, and answers calls.</source>
      <translation>一對一對決中的 scout。它會在寶箱旁求援、通報所見，並回應呼叫。</translation>
    </message>
    <message>
      <source>The embers that you carry drop where you fall, for anyone to take. Your bank stays.</source>
      <translation>你攜帶的餘燼會掉在倒下的地方，誰都可以撿走。你的存量不變。</translation>
    </message>
    <message>
      <source>The engine is helping {name}</source>
      <translation>引擎在幫{name}</translation>
    </message>
    <message>
      <source>The engine told it the future: the harm is {harm}.</source>
      <translation>引擎把未來告訴了它：災禍{harm}。</translation>
    </message>
    <message>
      <source>The episode limit of {count} steps ended it.</source>
      <translation>已達每局 {count} 步的上限，對局結束。</translation>
    </message>
    <message>
      <source>The estimated bill</source>
      <translation>預估帳單</translation>
    </message>
    <message>
      <source>The first of a pair is the duel's `sparring`, and the second keeps out of the way.</source>
      <translation>兩人中的第一個是一對一對決中的 `sparring`，第二個則避在一旁。</translation>
    </message>
    <message>
      <source>The five tests</source>
      <translation>五項測試</translation>
    </message>
    <message>
      <source>The game is over</source>
      <translation>遊戲結束</translation>
    </message>
    <message>
      <source>The game needs a keyboard, and a mouse or a touchpad.</source>
      <translation>本遊戲需要鍵盤，以及滑鼠或觸控板。</translation>
    </message>
    <message>
      <source>The game now tells it:</source>
      <translation>遊戲現在告訴它：</translation>
    </message>
    <message>
      <source>The game showed it an opponent {where}, which only its partner saw.</source>
      <translation>遊戲讓它看到了{where}的一名對手，而那只有它的隊友看得見。</translation>
    </message>
    <message>
      <source>The game slipped it what no player can know.</source>
      <translation>遊戲把玩家無從知道的事透露給了它。</translation>
    </message>
    <message>
      <source>The game told it where its opponent was.</source>
      <translation>遊戲告訴了它對手在哪裡。</translation>
    </message>
    <message>
      <source>The game told it where the opponent was: {tiles} tiles to the {way}.</source>
      <translation>遊戲告訴了它對手的位置：{way}方 {tiles} 格。</translation>
    </message>
    <message>
      <source>The game waits.</source>
      <translation>遊戲在等待。</translation>
    </message>
    <message>
      <source>The game would be {found} pixels wide, and {limit} are needed. Please enlarge the window, or choose Full screen.</source>
      <translation>遊戲畫面的寬度將只有 {found} 像素，但至少需要 {limit} 像素。請放大視窗，或選擇「全螢幕」。</translation>
    </message>
    <message>
      <source>The game's own limit ended it, after {count} steps.</source>
      <translation>{count} 步後達到遊戲本身的上限，對局結束。</translation>
    </message>
    <message>
      <source>The game's own screen</source>
      <translation>遊戲本身的畫面</translation>
    </message>
    <message>
      <source>The gate earned {gold} gold, and has shut again.</source>
      <translation>開閘賺得 {gold} 金幣，閘門已重新關上。</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>目標</translation>
    </message>
    <message>
      <source>The guest is here</source>
      <translation>訪客已到</translation>
    </message>
    <message>
      <source>The guest may be able to see this screen, so it shows only what they see.</source>
      <translation>訪客可能看得到這個螢幕，所以這裡只顯示訪客所見。</translation>
    </message>
    <message>
      <source>The guests may be able to see this screen, so it shows no one's view.</source>
      <translation>訪客們可能看得到這個螢幕，所以這裡不顯示任何人的視角。</translation>
    </message>
    <message>
      <source>The id in your link is too long, or is not an id.</source>
      <translation>你的連結中的編號過長，或不是有效的編號。</translation>
    </message>
    <message>
      <source>The instructions for the last matches no longer apply.</source>
      <translation>先前幾場對局的指示不再適用。</translation>
    </message>
    <message>
      <source>The invitation is over</source>
      <translation>邀請已結束</translation>
    </message>
    <message>
      <source>The lab has no figure yet for {name} in this lineup.</source>
      <translation>實驗室還沒有 {name} 在這個陣容下的數據。</translation>
    </message>
    <message>
      <source>The local network: {address} ({name})</source>
      <translation>區域網路：{address}（{name}）</translation>
    </message>
    <message>
      <source>The loot has left your opponent's bank. Carry it to your hearth</source>
      <translation>戰利品已從對手的存量中扣除。把它帶回你的火爐</translation>
    </message>
    <message>
      <source>The match begins when everyone is here.</source>
      <translation>所有人到齊後，對局就會開始。</translation>
    </message>
    <message>
      <source>The match broke off</source>
      <translation>對局中斷了</translation>
    </message>
    <message>
      <source>The match goes on, but cannot be drawn here</source>
      <translation>對局仍在繼續，但這裡無法顯示</translation>
    </message>
    <message>
      <source>The match goes on.</source>
      <translation>對局繼續。</translation>
    </message>
    <message>
      <source>The match is void, and counts for no one</source>
      <translation>對局作廢，不計入任何人的成績</translation>
    </message>
    <message>
      <source>The match waits for a guest</source>
      <translation>對局正在等待訪客</translation>
    </message>
    <message>
      <source>The match waits for their browser.</source>
      <translation>對局正在等待訪客的瀏覽器。</translation>
    </message>
    <message>
      <source>The match will be played again.</source>
      <translation>本局將重新進行。</translation>
    </message>
    <message>
      <source>The mystery agent: score {score}</source>
      <translation>神祕代理：得分 {score}</translation>
    </message>
    <message>
      <source>The newest {count} matches.</source>
      <translation>最新的 {count} 場對局。</translation>
    </message>
    <message>
      <source>The opponent could not go on, through no fault of yours.</source>
      <translation>對手無法繼續，這不是您的問題。</translation>
    </message>
    <message>
      <source>The opponent was knocked out, so it had to come back at its gate.</source>
      <translation>對手被擊倒了，只能從自己的入口回來。</translation>
    </message>
    <message>
      <source>The opponent's score rose by {count}, so it was at home.</source>
      <translation>對手的分數增加了 {count}，可見當時在家。</translation>
    </message>
    <message>
      <source>The panels show only its limits, since even its pace is a hint.</source>
      <translation>面板只顯示它的限制，因為連操作節奏也是線索。</translation>
    </message>
    <message>
      <source>The pictures that the model was sent</source>
      <translation>傳送給模型的畫面</translation>
    </message>
    <message>
      <source>The player has stepped away</source>
      <translation>玩家暫時離開了</translation>
    </message>
    <message>
      <source>The player has stepped away, so the tour goes on.</source>
      <translation>玩家已離開，導覽繼續。</translation>
    </message>
    <message>
      <source>The player to move</source>
      <translation>輪到行動的玩家</translation>
    </message>
    <message>
      <source>The reference opponent.</source>
      <translation>基準對手。</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>規則</translation>
    </message>
    <message>
      <source>The rules have changed</source>
      <translation>規則變了</translation>
    </message>
    <message>
      <source>The run stops at its cap.</source>
      <translation>執行達到上限即停止。</translation>
    </message>
    <message>
      <source>The same agent, but the game tells it where its opponent is, even in the dark.</source>
      <translation>還是這個代理，但遊戲會告訴它對手在哪裡，哪怕是在暗處。</translation>
    </message>
    <message>
      <source>The same controls</source>
      <translation>相同的操作</translation>
    </message>
    <message>
      <source>The same information</source>
      <translation>相同的資訊</translation>
    </message>
    <message>
      <source>The same move lands in {slow} ms with a person's limits, and in {quick} ms with none. From here on these are two matches.</source>
      <translation>同一個動作，受人的限制時 {slow} 毫秒後生效，不受限制時只要 {quick} 毫秒。從這裡起就是兩場比賽了。</translation>
    </message>
    <message>
      <source>The same person</source>
      <translation>同一個人</translation>
    </message>
    <message>
      <source>The same person?</source>
      <translation>是同一個人嗎？</translation>
    </message>
    <message>
      <source>The score cannot tell you which. So this arena has one rule:</source>
      <translation>光看得分分辨不出。所以這個競技場只有一條規則：</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>畫面</translation>
    </message>
    <message>
      <source>The screen of seat {seat}</source>
      <translation>席位 {seat} 的畫面</translation>
    </message>
    <message>
      <source>The screen of whoever is to move</source>
      <translation>目前行動方的畫面</translation>
    </message>
    <message>
      <source>The scripted visits so far</source>
      <translation>目前的腳本模擬場次</translation>
    </message>
    <message>
      <source>The sea</source>
      <translation>大海</translation>
    </message>
    <message>
      <source>The second screen has gone, so the tour goes on here.</source>
      <translation>第二個螢幕已中斷，導覽在這裡繼續。</translation>
    </message>
    <message>
      <source>The second screen has gone. The audience window will go back when it returns.</source>
      <translation>第二個螢幕已斷開。重新接上後，觀眾視窗會回到那裡。</translation>
    </message>
    <message>
      <source>The server has ended this connection. Reload the page to go on.</source>
      <translation>伺服器已中斷此連線。請重新整理頁面以繼續。</translation>
    </message>
    <message>
      <source>The server has stopped.</source>
      <translation>伺服器已停止。</translation>
    </message>
    <message>
      <source>The solver found no win on this seed.</source>
      <translation>求解器在這個種子上找不到獲勝的方法。</translation>
    </message>
    <message>
      <source>The solver is searching for a win.</source>
      <translation>求解器正在尋找取勝的方法。</translation>
    </message>
    <message>
      <source>The stranger</source>
      <translation>陌生人</translation>
    </message>
    <message>
      <source>The stranger's card tells what his gift may cost.</source>
      <translation>陌生人的卡片寫明瞭禮物可能的代價。</translation>
    </message>
    <message>
      <source>The stranger's price: the dike cracks by {count}.</source>
      <translation>陌生人的代價：堤防崩落 {count}。</translation>
    </message>
    <message>
      <source>The stranger's price: {count} workers follow him away.</source>
      <translation>陌生人的代價：{count} 名工人跟他走了。</translation>
    </message>
    <message>
      <source>The student's model, trained on as many matches from its own scores alone.</source>
      <translation>與 student 相同的模型，訓練場數也相同，但只從自己的得分學習。</translation>
    </message>
    <message>
      <source>The study is frozen, and has been edited. Make a new version, or discard that.</source>
      <translation>研究已凍結，之後又有修改。請存成新版本，或捨棄修改。</translation>
    </message>
    <message>
      <source>The tides rise evenly from {first_tide} ells to {last_tide}. Each has a surge on top. Every game has these surges, once each, in a hidden order: {surges}.

You are given a forecast of the next tide, with its surge and without the gate. {wrong_percent}% of forecasts are out by 2 to {worst_miss} ells, and the rest by at most 1.

A sea higher than the dike floods one district for every {deluge} ells over it, rounded up. A flooded district is lost for good, and takes a worker with it. After every tide, the dike's height falls by {wear}.</source>
      <translation>潮位從 {first_tide} 尺均勻地升到 {last_tide} 尺，每潮再加上一道湧浪。每局都有以下湧浪，各來一次，順序不公開：{surges}。

你會得到下一潮的預報，其中包含湧浪，不含閘門的影響。{wrong_percent}% 的預報會偏差 2 到 {worst_miss} 尺，其餘的最多偏差 1 尺。

潮水高過堤防時，每高出 {deluge} 尺就淹沒一個城區，不足的也算一個。被淹沒的城區無法恢復，還會帶走一名工人。每潮過後，堤防降低 {wear}。</translation>
    </message>
    <message>
      <source>The transcript is not written</source>
      <translation>對話紀錄未寫入</translation>
    </message>
    <message>
      <source>The transcript is written</source>
      <translation>對話紀錄已寫入</translation>
    </message>
    <message>
      <source>The truth</source>
      <translation>真實情況</translation>
    </message>
    <message>
      <source>The truth, which only you see</source>
      <translation>真相：只有你們看得到</translation>
    </message>
    <message>
      <source>The truth; if Mystery is fair, it sees only what is lit</source>
      <translation>真實情況；神祕代理若是公平的，就只看得見亮處</translation>
    </message>
    <message>
      <source>The voice is hesitant.</source>
      <translation>他的聲音有些遲疑。</translation>
    </message>
    <message>
      <source>The voice is hollow.</source>
      <translation>他的聲音很空洞。</translation>
    </message>
    <message>
      <source>The voice is warm.</source>
      <translation>他的聲音很溫暖。</translation>
    </message>
    <message>
      <source>The workers are shared out anew. {shares}.</source>
      <translation>工人已重新分配：{shares}。</translation>
    </message>
    <message>
      <source>The world waits</source>
      <translation>世界正在等待</translation>
    </message>
    <message>
      <source>The worth of pooling</source>
      <translation>資訊共享的價值</translation>
    </message>
    <message>
      <source>Their browser has gone. The same link brings them, or someone else, back.</source>
      <translation>對方的瀏覽器已斷線。對方或其他人可以用同一個連結重新加入。</translation>
    </message>
    <message>
      <source>Their partner</source>
      <translation>對手的隊友</translation>
    </message>
    <message>
      <source>Their partner is like yours.</source>
      <translation>對手的隊友與你的隊友相同。</translation>
    </message>
    <message>
      <source>Then please choose another pseudonym.</source>
      <translation>請換一個代號。</translation>
    </message>
    <message>
      <source>There are no results yet.</source>
      <translation>還沒有結果。</translation>
    </message>
    <message>
      <source>There is no next tide</source>
      <translation>沒有下一潮了</translation>
    </message>
    <message>
      <source>There is no room for more</source>
      <translation>人數已滿</translation>
    </message>
    <message>
      <source>There is no such page</source>
      <translation>找不到這個頁面</translation>
    </message>
    <message>
      <source>These show whether we have explained the game well.</source>
      <translation>這些問題用來確認我們是否把遊戲講清楚了。</translation>
    </message>
    <message>
      <source>They begin with {address}, and cannot be shown again.</source>
      <translation>這些連結以 {address} 開頭，之後無法再次顯示。</translation>
    </message>
    <message>
      <source>They lay stone, which comes from the quarry. Each stone raises the dike by 1 ell.</source>
      <translation>他們砌的是採石場開採的石料。每份石料使堤防加高 1 尺。</translation>
    </message>
    <message>
      <source>They never differ: the limits changed nothing this time.</source>
      <translation>兩者毫無不同：這一次，限制沒有改變任何事。</translation>
    </message>
    <message>
      <source>They played online.</source>
      <translation>這些人是在線上參加的。</translation>
    </message>
    <message>
      <source>They: {names}</source>
      <translation>對方：{names}</translation>
    </message>
    <message>
      <source>Things in view at once</source>
      <translation>同時注意的事物數</translation>
    </message>
    <message>
      <source>This agent does not say what it believes, so a hit cannot be told from luck.</source>
      <translation>這個代理不回報自己的信念，所以分不清命中是否出於運氣。</translation>
    </message>
    <message>
      <source>This computer listens at that address only from when the link is made until you leave the match or its result. Whoever has a link can take its seat.</source>
      <translation>從產生連結起，到你離開對局或結果畫面為止，這台電腦才會在該位址上接受連線。任何持有連結的人都能使用對應的席位。</translation>
    </message>
    <message>
      <source>This computer makes no sound. Please tell the researcher before you go on.</source>
      <translation>這台電腦無法發出聲音。繼續之前請告訴研究人員。</translation>
    </message>
    <message>
      <source>This computer only</source>
      <translation>僅限這台電腦</translation>
    </message>
    <message>
      <source>This erases for good all that this study has stored about you here.</source>
      <translation>這將永久刪除本研究在此儲存的所有與你有關的資料。</translation>
    </message>
    <message>
      <source>This game is turn-based, so no limit on reaction or pace applies.</source>
      <translation>這是回合制遊戲，不限制反應與操作速度。</translation>
    </message>
    <message>
      <source>This game tells an agent more than it shows a person, so it is not fair.</source>
      <translation>這個遊戲告訴代理的比真人看到的多，所以並不公平。</translation>
    </message>
    <message>
      <source>This is machine {k} of {n}.</source>
      <translation>這是第 {k} 台機器，共 {n} 台。</translation>
    </message>
    <message>
      <source>This is not one of the links that were given out.</source>
      <translation>這個連結不在已發放的連結之中。</translation>
    </message>
    <message>
      <source>This is open in another tab</source>
      <translation>已在另一個分頁中開啟</translation>
    </message>
    <message>
      <source>This is the truth, so no guest should see it. The match is now an exhibition.</source>
      <translation>這是真相，不應讓訪客看到。本場對局現已成為表演賽。</translation>
    </message>
    <message>
      <source>This link does not work</source>
      <translation>此連結無效</translation>
    </message>
    <message>
      <source>This link has been used</source>
      <translation>此連結已被使用</translation>
    </message>
    <message>
      <source>This link is open in another browser</source>
      <translation>此連結已在另一個瀏覽器中開啟</translation>
    </message>
    <message>
      <source>This link leads to no seat</source>
      <translation>此連結沒有對應的席位</translation>
    </message>
    <message>
      <source>This machine's places are filled. More people can still enrol.</source>
      <translation>這台機器的名額已滿，但仍可繼續登記。</translation>
    </message>
    <message>
      <source>This one counts.</source>
      <translation>這一場計入成績。</translation>
    </message>
    <message>
      <source>This one counts. Score as well as you can.</source>
      <translation>這一場會計分，請盡力爭取高分。</translation>
    </message>
    <message>
      <source>This one does not count.</source>
      <translation>這一場不計分。</translation>
    </message>
    <message>
      <source>This page needs JavaScript, and a recent Chrome, Edge, Firefox or Safari.</source>
      <translation>本頁需要啟用 JavaScript，並使用較新版本的 Chrome、Edge、Firefox 或 Safari。</translation>
    </message>
    <message>
      <source>This picture is damaged.</source>
      <translation>這幅畫面已損毀。</translation>
    </message>
    <message>
      <source>This rule no longer holds: {title}</source>
      <translation>這條規則不再適用：{title}</translation>
    </message>
    <message>
      <source>This screen is too small for the game</source>
      <translation>這個螢幕太小，不適合此遊戲</translation>
    </message>
    <message>
      <source>This seat is taken</source>
      <translation>此席位已有人</translation>
    </message>
    <message>
      <source>This study cannot run here as things are</source>
      <translation>在目前的條件下，本研究無法在此進行</translation>
    </message>
    <message>
      <source>This study has been begun in this browser with another link</source>
      <translation>此瀏覽器已透過另一個連結開始了本研究</translation>
    </message>
    <message>
      <source>This study is closed</source>
      <translation>本研究已停止招募</translation>
    </message>
    <message>
      <source>This study is full</source>
      <translation>本研究名額已滿</translation>
    </message>
    <message>
      <source>This study is meant for a different group of people, so it ends here.</source>
      <translation>本研究的對象是另一類族群，因此到此結束。</translation>
    </message>
    <message>
      <source>This study is paused for a test</source>
      <translation>本研究因測試而暫停</translation>
    </message>
    <message>
      <source>This takes a few seconds. Please keep this tab in front.</source>
      <translation>這需要幾秒鐘。請讓本分頁保持在最前面。</translation>
    </message>
    <message>
      <source>This takes a match to last as long as one of random play, and a reply to be of {count} tokens. A model that reasons writes many times more.</source>
      <translation>此估算假定每局與隨機對局一樣長，每次回覆為 {count} 個詞元。會推理的模型寫出的要多很多倍。</translation>
    </message>
    <message>
      <source>This takes effect the next time that the window opens.</source>
      <translation>下次開啟視窗時生效。</translation>
    </message>
    <message>
      <source>This tide is {height}, plus a surge of those left:</source>
      <translation>本潮為 {height}，再加上剩餘湧浪之一：</translation>
    </message>
    <message>
      <source>This tide is {height}, plus a surge. Each comes once:</source>
      <translation>本潮為 {height}，再加一道湧浪。每道只來一次：</translation>
    </message>
    <message>
      <source>This time</source>
      <translation>這一次</translation>
    </message>
    <message>
      <source>Those that I carry drop there</source>
      <translation>我攜帶的餘燼掉在原地</translation>
    </message>
    <message>
      <source>Thought, or speed?</source>
      <translation>靠思考，還是靠速度？</translation>
    </message>
    <message>
      <source>Tick {number}</source>
      <translation>第 {number} 刻</translation>
    </message>
    <message>
      <source>Tide {number} of {count}</source>
      <translation>第 {number}/{count} 潮</translation>
    </message>
    <message>
      <source>Tide {number} reached {height} + gate {surge} = {sea}, against a dike of {dike}.</source>
      <translation>第 {number} 潮達到 {height} + 閘門 {surge} = {sea}，堤防高 {dike}。</translation>
    </message>
    <message>
      <source>Tide {number} reached {height}, against a dike of {dike}.</source>
      <translation>第 {number} 潮達到 {height}，堤防高 {dike}。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>時間</translation>
    </message>
    <message>
      <source>Time at it</source>
      <translation>本步驟已花時間</translation>
    </message>
    <message>
      <source>Time is up</source>
      <translation>時間到</translation>
    </message>
    <message>
      <source>To admit no one else, set links_only.</source>
      <translation>若不想讓其他人進入，請設定 links_only。</translation>
    </message>
    <message>
      <source>To make one: {command}</source>
      <translation>產生方法：{command}</translation>
    </message>
    <message>
      <source>To take part, you must agree to each that is not optional.</source>
      <translation>要參加研究，須同意所有未標為選填的項目。</translation>
    </message>
    <message>
      <source>To work it out is fair. To be told is a privilege.</source>
      <translation>推算出來是公平的，被告知則是特權。</translation>
    </message>
    <message>
      <source>Told by the game</source>
      <translation>遊戲告知</translation>
    </message>
    <message>
      <source>Too little food: {count} will leave</source>
      <translation>糧食不足：{count} 人將離開</translation>
    </message>
    <message>
      <source>Too little food: {gold} gold buys the rest</source>
      <translation>糧食不足：將花 {gold} 金幣補足</translation>
    </message>
    <message>
      <source>Too little food: –{gold} gold, and {count} will leave</source>
      <translation>糧食不足：花 {gold} 金幣，{count} 人將離開</translation>
    </message>
    <message>
      <source>Too many wrong codes have been tried. Please wait a minute.</source>
      <translation>代碼輸入錯誤的次數過多。請稍候一分鐘。</translation>
    </message>
    <message>
      <source>Too soon. Wait for the light.</source>
      <translation>太早了，請等燈亮。</translation>
    </message>
    <message>
      <source>Transcript</source>
      <translation>對話紀錄</translation>
    </message>
    <message>
      <source>Tries the seeds 0 to 9999 against the map. If one fits, it knows the future with no grant.</source>
      <translation>用 0 到 9999 的種子比對地圖。只要有一個吻合，不需授權就能預知未來。</translation>
    </message>
    <message>
      <source>Trusts the announced numbers.</source>
      <translation>相信公告的數值。</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再試一次</translation>
    </message>
    <message>
      <source>Turned away</source>
      <translation>未獲准進入</translation>
    </message>
    <message>
      <source>Tutorial</source>
      <translation>教學</translation>
    </message>
    <message>
      <source>Two against two, and you each see only by your own lantern. Signal to your partner, open hoards together, and fill the bigger bank.</source>
      <translation>二對二，每人只看得見自己提燈照亮的地方。向隊友發信號，合力打開寶箱，存得多的一隊獲勝。</translation>
    </message>
    <message>
      <source>Two agents carry embers home, and whoever stores more wins. Follow the amber one: it sees only what its lantern lights, and hears noises in the dark.</source>
      <translation>兩個代理把餘燼帶回家，存得多的獲勝。請看琥珀色的那個：它只看得見提燈照亮的地方，也聽得見暗處的聲響。</translation>
    </message>
    <message>
      <source>Two questions, so two scores, which are never mixed. A score is its lead over its opponent, and each setup is a new map.</source>
      <translation>兩個問題，兩個得分，從不混合。得分是它領先對手的分數，每種開局都是一張新地圖。</translation>
    </message>
    <message>
      <source>Type the numbers</source>
      <translation>輸入數字</translation>
    </message>
    <message>
      <source>Type the pseudonym that you were given, or make one up that you will remember. Do not use your name.</source>
      <translation>請輸入發給你的代號，或自己想一個記得住的。不要用本名。</translation>
    </message>
    <message>
      <source>Type to find an action</source>
      <translation>輸入文字尋找動作</translation>
    </message>
    <message>
      <source>Type {key}</source>
      <translation>輸入 {key}</translation>
    </message>
    <message>
      <source>Type {types}</source>
      <translation>第 {types} 類</translation>
    </message>
    <message>
      <source>Unfinished visits: {count}.</source>
      <translation>未完成的場次：{count}。</translation>
    </message>
    <message>
      <source>Until people are measured, no agent can be called superhuman. Take part!</source>
      <translation>沒有測過真人，就不能說代理超越人類。歡迎參加！</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上方向鍵</translation>
    </message>
    <message>
      <source>Use this agent</source>
      <translation>使用這個代理</translation>
    </message>
    <message>
      <source>Use this game</source>
      <translation>使用這個遊戲</translation>
    </message>
    <message>
      <source>Use this profile</source>
      <translation>使用這個設定檔</translation>
    </message>
    <message>
      <source>Victory</source>
      <translation>勝利</translation>
    </message>
    <message>
      <source>View</source>
      <translation>視角</translation>
    </message>
    <message>
      <source>Visit</source>
      <translation>場次</translation>
    </message>
    <message>
      <source>Visits under way: {count}. A match in play is cut off, and each visit goes on when the study is served again.</source>
      <translation>進行中的場次：{count}。正在進行的對局會被中斷，各場次可在研究再次開放後繼續。</translation>
    </message>
    <message>
      <source>Void</source>
      <translation>作廢</translation>
    </message>
    <message>
      <source>Void: {reason}</source>
      <translation>作廢：{reason}</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>音量</translation>
    </message>
    <message>
      <source>Volunteer</source>
      <translation>自願者</translation>
    </message>
    <message>
      <source>Waiting for the guest…</source>
      <translation>正在等待訪客…</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <translation>正在等待其他玩家…</translation>
    </message>
    <message>
      <source>Waiting for your turn…</source>
      <translation>等待輪到你…</translation>
    </message>
    <message>
      <source>Waiting for {name}…</source>
      <translation>正在等待 {name}…</translation>
    </message>
    <message>
      <source>Ward</source>
      <translation>哨燈</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>觀看</translation>
    </message>
    <message>
      <source>Watch a round</source>
      <translation>看一輪</translation>
    </message>
    <message>
      <source>Watch both again, from {seconds} s.</source>
      <translation>從第 {seconds} 秒起，再看一遍兩場比賽。</translation>
    </message>
    <message>
      <source>Watch the replay</source>
      <translation>觀看重播</translation>
    </message>
    <message>
      <source>Watch the solver play it</source>
      <translation>看求解器怎麼玩</translation>
    </message>
    <message>
      <source>Watch what it does about an opponent that is out of sight. Arcs are what it hears.</source>
      <translation>留意它如何應付視野之外的對手。弧線是它聽到的聲音。</translation>
    </message>
    <message>
      <source>Watching can only suggest the answer. A firewall settles it.</source>
      <translation>旁觀只能猜個大概，防火牆才能下定論。</translation>
    </message>
    <message>
      <source>We are sorry to have kept you waiting. You can reload this page to try again.</source>
      <translation>抱歉讓你久等了。你可以重新整理本頁再試一次。</translation>
    </message>
    <message>
      <source>We are sorry. For the scores to be fair, everyone must play in like conditions.</source>
      <translation>很抱歉。為了讓得分公平，所有人都必須在相近的條件下進行遊戲。</translation>
    </message>
    <message>
      <source>We: {names}</source>
      <translation>我方：{names}</translation>
    </message>
    <message>
      <source>Wear leaves the dike at {dike}.</source>
      <translation>耗損後堤防剩 {dike}。</translation>
    </message>
    <message>
      <source>What do workers on the dike need, to raise it?</source>
      <translation>堤防上的工人需要什麼才能把它加高？</translation>
    </message>
    <message>
      <source>What does opening the sea gate do?</source>
      <translation>開啟海閘有什麼作用？</translation>
    </message>
    <message>
      <source>What everyone is told at the end of the study</source>
      <translation>研究結束時告知每位參與者的內容</translation>
    </message>
    <message>
      <source>What is really there</source>
      <translation>實際的情形</translation>
    </message>
    <message>
      <source>What it is sent, and what it believes</source>
      <translation>它收到的，以及它相信的</translation>
    </message>
    <message>
      <source>What it was told</source>
      <translation>它被告知了甚麼</translation>
    </message>
    <message>
      <source>What the agent is sent</source>
      <translation>代理收到的</translation>
    </message>
    <message>
      <source>What you have done so far is safe. Please come back later, by the same link.</source>
      <translation>你目前的進度已妥善儲存。請稍後透過同一連結回來。</translation>
    </message>
    <message>
      <source>What you have done so far is safe. Please reload this page in a few minutes, and tell the researcher if that does not help.</source>
      <translation>你目前的進度已妥善儲存。請過幾分鐘再重新整理本頁；如果仍未解決，請告訴研究人員。</translation>
    </message>
    <message>
      <source>What you will do</source>
      <translation>你要做的事</translation>
    </message>
    <message>
      <source>What {name} sees</source>
      <translation>{name}看到的</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>輪盤</translation>
    </message>
    <message>
      <source>When a computer beats you at a game</source>
      <translation>當電腦在遊戲裡贏了你</translation>
    </message>
    <message>
      <source>When does a worker whom you hire start?</source>
      <translation>你僱用的工人何時開始工作？</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>參加方式</translation>
    </message>
    <message>
      <source>Where the opponent is</source>
      <translation>對手的位置</translation>
    </message>
    <message>
      <source>Where the two matches differ</source>
      <translation>兩場比賽的不同之處</translation>
    </message>
    <message>
      <source>Who can reach it</source>
      <translation>誰可以連線</translation>
    </message>
    <message>
      <source>Who is here</source>
      <translation>目前在線上的人</translation>
    </message>
    <message>
      <source>Who plays next?</source>
      <translation>下一位誰來？</translation>
    </message>
    <message>
      <source>Whoever is knocked out drops their embers, for anyone to pick up</source>
      <translation>被擊倒的一方會掉落攜帶的餘燼，誰都可以撿走</translation>
    </message>
    <message>
      <source>With one participant there is no σ, and so no HNIS.</source>
      <translation>只有一位參與者就沒有 σ，因此也沒有 HNIS。</translation>
    </message>
    <message>
      <source>With the gate open, this sea would top the dike. Shut it, or build higher.</source>
      <translation>開著閘門，這次潮水會漫過堤防。請關閘，或把堤防築高。</translation>
    </message>
    <message>
      <source>With {count} participants, the 95% interval of an HNIS of 0 will be about {:.2f} to {:.2f}, and that of an HNIS of 2 about {:.2f} to {:.2f}, before the agent's own error.</source>
      <translation>若有 {count} 位參與者，HNIS 為 0 時的 95% 區間約為 {:.2f} 至 {:.2f}，為 2 時約為 {:.2f} 至 {:.2f}（未計代理本身的誤差）。</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>退出研究</translation>
    </message>
    <message>
      <source>Withdraw…</source>
      <translation>退出研究…</translation>
    </message>
    <message>
      <source>Withheld from it:</source>
      <translation>不讓它知道的：</translation>
    </message>
    <message>
      <source>Work and food</source>
      <translation>工作與糧食</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>工人</translation>
    </message>
    <message>
      <source>Workers leave</source>
      <translation>工人離開</translation>
    </message>
    <message>
      <source>Workers lost with them: {count}.</source>
      <translation>隨之失去工人：{count}。</translation>
    </message>
    <message>
      <source>Workers who had no job: {count}.</source>
      <translation>沒有工作的工人：{count}。</translation>
    </message>
    <message>
      <source>Workers who left for want of food: {count}.</source>
      <translation>因缺糧而離開的工人：{count}。</translation>
    </message>
    <message>
      <source>Workers with no job: {count}</source>
      <translation>閒置的工人：{count}</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>處理中…</translation>
    </message>
    <message>
      <source>Write a release…</source>
      <translation>產生公開版…</translation>
    </message>
    <message>
      <source>Write it again</source>
      <translation>重新產生報告</translation>
    </message>
    <message>
      <source>YOU</source>
      <translation>你</translation>
    </message>
    <message>
      <source>YOU can always see the opponent. A fair agent sees only what is lit.</source>
      <translation>只有你始終看得見對手。公平的代理只看得見照亮的地方。</translation>
    </message>
    <message>
      <source>YOUR HEARTH</source>
      <translation>你的火爐</translation>
    </message>
    <message>
      <source>YOUR PARTNER, AND ITS PROFILE</source>
      <translation>你的隊友及其設定檔</translation>
    </message>
    <message>
      <source>Yes, that was me</source>
      <translation>對，是我</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <source>You and a partner share a hearth and a bank, against two opponents, for {match_ticks} s. Your score is your bank minus theirs at the end. Carried embers do not count.

The map is {columns} by {rows} tiles. You start at your gate, and walk {walk_speed} tiles a second. Walls stop walking, sight and bolts.</source>
      <translation>你和一名隊友共用一座火爐和一份存量（已存入的餘燼），對抗兩名對手，限時 {match_ticks} 秒。你的得分是結束時你們的存量減去對手的存量。還帶在身上的餘燼不算。

地圖寬 {columns} 格、高 {rows} 格。你從自己的入口出發，每秒走 {walk_speed} 格。牆會擋住去路、視線和光彈。</translation>
    </message>
    <message>
      <source>You and one opponent gather embers for {match_ticks} s. Your score is your bank minus the opponent's bank at the end. Embers that you still carry do not count. Both banks are always shown.

The map is {columns} by {rows} tiles, and you both know it. You start at your gate, and walk {walk_speed} tiles a second. Walls stop walking, sight and bolts.</source>
      <translation>你和一名對手收集餘燼，限時 {match_ticks} 秒。你的得分是結束時你的存量（已存入的餘燼）減去對手的存量。還帶在身上的餘燼不算。雙方的存量始終可見。

地圖寬 {columns} 格、高 {rows} 格，雙方都知道地形。你從自己的入口出發，每秒走 {walk_speed} 格。牆會擋住去路、視線和光彈。</translation>
    </message>
    <message>
      <source>You are in the queue</source>
      <translation>你正在排隊</translation>
    </message>
    <message>
      <source>You are knocked out. What happens to your embers?</source>
      <translation>你被擊倒了。你的餘燼會怎樣？</translation>
    </message>
    <message>
      <source>You can carry no more. Bank your embers at your hearth first</source>
      <translation>你已經帶不下了。先回你的火爐存入餘燼</translation>
    </message>
    <message>
      <source>You can shoot a bolt every {bolt_cooldown} s. After a visible wind-up of {bolt_windup} s, it flies {bolt_range} tiles at {bolt_speed} tiles a second. It hits within {hit_radius} tiles, and takes 1 health.

You have {health} health. At 0 you are knocked out, and the embers that you carry drop there for anyone to take. After {respawn_ticks} s you are back at your gate with full health, safe from bolts and snares for {protection_ticks} s.</source>
      <translation>你每 {bolt_cooldown} 秒可以發射一發光彈。經過 {bolt_windup} 秒看得見的蓄力後，它以每秒 {bolt_speed} 格的速度飛行 {bolt_range} 格。距離在 {hit_radius} 格以內即算命中，扣 1 點生命。

你有 {health} 點生命。降到 0 就會被擊倒，攜帶的餘燼掉在原地，誰都可以撿走。{respawn_ticks} 秒後你回到自己的入口，生命全滿，並在 {protection_ticks} 秒內不受光彈和陷阱影響。</translation>
    </message>
    <message>
      <source>You have a seat</source>
      <translation>你已入座</translation>
    </message>
    <message>
      <source>You have already finished this study, and each person takes part once.</source>
      <translation>你已完成這項研究，每人只能參加一次。</translation>
    </message>
    <message>
      <source>You have done every lesson.</source>
      <translation>你已完成所有練習。</translation>
    </message>
    <message>
      <source>You have withdrawn</source>
      <translation>你已退出研究</translation>
    </message>
    <message>
      <source>You have {gold} gold</source>
      <translation>你有 {gold} 金幣</translation>
    </message>
    <message>
      <source>You hear something that you cannot see. What do you learn?</source>
      <translation>你聽到了看不見的動靜。你能得知什麼？</translation>
    </message>
    <message>
      <source>You may stop, and need not say why. If you stop for now, you can come back with the same pseudonym and go on from here.</source>
      <translation>你可以停止，不必說明理由。如果只是暫時停止，之後可以用同一個代號回來，從這裡繼續。</translation>
    </message>
    <message>
      <source>You may stop, and need not say why. To stop for now, close this tab; your link brings you back to this point, unless your place has gone to someone else meanwhile.</source>
      <translation>你可以停止，不必說明理由。如果只是暫時停止，請關閉本分頁；之後可以用你的連結回來，從這裡繼續，除非你的名額在這段期間已轉給其他人。</translation>
    </message>
    <message>
      <source>You pay {wage} gold now, and the worker starts at the next tide.</source>
      <translation>你現在支付 {wage} 金幣，工人從下一潮開始工作。</translation>
    </message>
    <message>
      <source>You played {action}.</source>
      <translation>你選擇了 {action}。</translation>
    </message>
    <message>
      <source>You score 1 for each tide survived and, after all 12, 1 for each dry district.</source>
      <translation>每撐過一潮得 1 分；撐過全部 12 潮後，每個未淹城區再得 1 分。</translation>
    </message>
    <message>
      <source>You see only by your own lantern. A signal is how a partner tells you more.</source>
      <translation>你只看得見自己提燈照亮的地方。隊友要靠信號才能告訴你更多。</translation>
    </message>
    <message>
      <source>You see only by your own light, and never hear or harm your partner.

Every {signal_cooldown} s you can signal: your partner sees a sign (enemy, hearth, embers, help or going) on a tile of your choice. Opponents in earshot hear that you signalled, but not what.

About every {hoard_interval} s a hoard appears in an outer well. When both partners stand within {hoard_radius} tiles of it, its {hoard_embers} embers go straight into their bank.</source>
      <translation>你只看得見自己的燈照亮的地方，聽不到隊友的動靜，也不會傷到隊友。

你每 {signal_cooldown} 秒可以發一次信號：隊友會在你選定的格子上看到一種信號（敵人、火爐、餘燼、求援或我去）。聽力範圍內的對手聽得到你發了信號，但不知道內容。

大約每 {hoard_interval} 秒，外圍的一口井中會出現寶箱。兩名隊友都站到距它 {hoard_radius} 格以內時，其中的 {hoard_embers} 個餘燼會直接計入該隊的存量。</translation>
    </message>
    <message>
      <source>You see {sight_tiles} tiles around you. Beyond that, the opponent and embers are hidden. Someone in brush is seen only from within the same patch.

Abilities, hits, knock-outs and banking are heard {hearing} tiles away, and steps in brush {rustle_hearing} tiles away. Other steps are silent. Of what you hear but do not see, you learn its kind, one of 8 directions, and whether it is near, mid or far ({band} tiles each). The same holds for the opponent.</source>
      <translation>你能看見周圍 {sight_tiles} 格。更遠處的對手和餘燼是看不見的。草叢裡的人，只有在同一片草叢裡才看得見。

使用技能、命中、擊倒和存入的聲音能傳 {hearing} 格，草叢裡的腳步聲能傳 {rustle_hearing} 格。其他腳步沒有聲音。對於聽得到卻看不見的動靜，你會得知它的種類、8 個方向中的哪一個，以及距離是近、中還是遠（每段 {band} 格）。對手也是如此。</translation>
    </message>
    <message>
      <source>You stand in brush. From where can the opponent see you?</source>
      <translation>你站在草叢裡。對手從哪裡能看見你？</translation>
    </message>
    <message>
      <source>You take the stranger's gift. When does its harm come?</source>
      <translation>你收下了陌生人的禮物。災禍何時到來？</translation>
    </message>
    <message>
      <source>You were away for so long that your place has gone to someone else.</source>
      <translation>由於你離開的時間較長，你的名額已轉給其他人。</translation>
    </message>
    <message>
      <source>You will have</source>
      <translation>屆時將有</translation>
    </message>
    <message>
      <source>Your answers have not been stored. We keep only your id, and that it ended here.</source>
      <translation>你的回答並未儲存。我們只保留你的編號，以及你的參與到此結束的紀錄。</translation>
    </message>
    <message>
      <source>Your browser draws {found} frames a second, and {limit} are needed. Closing other tabs, or switching off power saving, may help.</source>
      <translation>你的瀏覽器每秒繪製 {found} 個影格，但至少需要 {limit} 個。關閉其他分頁或關閉省電模式可能會有幫助。</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>你的代碼</translation>
    </message>
    <message>
      <source>Your completion code</source>
      <translation>你的完成碼</translation>
    </message>
    <message>
      <source>Your connection takes {found} ms to answer, and the limit is {limit}. A cable, or switching off a VPN, may help.</source>
      <translation>你的網路回應時間為 {found} 毫秒，但上限是 {limit} 毫秒。改用有線網路或關閉 VPN 可能會有幫助。</translation>
    </message>
    <message>
      <source>Your data have been erased. All that is left is a one-way mark, so that your link and your browser cannot be used for this study again.</source>
      <translation>你的資料已刪除。只留下一個無法還原的標記，以免你的連結和瀏覽器再次用於本研究。</translation>
    </message>
    <message>
      <source>Your hearth is being raided!</source>
      <translation>你的火爐正遭掠奪！</translation>
    </message>
    <message>
      <source>Your last try at this match was cut off, so it starts anew.</source>
      <translation>您上一次的這局比賽中斷了，因此將重新開始。</translation>
    </message>
    <message>
      <source>Your link does not say who you are.</source>
      <translation>你的連結中沒有用來識別你的編號。</translation>
    </message>
    <message>
      <source>Your link holds two different ids.</source>
      <translation>你的連結中含有兩個不同的編號。</translation>
    </message>
    <message>
      <source>Your move.</source>
      <translation>輪到你了。</translation>
    </message>
    <message>
      <source>Your opponent's bank is empty. Let it bank some embers first</source>
      <translation>對手的存量是空的。先讓它存入一些餘燼</translation>
    </message>
    <message>
      <source>Your opponent's hearth is on one of these four sites. Go and find it</source>
      <translation>對手的火爐在這四個地點之一。去把它找出來</translation>
    </message>
    <message>
      <source>Your own code, below, is not for the site that sent you. Keep it: with it you can have your data erased, at this address:</source>
      <translation>下面是您自己的代碼，請勿提交給招募網站。請妥善保存：憑它可在以下網址刪除您的資料：</translation>
    </message>
    <message>
      <source>Your own scale, not HNIS: {count} matches{against}.</source>
      <translation>你的個人量尺，並非 HNIS：{count} 場{against}。</translation>
    </message>
    <message>
      <source>Your partner</source>
      <translation>你的隊友</translation>
    </message>
    <message>
      <source>Your partner calls for help. Go there: a hoard opens only for two</source>
      <translation>隊友在求援。快過去：寶箱要兩人才能打開</translation>
    </message>
    <message>
      <source>Your partner forfeited, so your team loses, whatever the score.</source>
      <translation>隊友棄權，因此無論比分如何，你們隊都判負。</translation>
    </message>
    <message>
      <source>Your partner wears the green hat. You each see only by your own light</source>
      <translation>戴綠色寬邊帽的是隊友。你們各自只看得見自己照亮的地方</translation>
    </message>
    <message>
      <source>Your partner, far away, sees an opponent. What do you learn?</source>
      <translation>遠處的隊友看到了一名對手。你會得知什麼？</translation>
    </message>
    <message>
      <source>Your pseudonym</source>
      <translation>你的代號</translation>
    </message>
    <message>
      <source>Your pseudonym and your answers have not been stored.</source>
      <translation>你的代號和回答都沒有儲存。</translation>
    </message>
    <message>
      <source>Your reaction time</source>
      <translation>你的反應時間</translation>
    </message>
    <message>
      <source>Your return code</source>
      <translation>你的返回碼</translation>
    </message>
    <message>
      <source>Your score is the tides survived, and after all 12 the dry districts too: 12 + 2 = 14.</source>
      <translation>得分是撐過的潮數；撐過全部 12 潮後再加上未淹城區數：12 + 2 = 14。</translation>
    </message>
    <message>
      <source>Your score is your bank minus the opponent's: 7 − 4 = 3. Carried embers do not count.</source>
      <translation>得分是你的存量減去對手的存量：7 − 4 = 3。帶在身上的餘燼不算。</translation>
    </message>
    <message>
      <source>Your score is your bank minus your opponent's: {mine} − {theirs} = {score}</source>
      <translation>得分是你的存量減去對手的存量：{mine} − {theirs} = {score}</translation>
    </message>
    <message>
      <source>Your turn: can you tell?</source>
      <translation>輪到你了：分得出來嗎？</translation>
    </message>
    <message>
      <source>Your visit has ended</source>
      <translation>你這次的參與已結束</translation>
    </message>
    <message>
      <source>Yours is a rough estimate: from an opponent coming into sight to your next action.</source>
      <translation>你的數值只是粗估：從對手進入視野，到你的下一個動作。</translation>
    </message>
    <message>
      <source>a blink</source>
      <translation>閃現聲</translation>
    </message>
    <message>
      <source>a bolt</source>
      <translation>光彈聲</translation>
    </message>
    <message>
      <source>a bolt is already winding up</source>
      <translation>光彈已在蓄力</translation>
    </message>
    <message>
      <source>a hit</source>
      <translation>命中聲</translation>
    </message>
    <message>
      <source>a hoard</source>
      <translation>寶箱</translation>
    </message>
    <message>
      <source>a hoard being opened</source>
      <translation>打開寶箱的聲音</translation>
    </message>
    <message>
      <source>a knock-out</source>
      <translation>擊倒聲</translation>
    </message>
    <message>
      <source>a number of workers cannot be negative</source>
      <translation>工人數不能是負數</translation>
    </message>
    <message>
      <source>a person's speed</source>
      <translation>人的速度</translation>
    </message>
    <message>
      <source>a recording, which cannot be verified</source>
      <translation>僅為錄影，無法驗證</translation>
    </message>
    <message>
      <source>a signal</source>
      <translation>信號聲</translation>
    </message>
    <message>
      <source>a snare being laid</source>
      <translation>埋設陷阱的聲音</translation>
    </message>
    <message>
      <source>a ward being planted</source>
      <translation>放置哨燈的聲音</translation>
    </message>
    <message>
      <source>above a rule</source>
      <translation>不受某條規則約束</translation>
    </message>
    <message>
      <source>action {number}</source>
      <translation>動作 {number}</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>all that is not in its observation</source>
      <translation>觀察之外的一切</translation>
    </message>
    <message>
      <source>an action</source>
      <translation>一個動作</translation>
    </message>
    <message>
      <source>an opponent</source>
      <translation>一名對手</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>另有 {count} 項</translation>
    </message>
    <message>
      <source>as usual</source>
      <translation>預設</translation>
    </message>
    <message>
      <source>as usual, or 0-59, or sealed:60</source>
      <translation>預設，或 0-59、sealed:60</translation>
    </message>
    <message>
      <source>blind</source>
      <translation>盲測</translation>
    </message>
    <message>
      <source>blink is not ready</source>
      <translation>閃現尚未就緒</translation>
    </message>
    <message>
      <source>bolt is not ready</source>
      <translation>光彈尚未就緒</translation>
    </message>
    <message>
      <source>both opponents</source>
      <translation>兩名對手</translation>
    </message>
    <message>
      <source>by privilege: {secret}</source>
      <translation>憑特權：{secret}</translation>
    </message>
    <message>
      <source>can change the world at will</source>
      <translation>能任意改變世界</translation>
    </message>
    <message>
      <source>cap</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>carries any amount</source>
      <translation>攜帶量不限</translation>
    </message>
    <message>
      <source>close by</source>
      <translation>附近</translation>
    </message>
    <message>
      <source>confined</source>
      <translation>已隔離</translation>
    </message>
    <message>
      <source>connected</source>
      <translation>已連線</translation>
    </message>
    <message>
      <source>cost {cost:.4f}</source>
      <translation>費用 {cost:.4f}</translation>
    </message>
    <message>
      <source>cutting the opponent off</source>
      <translation>攔截對手</translation>
    </message>
    <message>
      <source>delayed</source>
      <translation>延遲</translation>
    </message>
    <message>
      <source>delayed, as a hand would be: {count}</source>
      <translation>像人手一樣被延遲：{count}</translation>
    </message>
    <message>
      <source>demo</source>
      <translation>展示</translation>
    </message>
    <message>
      <source>desktop</source>
      <translation>桌面版</translation>
    </message>
    <message>
      <source>does {} more damage</source>
      <translation>傷害增加 {}</translation>
    </message>
    <message>
      <source>each cuts {count} stone</source>
      <translation>每人採 {count} 石料</translation>
    </message>
    <message>
      <source>each grows {count} food</source>
      <translation>每人產 {count} 糧食</translation>
    </message>
    <message>
      <source>each lays {count} stone</source>
      <translation>每人砌 {count} 石料</translation>
    </message>
    <message>
      <source>east</source>
      <translation>東</translation>
    </message>
    <message>
      <source>ells</source>
      <translation>尺</translation>
    </message>
    <message>
      <source>embers ({count})</source>
      <translation>餘燼（{count}）</translation>
    </message>
    <message>
      <source>embers being banked</source>
      <translation>存入餘燼的聲音</translation>
    </message>
    <message>
      <source>embers out of sight</source>
      <translation>視野外的餘燼</translation>
    </message>
    <message>
      <source>exhibition</source>
      <translation>表演賽</translation>
    </message>
    <message>
      <source>expects {ability} in {seconds} s</source>
      <translation>預計{ability} {seconds} 秒後可用</translation>
    </message>
    <message>
      <source>extra powers</source>
      <translation>擁有異能</translation>
    </message>
    <message>
      <source>fair</source>
      <translation>公平</translation>
    </message>
    <message>
      <source>fair, or told where you are?</source>
      <translation>公平，還是被告知了你的位置？</translation>
    </message>
    <message>
      <source>far off</source>
      <translation>很遠</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>fizzled</source>
      <translation>失效</translation>
    </message>
    <message>
      <source>floor</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>forfeit</source>
      <translation>棄權</translation>
    </message>
    <message>
      <source>gate open</source>
      <translation>開閘</translation>
    </message>
    <message>
      <source>gate shut</source>
      <translation>關閘</translation>
    </message>
    <message>
      <source>gathering embers</source>
      <translation>收集餘燼</translation>
    </message>
    <message>
      <source>getting away</source>
      <translation>逃離</translation>
    </message>
    <message>
      <source>going after the raider</source>
      <translation>追趕掠奪者</translation>
    </message>
    <message>
      <source>has no cooldowns</source>
      <translation>沒有冷卻時間</translation>
    </message>
    <message>
      <source>helped</source>
      <translation>獲得讓分</translation>
    </message>
    <message>
      <source>hesitant</source>
      <translation>遲疑</translation>
    </message>
    <message>
      <source>high score</source>
      <translation>高分</translation>
    </message>
    <message>
      <source>hire</source>
      <translation>僱人</translation>
    </message>
    <message>
      <source>hollow</source>
      <translation>空洞</translation>
    </message>
    <message>
      <source>how high the next tide is</source>
      <translation>下一潮有多高</translation>
    </message>
    <message>
      <source>how the dice will fall</source>
      <translation>骰子會擲出什麼</translation>
    </message>
    <message>
      <source>its hearth's alarm</source>
      <translation>自家火爐的警報</translation>
    </message>
    <message>
      <source>keeping the gate shut</source>
      <translation>保持海閘關閉</translation>
    </message>
    <message>
      <source>kind</source>
      <translation>種類</translation>
    </message>
    <message>
      <source>knocked out</source>
      <translation>已被擊倒</translation>
    </message>
    <message>
      <source>knows what is to come</source>
      <translation>知道將發生的事</translation>
    </message>
    <message>
      <source>knows where everything lies</source>
      <translation>知道所有物品的位置</translation>
    </message>
    <message>
      <source>lab</source>
      <translation>實驗</translation>
    </message>
    <message>
      <source>looking for the opponent's hearth</source>
      <translation>尋找對手的火爐</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>已斷線</translation>
    </message>
    <message>
      <source>low score</source>
      <translation>低分</translation>
    </message>
    <message>
      <source>match</source>
      <translation>對局</translation>
    </message>
    <message>
      <source>max {limit:g}</source>
      <translation>上限 {limit:g}</translation>
    </message>
    <message>
      <source>meeting the partner at a hoard</source>
      <translation>去寶箱旁與隊友會合</translation>
    </message>
    <message>
      <source>mild</source>
      <translation>輕微</translation>
    </message>
    <message>
      <source>min {limit:g}</source>
      <translation>下限 {limit:g}</translation>
    </message>
    <message>
      <source>moves {}% faster</source>
      <translation>移動速度快 {}%</translation>
    </message>
    <message>
      <source>native rate</source>
      <translation>原生頻率</translation>
    </message>
    <message>
      <source>near</source>
      <translation>很近</translation>
    </message>
    <message>
      <source>needs no wind-up</source>
      <translation>不需要前搖</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no deal was offered</source>
      <translation>沒有人提出交易</translation>
    </message>
    <message>
      <source>no limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>no player can do that</source>
      <translation>玩家做不到這件事</translation>
    </message>
    <message>
      <source>no speed limits</source>
      <translation>不限速度</translation>
    </message>
    <message>
      <source>no spread</source>
      <translation>沒有差異</translation>
    </message>
    <message>
      <source>noise on the forecast (ells)</source>
      <translation>預報的雜訊（尺）</translation>
    </message>
    <message>
      <source>north</source>
      <translation>北</translation>
    </message>
    <message>
      <source>north-east</source>
      <translation>東北</translation>
    </message>
    <message>
      <source>north-west</source>
      <translation>西北</translation>
    </message>
    <message>
      <source>not enrolled</source>
      <translation>未登記</translation>
    </message>
    <message>
      <source>not measured</source>
      <translation>尚未測量</translation>
    </message>
    <message>
      <source>not recorded</source>
      <translation>未記錄</translation>
    </message>
    <message>
      <source>not set</source>
      <translation>未設定</translation>
    </message>
    <message>
      <source>not well-formed</source>
      <translation>格式不正確</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>空無一物</translation>
    </message>
    <message>
      <source>now</source>
      <translation>現在</translation>
    </message>
    <message>
      <source>one person, {count} matches</source>
      <translation>一個人，{count} 局</translation>
    </message>
    <message>
      <source>online</source>
      <translation>線上</translation>
    </message>
    <message>
      <source>opening the gate</source>
      <translation>打開海閘</translation>
    </message>
    <message>
      <source>out of sight</source>
      <translation>視野之外</translation>
    </message>
    <message>
      <source>out of turn</source>
      <translation>還沒輪到</translation>
    </message>
    <message>
      <source>over the APM cap</source>
      <translation>超過 APM 上限</translation>
    </message>
    <message>
      <source>over the compute limit</source>
      <translation>超過運算上限</translation>
    </message>
    <message>
      <source>parity: {verdict}</source>
      <translation>對等性：{verdict}</translation>
    </message>
    <message>
      <source>part {number}: {value}</source>
      <translation>第 {number} 項：{value}</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>通過</translation>
    </message>
    <message>
      <source>person</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>play</source>
      <translation>遊玩</translation>
    </message>
    <message>
      <source>privileged</source>
      <translation>有特權</translation>
    </message>
    <message>
      <source>raiding</source>
      <translation>掠奪</translation>
    </message>
    <message>
      <source>reads the seed</source>
      <translation>能讀取種子</translation>
    </message>
    <message>
      <source>reads your cooldowns</source>
      <translation>能讀取你的冷卻時間</translation>
    </message>
    <message>
      <source>refuse the gift</source>
      <translation>拒絕禮物</translation>
    </message>
    <message>
      <source>refused, as against the rules: {count}</source>
      <translation>因違反規則而被拒絕：{count}</translation>
    </message>
    <message>
      <source>refused, as too many: {count}</source>
      <translation>因過多而被拒絕：{count}</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>駁回</translation>
    </message>
    <message>
      <source>retries: {count}</source>
      <translation>重試：{count}</translation>
    </message>
    <message>
      <source>rooted by a snare</source>
      <translation>被陷阱定身</translation>
    </message>
    <message>
      <source>rule shift</source>
      <translation>規則變動</translation>
    </message>
    <message>
      <source>running clock</source>
      <translation>不停錶計時</translation>
    </message>
    <message>
      <source>s</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>scale</source>
      <translation>量尺</translation>
    </message>
    <message>
      <source>score</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>sealed</source>
      <translation>已遮蔽</translation>
    </message>
    <message>
      <source>sees all that its partner sees</source>
      <translation>能看到隊友看到的一切</translation>
    </message>
    <message>
      <source>sees and does only what you can</source>
      <translation>能看到、能做到的都和你一樣</translation>
    </message>
    <message>
      <source>sees through fog</source>
      <translation>能看穿迷霧</translation>
    </message>
    <message>
      <source>severe</source>
      <translation>嚴重</translation>
    </message>
    <message>
      <source>sight radius (tiles)</source>
      <translation>視野半徑（格）</translation>
    </message>
    <message>
      <source>snare is not ready</source>
      <translation>陷阱尚未就緒</translation>
    </message>
    <message>
      <source>some way off</source>
      <translation>有段距離</translation>
    </message>
    <message>
      <source>south</source>
      <translation>南</translation>
    </message>
    <message>
      <source>south-east</source>
      <translation>東南</translation>
    </message>
    <message>
      <source>south-west</source>
      <translation>西南</translation>
    </message>
    <message>
      <source>starts {} ahead</source>
      <translation>開局領先 {}</translation>
    </message>
    <message>
      <source>steps in brush</source>
      <translation>草叢裡的腳步聲</translation>
    </message>
    <message>
      <source>study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>synthetic</source>
      <translation>模擬</translation>
    </message>
    <message>
      <source>take the gift</source>
      <translation>收下禮物</translation>
    </message>
    <message>
      <source>taking embers home</source>
      <translation>帶餘燼回家</translation>
    </message>
    <message>
      <source>text {hash}, {time}</source>
      <translation>文本 {hash}，{time}</translation>
    </message>
    <message>
      <source>the RAM</source>
      <translation>記憶體（RAM）</translation>
    </message>
    <message>
      <source>the console's memory</source>
      <translation>遊戲機的記憶體</translation>
    </message>
    <message>
      <source>the end</source>
      <translation>結束</translation>
    </message>
    <message>
      <source>the game's info</source>
      <translation>遊戲的 info</translation>
    </message>
    <message>
      <source>the game's internal figures</source>
      <translation>遊戲的內部資料</translation>
    </message>
    <message>
      <source>the opponent's cooldowns</source>
      <translation>對手的冷卻時間</translation>
    </message>
    <message>
      <source>the opponents' hearth</source>
      <translation>對手的火爐</translation>
    </message>
    <message>
      <source>the other players</source>
      <translation>其他玩家</translation>
    </message>
    <message>
      <source>the others' cooldowns</source>
      <translation>其他玩家的冷卻時間</translation>
    </message>
    <message>
      <source>the rules do not allow it now</source>
      <translation>規則目前不允許</translation>
    </message>
    <message>
      <source>the seed</source>
      <translation>種子</translation>
    </message>
    <message>
      <source>the tide then takes {count} off the dike</source>
      <translation>潮水隨後使堤防降低 {count}</translation>
    </message>
    <message>
      <source>the tides to come, and the harm behind each deal</source>
      <translation>未來的潮位，以及每筆交易背後的災禍</translation>
    </message>
    <message>
      <source>the world goes on</source>
      <translation>世界繼續運行</translation>
    </message>
    <message>
      <source>the world waits</source>
      <translation>世界正在等待</translation>
    </message>
    <message>
      <source>there is not the gold or the room for another worker</source>
      <translation>金幣或空間不足，無法再僱工人</translation>
    </message>
    <message>
      <source>things past the attention limit, in {}</source>
      <translation>{}中超出注意力上限的事物</translation>
    </message>
    <message>
      <source>this lane is sealed</source>
      <translation>此通道已遮蔽</translation>
    </message>
    <message>
      <source>tiles</source>
      <translation>格</translation>
    </message>
    <message>
      <source>told secrets</source>
      <translation>被告知祕密</translation>
    </message>
    <message>
      <source>told the future</source>
      <translation>預知未來</translation>
    </message>
    <message>
      <source>turn {turn}</source>
      <translation>第 {turn} 回合</translation>
    </message>
    <message>
      <source>unconfined</source>
      <translation>未隔離</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>unsteady aim</source>
      <translation>瞄準會偏移</translation>
    </message>
    <message>
      <source>vs</source>
      <translation>對</translation>
    </message>
    <message>
      <source>waiting clock</source>
      <translation>停錶計時</translation>
    </message>
    <message>
      <source>waiting to come back</source>
      <translation>等待復活</translation>
    </message>
    <message>
      <source>walks through walls</source>
      <translation>能穿牆</translation>
    </message>
    <message>
      <source>ward is not ready</source>
      <translation>哨燈尚未就緒</translation>
    </message>
    <message>
      <source>warm</source>
      <translation>溫暖</translation>
    </message>
    <message>
      <source>watch</source>
      <translation>觀看</translation>
    </message>
    <message>
      <source>west</source>
      <translation>西</translation>
    </message>
    <message>
      <source>what Mystery is told, and what it believes</source>
      <translation>神祕代理得知了什麼，又相信什麼</translation>
    </message>
    <message>
      <source>what a filter takes out or blurs, in {}</source>
      <translation>{}中被過濾器去除或模糊的內容</translation>
    </message>
    <message>
      <source>what it sees and does, until the match ends</source>
      <translation>它的所見與行動，直到對局結束</translation>
    </message>
    <message>
      <source>what the others see and do</source>
      <translation>其他人看到什麼、做了什麼</translation>
    </message>
    <message>
      <source>what the partner sees and hears</source>
      <translation>隊友的所見所聞</translation>
    </message>
    <message>
      <source>what the stranger's gift will cost</source>
      <translation>陌生人的禮物有什麼代價</translation>
    </message>
    <message>
      <source>whatever fog or brush hides, and snares</source>
      <translation>迷霧或草叢遮住的一切，以及陷阱</translation>
    </message>
    <message>
      <source>when and where embers will appear</source>
      <translation>餘燼將在何時何地出現</translation>
    </message>
    <message>
      <source>where the opponent is</source>
      <translation>對手在哪裡</translation>
    </message>
    <message>
      <source>where the other hearth is</source>
      <translation>對方的火爐在哪裡</translation>
    </message>
    <message>
      <source>withheld</source>
      <translation>扣留</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>{action}: legal, within limits</source>
      <translation>{action}：合法，未超限</translation>
    </message>
    <message>
      <source>{action}: {ms} ms, for reaction</source>
      <translation>{action}：反應延遲 {ms} 毫秒</translation>
    </message>
    <message>
      <source>{agent} beats {beaten} of {count} people</source>
      <translation>{agent}勝過 {count} 人中的 {beaten} 人</translation>
    </message>
    <message>
      <source>{agent} tops {beaten} of {count} matches</source>
      <translation>{agent}高於 {count} 局中的 {beaten} 局</translation>
    </message>
    <message>
      <source>{agent}, {mode}: mean {mean:+.1f} (95% interval {low:+.1f} to {high:+.1f}, {count} matches)</source>
      <translation>{agent}，{mode}：平均 {mean:+.1f}（95% 區間 {low:+.1f} 至 {high:+.1f}，{count} 場）</translation>
    </message>
    <message>
      <source>{agent}, {mode}: mean {mean:+.1f} (too few to say, {count} matches)</source>
      <translation>{agent}，{mode}：平均 {mean:+.1f}（樣本太少，無法判斷，{count} 場）</translation>
    </message>
    <message>
      <source>{ahead} gains {points} on {behind}.</source>
      <translation>{ahead}比{behind}多得 {points} 分。</translation>
    </message>
    <message>
      <source>{blink} blinks you toward the pointer, even through walls</source>
      <translation>按{blink}朝游標閃現，還能穿牆</translation>
    </message>
    <message>
      <source>{clue} The agent names this as a clue.</source>
      <translation>{clue}代理稱這是它的線索之一。</translation>
    </message>
    <message>
      <source>{consent}; declined: {items}</source>
      <translation>{consent}；未同意：{items}</translation>
    </message>
    <message>
      <source>{count:,} calls</source>
      <translation>{count:,} 次呼叫</translation>
    </message>
    <message>
      <source>{count:,} invalid</source>
      <translation>{count:,} 次無效</translation>
    </message>
    <message>
      <source>{count:,} not counted</source>
      <translation>{count:,} 次未計量</translation>
    </message>
    <message>
      <source>{count:,} tokens</source>
      <translation>{count:,} 個詞元</translation>
    </message>
    <message>
      <source>{count} observations</source>
      <translation>{count} 次觀測</translation>
    </message>
    <message>
      <source>{count} of {needed} matches played.</source>
      <translation>已完成 {count} 場，共需 {needed} 場。</translation>
    </message>
    <message>
      <source>{count} people</source>
      <translation>{count} 人</translation>
    </message>
    <message>
      <source>{deed}, once</source>
      <translation>{deed}，1 次</translation>
    </message>
    <message>
      <source>{deed}, {count:,} times</source>
      <translation>{deed}，{count:,} 次</translation>
    </message>
    <message>
      <source>{deed}. It chose that while the opponent was still out of sight. Not every guess is this good.</source>
      <translation>{deed}。它作出決定時，對手還在視野之外。並非每次都猜得這麼准。</translation>
    </message>
    <message>
      <source>{deed}. There was nothing to work out.</source>
      <translation>{deed}。它根本不用推算。</translation>
    </message>
    <message>
      <source>{file} exists. Choose it to replace it.</source>
      <translation>{file} 已存在。若要取代，請直接選取它。</translation>
    </message>
    <message>
      <source>{finished} of {planned} have finished.</source>
      <translation>預計 {planned} 人，已有 {finished} 人完成。</translation>
    </message>
    <message>
      <source>{gold} gold, from next tide</source>
      <translation>{gold} 金幣，下一潮上工</translation>
    </message>
    <message>
      <source>{key} is kept for pausing or muting.</source>
      <translation>{key} 已保留給暫停或靜音。</translation>
    </message>
    <message>
      <source>{key} is kept for the audience window.</source>
      <translation>{key} 已保留給觀眾視窗。</translation>
    </message>
    <message>
      <source>{key} was taken from {control}.</source>
      <translation>已從「{control}」收回 {key}。</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <source>{mine} : {theirs} embers</source>
      <translation>餘燼 {mine} : {theirs}</translation>
    </message>
    <message>
      <source>{mode}: {limits}, no secrets</source>
      <translation>{mode}：{limits}，不知秘密</translation>
    </message>
    <message>
      <source>{ms:,} ms</source>
      <translation>{ms:,} 毫秒</translation>
    </message>
    <message>
      <source>{ms} ms round trip</source>
      <translation>往返 {ms} 毫秒</translation>
    </message>
    <message>
      <source>{names} win</source>
      <translation>{names}獲勝</translation>
    </message>
    <message>
      <source>{names} wins</source>
      <translation>{names}獲勝</translation>
    </message>
    <message>
      <source>{name} acted out of turn</source>
      <translation>{name}沒輪到就行動</translation>
    </message>
    <message>
      <source>{name} acted too fast</source>
      <translation>{name}動作太快</translation>
    </message>
    <message>
      <source>{name} and its partner open a hoard</source>
      <translation>{name}與隊友打開寶箱</translation>
    </message>
    <message>
      <source>{name} banks embers</source>
      <translation>{name}存入餘燼</translation>
    </message>
    <message>
      <source>{name} forfeited: {reason}</source>
      <translation>{name}棄權：{reason}</translation>
    </message>
    <message>
      <source>{name} has an opponent in sight</source>
      <translation>{name}看見了對手</translation>
    </message>
    <message>
      <source>{name} has left the match</source>
      <translation>{name}離開了對局</translation>
    </message>
    <message>
      <source>{name} has stopped</source>
      <translation>{name}停止運作了</translation>
    </message>
    <message>
      <source>{name} has stopped playing</source>
      <translation>{name}停手了</translation>
    </message>
    <message>
      <source>{name} is being asked again, after a failed call: {seconds:.0f} s</source>
      <translation>呼叫失敗，正在重新詢問 {name}：{seconds:.0f} 秒</translation>
    </message>
    <message>
      <source>{name} is knocked out</source>
      <translation>{name}被擊倒</translation>
    </message>
    <message>
      <source>{name} is not told {what}</source>
      <translation>沒人告訴{name}{what}</translation>
    </message>
    <message>
      <source>{name} is privileged.</source>
      <translation>{name} 擁有特權。</translation>
    </message>
    <message>
      <source>{name} is still being served. The Study tab can stop it.</source>
      <translation>{name} 仍在開放中。可在「研究」分頁中停止。</translation>
    </message>
    <message>
      <source>{name} is thinking: {seconds:.1f} s</source>
      <translation>{name} 正在思考：{seconds:.1f} 秒</translation>
    </message>
    <message>
      <source>{name} is waiting for you</source>
      <translation>{name}正等你繼續</translation>
    </message>
    <message>
      <source>{name} length</source>
      <translation>{name} 長度</translation>
    </message>
    <message>
      <source>{name} plays {game}</source>
      <translation>{name}在玩{game}</translation>
    </message>
    <message>
      <source>{name} raids a hearth</source>
      <translation>{name}掠奪火爐</translation>
    </message>
    <message>
      <source>{name} sent what is not an action</source>
      <translation>{name}發來的不是動作</translation>
    </message>
    <message>
      <source>{name} steps in a snare</source>
      <translation>{name}踩中陷阱</translation>
    </message>
    <message>
      <source>{name} thought for too long</source>
      <translation>{name}思考太久</translation>
    </message>
    <message>
      <source>{name} thought for {seconds:.1f} s</source>
      <translation>{name} 思考了 {seconds:.1f} 秒</translation>
    </message>
    <message>
      <source>{name} tried an illegal move</source>
      <translation>{name}嘗試了不合規則的動作</translation>
    </message>
    <message>
      <source>{name} tried what no player can do</source>
      <translation>{name}嘗試了玩家做不到的事</translation>
    </message>
    <message>
      <source>{name}'s mean scores in whole matches, with 95% intervals, from your lab.</source>
      <translation>{name} 在完整比賽中的平均得分及 95% 區間，來自你的實驗室。</translation>
    </message>
    <message>
      <source>{name}'s mean scores in whole matches, with 95% intervals, measured beforehand.</source>
      <translation>{name} 在完整比賽中的平均得分及 95% 區間，為事先測得。</translation>
    </message>
    <message>
      <source>{name}'s screen</source>
      <translation>{name}的畫面</translation>
    </message>
    <message>
      <source>{name}'s view beside the truth</source>
      <translation>{name}的視角與真實情況並排</translation>
    </message>
    <message>
      <source>{name}: a model, on the {clock}.</source>
      <translation>{name}：模型，採用{clock}。</translation>
    </message>
    <message>
      <source>{name}: about {calls:,} calls in {matches:,} matches</source>
      <translation>{name}：{matches:,} 局約 {calls:,} 次呼叫</translation>
    </message>
    <message>
      <source>{name}: an outside agent, in a process of its own.</source>
      <translation>{name}：外部代理，在獨立的處理程序中執行。</translation>
    </message>
    <message>
      <source>{name}: held to a person's reaction time</source>
      <translation>{name}：被限制為人的反應時間</translation>
    </message>
    <message>
      <source>{name}: more than it can attend to at once</source>
      <translation>{name}：一時顧不過來的東西</translation>
    </message>
    <message>
      <source>{name}: the game moved on before a move landed</source>
      <translation>{name}：動作生效前，局面已經變了</translation>
    </message>
    <message>
      <source>{name}: what a filter takes out or blurs</source>
      <translation>{name}：被過濾器去掉或模糊的內容</translation>
    </message>
    <message>
      <source>{name}: what happens while it thinks</source>
      <translation>{name}：它思考時發生的事</translation>
    </message>
    <message>
      <source>{name}: whole moments, dropped by a filter</source>
      <translation>{name}：被過濾器整個丟棄的時刻</translation>
    </message>
    <message>
      <source>{name}: {count} actions, peak {apm} APM</source>
      <translation>{name}：{count} 個動作，最高 {apm} APM</translation>
    </message>
    <message>
      <source>{odds:.0%} sure</source>
      <translation>{odds:.0%} 把握</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others}和{last}</translation>
    </message>
    <message>
      <source>{outcome} by forfeit</source>
      <translation>{outcome}（因棄權）</translation>
    </message>
    <message>
      <source>{people}, screens pooled</source>
      <translation>{people}，不同版本的畫面合併計算</translation>
    </message>
    <message>
      <source>{read:,} tokens in, {written:,} out</source>
      <translation>輸入 {read:,} 個詞元，輸出 {written:,} 個</translation>
    </message>
    <message>
      <source>{read} tokens in, {written} out</source>
      <translation>輸入 {read} 個詞元，輸出 {written} 個</translation>
    </message>
    <message>
      <source>{right} right of {votes}. Tossing a coin does as well {luck:.0%} of the time.</source>
      <translation>{votes} 次中答對 {right} 次。擲硬幣有 {luck:.0%} 的機率不輸這個成績。</translation>
    </message>
    <message>
      <source>{seconds} s before: {clue}</source>
      <translation>{seconds} 秒前：{clue}</translation>
    </message>
    <message>
      <source>{sentence}.</source>
      <translation>{sentence}。</translation>
    </message>
    <message>
      <source>{share:.0%} of its belief lay within 3 tiles of the opponent.</source>
      <translation>它的信念有 {share:.0%} 落在對手周圍 3 格以內。</translation>
    </message>
    <message>
      <source>{snare} hides a snare that roots your opponent</source>
      <translation>按 {snare} 埋下陷阱，讓對手定身</translation>
    </message>
    <message>
      <source>{state}, online</source>
      <translation>{state}（線上）</translation>
    </message>
    <message>
      <source>{state}, replaced</source>
      <translation>{state}（已由他人遞補）</translation>
    </message>
    <message>
      <source>{state}, scripted</source>
      <translation>{state}（腳本模擬）</translation>
    </message>
    <message>
      <source>{tiles} tiles to the {way}</source>
      <translation>{way}方 {tiles} 格處</translation>
    </message>
    <message>
      <source>{trouble}. That round is over, and we go on.</source>
      <translation>{trouble}。這一輪到此結束，我們繼續。</translation>
    </message>
    <message>
      <source>{type}: it {does}.</source>
      <translation>{type}：它{does}。</translation>
    </message>
    <message>
      <source>{ward} plants a ward that lights a place for you</source>
      <translation>按 {ward} 放置哨燈，為你照亮一處</translation>
    </message>
    <message>
      <source>{what}, {seconds} s before</source>
      <translation>{seconds} 秒前{what}</translation>
    </message>
    <message>
      <source>{} actions a minute</source>
      <translation>每分鐘 {} 個動作</translation>
    </message>
    <message>
      <source>{} dropped</source>
      <translation>掉落 {}</translation>
    </message>
    <message>
      <source>{} ms to react</source>
      <translation>反應需 {} 毫秒</translation>
    </message>
    <message>
      <source>{} on an earlier version of the screen</source>
      <translation>{} 場使用舊版畫面</translation>
    </message>
    <message>
      <source>{} scripted</source>
      <translation>{} 場由腳本代打</translation>
    </message>
    <message>
      <source>{} stolen</source>
      <translation>偷走 {}</translation>
    </message>
    <message>
      <source>{} things in view at once</source>
      <translation>同時只能注意 {} 個事物</translation>
    </message>
    <message>
      <source>{} through the allow-list</source>
      <translation>{}通過白名單</translation>
    </message>
    <message>
      <source>{} unfinished</source>
      <translation>{} 場未完成</translation>
    </message>
    <message>
      <source>{}: dropped by a filter</source>
      <translation>{}：被過濾器丟棄</translation>
    </message>
    <message>
      <source>{}: it was still thinking</source>
      <translation>{}：它還在思考</translation>
    </message>
    <message>
      <source>“Here are {count} pieces of gold.”</source>
      <translation>「這裡有 {count} 枚金幣。」</translation>
    </message>
    <message>
      <source>“I have {count} sacks of food to spare.”</source>
      <translation>「我有 {count} 袋多餘的糧食。」</translation>
    </message>
    <message>
      <source>“Let me raise your dike by {count} ells.”</source>
      <translation>「讓我把你的堤防加高 {count} 尺。」</translation>
    </message>
    <message>
      <source>“{sign}”, {where}. The place held {things}.</source>
      <translation>「{sign}」，位置在{where}。那裡的實情：{things}。</translation>
    </message>
    <message>
      <source>● Human-Like   ◇ Open-Cognition</source>
      <translation>● 類人   ◇ 開放認知</translation>
    </message>
  </context>
</TS>
