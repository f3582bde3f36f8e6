<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. scripts/translate.py keeps the messages in step with the code. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>peip</name>
    <message>
      <source> against {name}</source>
      <translation>，对手为 {name}</translation>
    </message>
    <message>
      <source> and </source>
      <translation>、</translation>
    </message>
    <message>
      <source> in Human-Like mode</source>
      <translation>（类人模式）</translation>
    </message>
    <message>
      <source> links</source>
      <translation> 个链接</translation>
    </message>
    <message>
      <source> machines</source>
      <translation> 台机器</translation>
    </message>
    <message>
      <source> people</source>
      <translation> 人</translation>
    </message>
    <message>
      <source> with and against {name}</source>
      <translation>，队友和对手均为 {name}</translation>
    </message>
    <message>
      <source>(Choose any that apply.)</source>
      <translation>（可多选）</translation>
    </message>
    <message>
      <source>(optional)</source>
      <translation>（可选）</translation>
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
      <translation>，与你的平均相差 {distance:+.1f} 个标准差（以你的得分计）</translation>
    </message>
    <message>
      <source>1 call</source>
      <translation>1 次调用</translation>
    </message>
    <message>
      <source>1 observation</source>
      <translation>1 次观测</translation>
    </message>
    <message>
      <source>1 or 2 casts the vote  ·  any other key gives the answer  ·  P holds  ·  {seconds} s</source>
      <translation>按 1 或 2 投票  ·  其他任意键揭晓答案  ·  P 暂停  ·  {seconds} 秒</translation>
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
      <translation>抛硬币决定了琥珀色的智能体是否被暗中告知对手的位置。那条线是它灯光的边界。</translation>
    </message>
    <message>
      <source>A district floods</source>
      <translation>一个城区被淹没</translation>
    </message>
    <message>
      <source>A doomed district</source>
      <translation>注定淹没的城区</translation>
    </message>
    <message>
      <source>A few questions</source>
      <translation>几个小问题</translation>
    </message>
    <message>
      <source>A firewall stands between the game and the agent. It is sent what is on the right, just as a person would be, and nothing more.</source>
      <translation>游戏和智能体之间隔着一道防火墙。它和人一样，只收到右边这些，别无其他。</translation>
    </message>
    <message>
      <source>A firewall withholds all that a player lacks.</source>
      <translation>玩家得不到的，防火墙一概扣下。</translation>
    </message>
    <message>
      <source>A green pin is a signal from your partner, who sees what you cannot</source>
      <translation>绿色标记是队友发来的信号，队友看得见你看不见的地方</translation>
    </message>
    <message>
      <source>A guest plays in a browser, with a keyboard and a mouse, and installs nothing.</source>
      <translation>访客在浏览器中用键盘和鼠标游玩，无需安装任何软件。</translation>
    </message>
    <message>
      <source>A guest plays one match at a time. Choose one mode.</source>
      <translation>访客一次只能玩一场对局。请选择一种模式。</translation>
    </message>
    <message>
      <source>A hoard opens only for two. Point at it and press {help} to call your partner</source>
      <translation>宝箱要两人才能打开。指向它并按 {help} 呼叫队友</translation>
    </message>
    <message>
      <source>A hoard opens when you and your partner both stand at it.</source>
      <translation>你和队友都站到宝箱旁，它才会打开。</translation>
    </message>
    <message>
      <source>A hoard's embers go straight into your bank</source>
      <translation>宝箱里的余烬会直接计入你们的存量</translation>
    </message>
    <message>
      <source>A new worker has come, for {gold} gold.</source>
      <translation>花 {gold} 金币雇用的新工人到了。</translation>
    </message>
    <message>
      <source>A person</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>A person and an agent, under one rule</source>
      <translation>一个人和一个智能体，同一条规则</translation>
    </message>
    <message>
      <source>A person cannot play it: {why}.</source>
      <translation>人无法玩这个游戏：{why}。</translation>
    </message>
    <message>
      <source>A person is shown more than an agent gets.</source>
      <translation>人看到的比智能体得到的多。</translation>
    </message>
    <message>
      <source>A person's reaction is not timed in this game.</source>
      <translation>这个游戏不测量人的反应时间。</translation>
    </message>
    <message>
      <source>A person, who plays in a browser. You get a link to give them.</source>
      <translation>在浏览器中游玩的真人。你会得到一个链接，可以发给对方。</translation>
    </message>
    <message>
      <source>A player is told only what it could see or hear.</source>
      <translation>玩家只会得知自己看得到、听得到的。</translation>
    </message>
    <message>
      <source>A privileged agent is not ranked</source>
      <translation>有特权的智能体不参与排名</translation>
    </message>
    <message>
      <source>A raid is standing on the opponent's hearth for {raid_ticks} s.</source>
      <translation>掠夺就是在对手的火炉上站 {raid_ticks} 秒。</translation>
    </message>
    <message>
      <source>A rule changes unannounced: {rule}</source>
      <translation>一条规则悄悄改变：{rule}</translation>
    </message>
    <message>
      <source>A scored match like this would be left out, for {flags}.</source>
      <translation>正式对局若是如此，会因 {flags} 而被排除。</translation>
    </message>
    <message>
      <source>A scored match like this would count.</source>
      <translation>正式对局若是如此，会被计入。</translation>
    </message>
    <message>
      <source>A sea over the dike floods districts. When all five are lost, the city sinks.</source>
      <translation>潮水漫过堤坝就会淹没城区。五个城区全被淹没，城市就沉没了。</translation>
    </message>
    <message>
      <source>A second firewall checks what it does. It has a person's controls and a person's pace: {ms:g} ms to react, and {apm:g} actions a minute.</source>
      <translation>第二道防火墙检查它的动作。它用人的操作方式和人的速度：反应 {ms:g} 毫秒，每分钟 {apm:g} 个动作。</translation>
    </message>
    <message>
      <source>A short break</source>
      <translation>休息一下</translation>
    </message>
    <message>
      <source>A sound tells its kind, one of 8 directions, and whether it is near, mid or far.</source>
      <translation>声音会告诉你它的种类、8 个方向中的哪一个，以及距离是近、中还是远。</translation>
    </message>
    <message>
      <source>A study collects it, here or by a link: peip study new</source>
      <translation>用一项研究来收集，在本机或通过链接：peip study new</translation>
    </message>
    <message>
      <source>A tactician that thinks one stop ahead, on a few worlds, every second.</source>
      <translation>只往前想一站的战术家，每秒推演几种可能的局面。</translation>
    </message>
    <message>
      <source>A tactician that thinks one stop ahead, on one world, every two seconds.</source>
      <translation>只往前想一站的战术家，每两秒推演一种局面。</translation>
    </message>
    <message>
      <source>A worker leaves for every {farm_yield} food that is lacking, rounded up.</source>
      <translation>每缺 {farm_yield} 份粮食就有一名工人离开，不足的也算一名。</translation>
    </message>
    <message>
      <source>APM cap: none</source>
      <translation>APM 上限：无</translation>
    </message>
    <message>
      <source>APM cap: {apm}</source>
      <translation>APM 上限：{apm}</translation>
    </message>
    <message>
      <source>About that match</source>
      <translation>关于刚才那场对局</translation>
    </message>
    <message>
      <source>About to play: {action}</source>
      <translation>即将执行：{action}</translation>
    </message>
    <message>
      <source>Action {number}</source>
      <translation>动作 {number}</translation>
    </message>
    <message>
      <source>Actions</source>
      <translation>动作</translation>
    </message>
    <message>
      <source>Actions a minute</source>
      <translation>每分钟动作数</translation>
    </message>
    <message>
      <source>Actions/min</source>
      <translation>每分钟动作</translation>
    </message>
    <message>
      <source>After a visit, {key} brings you back here.</source>
      <translation>场次结束后，按 {key} 即可回到这里。</translation>
    </message>
    <message>
      <source>After three tides</source>
      <translation>三潮之后</translation>
    </message>
    <message>
      <source>After {seconds} s: {what}</source>
      <translation>{seconds} 秒后：{what}</translation>
    </message>
    <message>
      <source>Again</source>
      <translation>再来一次</translation>
    </message>
    <message>
      <source>Against</source>
      <translation>对手</translation>
    </message>
    <message>
      <source>Agent</source>
      <translation>智能体</translation>
    </message>
    <message>
      <source>Agents</source>
      <translation>各智能体</translation>
    </message>
    <message>
      <source>Agents have {count} to play.</source>
      <translation>智能体还有 {count} 场要打。</translation>
    </message>
    <message>
      <source>Agents, live</source>
      <translation>智能体实时对战</translation>
    </message>
    <message>
      <source>Aim noise, degrees</source>
      <translation>瞄准误差（度）</translation>
    </message>
    <message>
      <source>Aim with the mouse and shoot with {bolt}</source>
      <translation>用鼠标瞄准，按{bolt}射击</translation>
    </message>
    <message>
      <source>All matches</source>
      <translation>所有对局</translation>
    </message>
    <message>
      <source>An agent</source>
      <translation>智能体</translation>
    </message>
    <message>
      <source>An agent is called superhuman only if it beats people who had the same information and the same controls.</source>
      <translation>只有在信息相同、操作相同的条件下胜过人，智能体才称得上超越人类。</translation>
    </message>
    <message>
      <source>An agent may think as well as it can. It may see and do only what a player may.</source>
      <translation>智能体可以尽情思考，但只能看到玩家能看的，做玩家能做的。</translation>
    </message>
    <message>
      <source>An agent stopped, so that round is over.</source>
      <translation>有智能体停止运行，这一轮结束。</translation>
    </message>
    <message>
      <source>An agent, at human speed</source>
      <translation>智能体，限于真人速度</translation>
    </message>
    <message>
      <source>An agent, with no speed limit</source>
      <translation>智能体，速度不受限</translation>
    </message>
    <message>
      <source>An audience saw the truth, so it counts toward no scale.</source>
      <translation>观众看到了真相，所以本局不计入任何标尺。</translation>
    </message>
    <message>
      <source>An ember appears about every {ember_interval} s in one of the wells, {central_percent}% of the time in a central one. A well holds up to {well_capacity}, and each central well starts with 1. Come within {pickup_radius} tiles of embers to pick them up; the nearer player gets them. You can carry {carry_limit}.

Stand on your hearth (within {hearth_radius} tiles) to bank what you carry.</source>
      <translation>大约每 {ember_interval} 秒，某口井里会出现一枚余烬，其中 {central_percent}% 出现在中央的井。每口井最多存 {well_capacity} 枚，中央的井开局各有 1 枚。走到余烬 {pickup_radius} 格以内即可捡起，离得近的一方先得。你最多能携带 {carry_limit} 枚。

站上你的火炉（{hearth_radius} 格以内），就能存入携带的余烬。</translation>
    </message>
    <message>
      <source>An open gate earns gold, but lets the sea press higher. Try it.</source>
      <translation>开闸能赚金币，但潮位也会更高。试试看。</translation>
    </message>
    <message>
      <source>An open gate earns {trade} gold, and adds {gate_surge} to that tide's height.</source>
      <translation>开闸可得 {trade} 金币，并使该潮的潮位升高 {gate_surge}。</translation>
    </message>
    <message>
      <source>An open sea gate</source>
      <translation>打开的海闸</translation>
    </message>
    <message>
      <source>Another agent</source>
      <translation>其他智能体</translation>
    </message>
    <message>
      <source>Another game</source>
      <translation>其他游戏</translation>
    </message>
    <message>
      <source>Another game…</source>
      <translation>其他游戏…</translation>
    </message>
    <message>
      <source>Another player could not go on, through no fault of yours.</source>
      <translation>另一名玩家无法继续，这不是您的问题。</translation>
    </message>
    <message>
      <source>Another player or the game keeps failing. Any log is in the data folder.</source>
      <translation>其他玩家或游戏一再出错。如有日志，在数据目录中。</translation>
    </message>
    <message>
      <source>Another user started this server, and must stop it.</source>
      <translation>此服务器由另一位用户启动，须由该用户停止。</translation>
    </message>
    <message>
      <source>Any key: play it yourself  ·  Page Down: on to the result  ·  N: next part  ·  Page Up: back  ·  P: hold  ·  Ctrl+Q: quit</source>
      <translation>任意键：亲自试玩  ·  Page Down：跳到结果  ·  N：下一段  ·  Page Up：返回  ·  P：暂停  ·  Ctrl+Q：退出</translation>
    </message>
    <message>
      <source>Any port</source>
      <translation>任意端口</translation>
    </message>
    <message>
      <source>Any seat can go to a guest, who plays in a browser.</source>
      <translation>任何席位都可以留给访客，对方在浏览器中游玩。</translation>
    </message>
    <message>
      <source>Arcs point to what you hear in the dark: more arcs, nearer sound</source>
      <translation>弧线指向暗处的声音：弧线越多，声音越近</translation>
    </message>
    <message>
      <source>Are you still there?</source>
      <translation>你还在吗？</translation>
    </message>
    <message>
      <source>As forecast, districts flood: {count}</source>
      <translation>按预报，将淹没 {count} 个城区</translation>
    </message>
    <message>
      <source>As forecast, it holds by {count}</source>
      <translation>按预报守得住，还高出 {count}</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>As {name} saw it</source>
      <translation>{name}的视角</translation>
    </message>
    <message>
      <source>At a hidden time between {earliest_shift} s and {latest_shift} s into the match, one number changes for both players, to between {least_shift}% and {most_shift}% of its value. It is the walking speed, the bolt's speed or wind-up, or the wait for a bolt, for a blink or after a knock-out. Nothing announces it.</source>
      <translation>在开局后 {earliest_shift} 秒到 {latest_shift} 秒之间某个不公开的时刻，一项数值会对双方同时改变，变为原值的 {least_shift}% 到 {most_shift}%。它可能是行走速度、光弹的速度或蓄力时间，或是光弹、闪现、被击倒后的等待时间。改变时没有任何提示。</translation>
    </message>
    <message>
      <source>At a person's pace. Faster play gets a separate ranking.</source>
      <translation>按人的速度。更快的另行排名。</translation>
    </message>
    <message>
      <source>At its turn {turn}, seat {seat} sees one screen, and an agent's input differs: {parts}.</source>
      <translation>席位 {seat} 在自己的第 {turn} 回合看到的画面相同，而智能体的输入不同：{parts}。</translation>
    </message>
    <message>
      <source>At its turn {turn}, seat {seat} sees two screens, and an agent gets one input.</source>
      <translation>席位 {seat} 在自己的第 {turn} 回合看到的画面不同，而智能体的输入相同。</translation>
    </message>
    <message>
      <source>At once, in the same plan</source>
      <translation>立刻，就在本次安排中</translation>
    </message>
    <message>
      <source>At once, with the gift</source>
      <translation>立刻，随礼物一起到来</translation>
    </message>
    <message>
      <source>At the end you have banked 7 embers and carry 1. The opponent has banked 4. What is your score?</source>
      <translation>结束时你已存入 7 枚余烬，身上还带着 1 枚。对手已存入 4 枚。你的得分是多少？</translation>
    </message>
    <message>
      <source>At the next tide</source>
      <translation>从下一潮开始</translation>
    </message>
    <message>
      <source>At the start, what do you know about the opponent's hearth?</source>
      <translation>开局时，你对对手的火炉知道多少？</translation>
    </message>
    <message>
      <source>At tide {doomed_tide} one more district floods, whatever you do.</source>
      <translation>无论你怎么做，第 {doomed_tide} 潮都会多淹没一个城区。</translation>
    </message>
    <message>
      <source>At worst, districts lost: {count}, workers lost: {count}</source>
      <translation>最坏会失去 {count} 个城区和 {count} 名工人</translation>
    </message>
    <message>
      <source>At worst, the city sinks.</source>
      <translation>最坏的情况下，城市会沉没。</translation>
    </message>
    <message>
      <source>At {offers} of the tides, never the first or the last, a stranger offers a gift: {gift_of_wall} ells of dike, {gift_of_gold} gold or {gift_of_grain} food. Refusing costs nothing. A gift that you take comes at once, and brings a harm one to three tides later, by the last tide at the latest.

A mild harm lowers the dike by {mild_crack}. A severe one lowers it by {severe_crack} or, half the time up to tide {last_exodus}, leads {severe_exodus} workers away instead. The harm is severe behind {warm_percent}% of warm voices, {hesitant_percent}% of hesitant ones and {hollow_percent}% of hollow ones.</source>
      <translation>在其中 {offers} 潮（不会是第一潮或最后一潮），陌生人会送来一份礼物：堤坝加高 {gift_of_wall} 尺、{gift_of_gold} 金币或 {gift_of_grain} 份粮食。拒绝没有任何代价。收下的礼物立刻生效，并在一到三潮之后带来灾祸，最迟在最后一潮。

轻微的灾祸使堤坝降低 {mild_crack}。严重的灾祸使堤坝降低 {severe_crack}；若发生在第 {last_exodus} 潮或之前，则有一半的可能改为带走 {severe_exodus} 名工人。灾祸严重的概率：声音温暖时为 {warm_percent}%，迟疑时为 {hesitant_percent}%，空洞时为 {hollow_percent}%。</translation>
    </message>
    <message>
      <source>Atari, chess and more…</source>
      <translation>Atari、国际象棋等…</translation>
    </message>
    <message>
      <source>Audience</source>
      <translation>观众</translation>
    </message>
    <message>
      <source>Axis: score. Band: mean ± 1 SD.</source>
      <translation>横轴：得分。色带：平均 ± 1 标准差。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back in {count}</source>
      <translation>{count} 秒后复活</translation>
    </message>
    <message>
      <source>Back to the tour</source>
      <translation>返回导览</translation>
    </message>
    <message>
      <source>Balance targets</source>
      <translation>平衡目标</translation>
    </message>
    <message>
      <source>Belief</source>
      <translation>信念</translation>
    </message>
    <message>
      <source>Blink</source>
      <translation>闪现</translation>
    </message>
    <message>
      <source>Blink, every {blink_cooldown} s: jump up to {blink_range} tiles, over walls too.

Snare, every {snare_cooldown} s: lay a hidden trap up to {snare_range} tiles away. It arms in {snare_arming} s. An opponent who comes within {snare_radius} tiles cannot walk or blink for {root_ticks} s, and you are told. You keep your latest {snare_limit}.

Ward, every {ward_cooldown} s: plant a light up to {ward_range} tiles away, and see {ward_sight_tiles} tiles around it for {ward_ticks} s. The opponent can see it. You keep your latest {ward_limit}.

You are never shown when the opponent's abilities are ready.</source>
      <translation>闪现，每 {blink_cooldown} 秒一次：最远跳 {blink_range} 格，可以穿墙。

陷阱，每 {snare_cooldown} 秒一次：在 {snare_range} 格以内埋下隐藏的陷阱，{snare_arming} 秒后生效。对手走到它 {snare_radius} 格以内，就会有 {root_ticks} 秒无法行走或闪现，你也会得知。只保留你最新的 {snare_limit} 个。

哨灯，每 {ward_cooldown} 秒一次：在 {ward_range} 格以内放置一盏灯，让你看见它周围 {ward_sight_tiles} 格，持续 {ward_ticks} 秒。对手看得见它。只保留你最新的 {ward_limit} 盏。

你永远看不到对手的技能何时就绪。</translation>
    </message>
    <message>
      <source>Bolt</source>
      <translation>光弹</translation>
    </message>
    <message>
      <source>Bolts and knock-outs</source>
      <translation>光弹与击倒</translation>
    </message>
    <message>
      <source>Both are fair, since neither is told anything. Each answers its own question.</source>
      <translation>两边都是公平的，因为都没有被告知什么。它们各自回答一个问题。</translation>
    </message>
    <message>
      <source>Both get the same world and the same information. Only their limits differ.</source>
      <translation>两边的世界和信息都相同，只有限制不同。</translation>
    </message>
    <message>
      <source>Both views</source>
      <translation>双方视角</translation>
    </message>
    <message>
      <source>Both, side by side</source>
      <translation>两者并排</translation>
    </message>
    <message>
      <source>Bound</source>
      <translation>界限</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message>
      <source>By privilege, {name} is told: {what}</source>
      <translation>{name}凭特权得知：{what}</translation>
    </message>
    <message>
      <source>By shooting three bolts at it</source>
      <translation>朝它发射三枚光弹</translation>
    </message>
    <message>
      <source>By standing on it for a while</source>
      <translation>在上面站一会儿</translation>
    </message>
    <message>
      <source>By two partners at it</source>
      <translation>两名队友都站到它旁边</translation>
    </message>
    <message>
      <source>CARRYING</source>
      <translation>携带</translation>
    </message>
    <message>
      <source>Call {number} of {count}</source>
      <translation>第 {number} 次调用，共 {count} 次</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Carry your embers to your hearth to score</source>
      <translation>把余烬带回你的火炉即可得分</translation>
    </message>
    <message>
      <source>Check again</source>
      <translation>重新检查</translation>
    </message>
    <message>
      <source>Check your understanding</source>
      <translation>检查你的理解</translation>
    </message>
    <message>
      <source>Checking your device</source>
      <translation>正在检查你的设备</translation>
    </message>
    <message>
      <source>Choose an answer. If you give none, you refuse.</source>
      <translation>请选择答复。不答复即为拒绝。</translation>
    </message>
    <message>
      <source>Choose the game…</source>
      <translation>选择游戏…</translation>
    </message>
    <message>
      <source>Choose what is pointed at</source>
      <translation>选择指针所指</translation>
    </message>
    <message>
      <source>Click a control, then press its new key or mouse button. Esc or P pauses, and M mutes.</source>
      <translation>点击一项操作，再按下新的按键或鼠标键。Esc 或 P 暂停，M 静音。</translation>
    </message>
    <message>
      <source>Click a control, then press its new key or mouse button. Keys go by their place on a US keyboard. Esc or P pauses, and M mutes.</source>
      <translation>点击一项操作，再按下新的按键或鼠标键。按键以美式键盘上的位置为准。Esc 或 P 暂停，M 静音。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Code: {codes}. Matches: {matches}. Answers: {answers}. Reaction times: {trials}. Their consent goes too, as do the reports and profiles that used their data.</source>
      <translation>代码：{codes}。对局：{matches}。回答：{answers}。反应时：{trials}。其同意记录，以及用到其数据的报告和配置也会一并清除。</translation>
    </message>
    <message>
      <source>Collect a baseline…</source>
      <translation>收集基准…</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Connected</source>
      <translation>已连接</translation>
    </message>
    <message>
      <source>Connecting…</source>
      <translation>正在连接…</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>连接</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>知情同意</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>继续</translation>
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
      <translation>复制</translation>
    </message>
    <message>
      <source>Cost: about {cost:.4g}.</source>
      <translation>费用：约 {cost:.4g}。</translation>
    </message>
    <message>
      <source>Could not see the partner.</source>
      <translation>看不见队友。</translation>
    </message>
    <message>
      <source>Counted</source>
      <translation>计入场数</translation>
    </message>
    <message>
      <source>Cross-play</source>
      <translation>交叉组队</translation>
    </message>
    <message>
      <source>Defeat</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Design</source>
      <translation>设计</translation>
    </message>
    <message>
      <source>Did it think better, or was it told the answer?</source>
      <translation>它是想得更好，还是被告知了答案？</translation>
    </message>
    <message>
      <source>Did it think better?</source>
      <translation>是它想得更好？</translation>
    </message>
    <message>
      <source>Did it work it out, or was it told?</source>
      <translation>它是推算出来的，还是被告知的？</translation>
    </message>
    <message>
      <source>Different people</source>
      <translation>不同的人</translation>
    </message>
    <message>
      <source>Dike</source>
      <translation>堤坝</translation>
    </message>
    <message>
      <source>Dike workers who stood idle for want of stone: {count}.</source>
      <translation>因缺石料而闲置的筑堤工人：{count}。</translation>
    </message>
    <message>
      <source>Dike workers with no stone to lay: {count}</source>
      <translation>没有石料可砌的筑堤工人：{count}</translation>
    </message>
    <message>
      <source>Discard them</source>
      <translation>放弃修改</translation>
    </message>
    <message>
      <source>Districts flooded: {count}.</source>
      <translation>淹没的城区：{count}。</translation>
    </message>
    <message>
      <source>Do you want to stop?</source>
      <translation>要停止吗？</translation>
    </message>
    <message>
      <source>Does not lead, dodge, or allow for its own delay.</source>
      <translation>不预判、不闪避，也不考虑自身的延迟。</translation>
    </message>
    <message>
      <source>Does nothing at all.</source>
      <translation>什么都不做。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Double-click, or press Enter, to watch a match.</source>
      <translation>双击或按 Enter 即可观看对局。</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>下方向键</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>平局</translation>
    </message>
    <message>
      <source>Dry districts</source>
      <translation>未淹城区</translation>
    </message>
    <message>
      <source>Dry districts: {count}. Score {score}</source>
      <translation>未淹城区：{count}。得分 {score}</translation>
    </message>
    <message>
      <source>Each hearth is on one of four marked sites on its owner's half. You are not told where the opponent's is until you have seen it.

Stand on the opponent's hearth for {raid_ticks} s to take {raid_percent}% of that bank, rounded up, as far as you can carry it. The loot counts once you bank it. Meanwhile the owner hears an alarm, from anywhere. A hit or a step off starts the raid over. A raided hearth is shielded from raids for {raid_cooldown} s.</source>
      <translation>每座火炉都位于其主人那半边的四个标记地点之一。在你亲眼看到之前，不会得知对手的火炉在哪里。

在对手的火炉上站 {raid_ticks} 秒，就能夺走其存量的 {raid_percent}%（不足一枚算一枚），以你带得动的为限。战利品要存入后才算分。掠夺期间，主人无论在哪里都会听到警报。被击中或离开火炉，掠夺就得重来。被掠夺过的火炉在 {raid_cooldown} 秒内不会再被掠夺。</translation>
    </message>
    <message>
      <source>Each person can take part once. If that was you, please use the link that you began with.</source>
      <translation>每人只能参加一次。如果那是你本人，请使用你开始时所用的链接。</translation>
    </message>
    <message>
      <source>Each player is told only what a person in that seat would be.</source>
      <translation>每位玩家得知的，都只是真人在那个座位上能得知的。</translation>
    </message>
    <message>
      <source>Earlier answer</source>
      <translation>之前的回答</translation>
    </message>
    <message>
      <source>Ember Duel</source>
      <translation>余烬对决</translation>
    </message>
    <message>
      <source>Ember Duel 2v2</source>
      <translation>余烬对决 2v2</translation>
    </message>
    <message>
      <source>Embers</source>
      <translation>余烬</translation>
    </message>
    <message>
      <source>Emptied</source>
      <translation>被采空</translation>
    </message>
    <message>
      <source>End the match</source>
      <translation>结束对局</translation>
    </message>
    <message>
      <source>Enemy</source>
      <translation>敌人</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>已登记</translation>
    </message>
    <message>
      <source>Enrolled twice, so perhaps counted twice: {names}.</source>
      <translation>重复登记，可能被重复计入：{names}。</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Erase a digit</source>
      <translation>删除一位数字</translation>
    </message>
    <message>
      <source>Erase my data</source>
      <translation>删除我的数据</translation>
    </message>
    <message>
      <source>Erase {name} and all their data? This cannot be undone.</source>
      <translation>要删除 {name} 及其所有数据吗？删除后无法恢复。</translation>
    </message>
    <message>
      <source>Erasing also removes the record by which you would be paid, so if you are owed anything, claim it first.</source>
      <translation>删除数据也会删去用于向您付款的记录；如果还有应得的报酬，请先领取。</translation>
    </message>
    <message>
      <source>Error of its belief, up to {top:.1f} {unit}</source>
      <translation>信念误差，最大 {top:.1f} {unit}</translation>
    </message>
    <message>
      <source>Esc pauses, and shows how to stop.</source>
      <translation>按 Esc 可暂停，并显示如何退出。</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Every agent</source>
      <translation>所有智能体</translation>
    </message>
    <message>
      <source>Every gift that you take brings a harm, mild or severe, one to three tides later.</source>
      <translation>每份收下的礼物都会在一到三潮之后带来灾祸，或轻微，或严重。</translation>
    </message>
    <message>
      <source>Every observation and action of a match is judged here.</source>
      <translation>对局中的每次观测与动作都在此裁定。</translation>
    </message>
    <message>
      <source>Everything passes through here</source>
      <translation>一切都要经过这里</translation>
    </message>
    <message>
      <source>Exempt</source>
      <translation>豁免</translation>
    </message>
    <message>
      <source>Export the baseline…</source>
      <translation>导出基准…</translation>
    </message>
    <message>
      <source>Export the data…</source>
      <translation>导出数据…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Extra damage</source>
      <translation>额外伤害</translation>
    </message>
    <message>
      <source>Extra delay on average, ms</source>
      <translation>平均额外延迟（毫秒）</translation>
    </message>
    <message>
      <source>Extra speed, %</source>
      <translation>额外速度（%）</translation>
    </message>
    <message>
      <source>F8: show the truth on a second screen. Such a match counts toward no scale.</source>
      <translation>F8：在第二个屏幕上显示真相。这样的对局不计入任何标尺。</translation>
    </message>
    <message>
      <source>FIREWALL</source>
      <translation>防火墙</translation>
    </message>
    <message>
      <source>FIREWALL DOWN</source>
      <translation>防火墙已撤</translation>
    </message>
    <message>
      <source>FULL: HEAD HOME</source>
      <translation>已满：快回家</translation>
    </message>
    <message>
      <source>Face one more tide.</source>
      <translation>请再迎接一次潮水。</translation>
    </message>
    <message>
      <source>Face the tide</source>
      <translation>迎接潮水</translation>
    </message>
    <message>
      <source>Farm</source>
      <translation>农田</translation>
    </message>
    <message>
      <source>Fewer to the dike</source>
      <translation>堤坝减人</translation>
    </message>
    <message>
      <source>Fewer to the farm</source>
      <translation>农田减人</translation>
    </message>
    <message>
      <source>Fewer to the quarry</source>
      <translation>采石场减人</translation>
    </message>
    <message>
      <source>Filter by seat or reason</source>
      <translation>按席位或原因筛选</translation>
    </message>
    <message>
      <source>Final tide, about {height}</source>
      <translation>最后一潮约 {height}</translation>
    </message>
    <message>
      <source>Find a hoard: a chest on one of the outer wells</source>
      <translation>找到宝箱：它在外围的某口井上</translation>
    </message>
    <message>
      <source>Find your opponent's hearth and stand on it to steal embers</source>
      <translation>找出对手的火炉，站上去就能偷走余烬</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Finish {count}{against}, and the agents will be placed here on a scale of your own scores.</source>
      <translation>请完成 {count} 场对局{against}。之后这里会以你的得分为标尺，标出各智能体的位置。</translation>
    </message>
    <message>
      <source>Finish {count}{against}, and your scores will be drawn here.</source>
      <translation>请完成 {count} 场对局{against}。之后这里会画出你的得分。</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Firewall</source>
      <translation>防火墙</translation>
    </message>
    <message>
      <source>Fit a profile</source>
      <translation>拟合配置</translation>
    </message>
    <message>
      <source>Flag</source>
      <translation>指标</translation>
    </message>
    <message>
      <source>Fog: as usual</source>
      <translation>迷雾：照常</translation>
    </message>
    <message>
      <source>Fog: lifted (a privilege)</source>
      <translation>迷雾：解除（特权）</translation>
    </message>
    <message>
      <source>Fog: {about} = {level}</source>
      <translation>迷雾：{about} = {level}</translation>
    </message>
    <message>
      <source>Follows rules of thumb.</source>
      <translation>凭经验法则行事。</translation>
    </message>
    <message>
      <source>Food</source>
      <translation>粮食</translation>
    </message>
    <message>
      <source>Food ran short, and {count} gold went on buying more.</source>
      <translation>粮食不足，花了 {count} 金币补足。</translation>
    </message>
    <message>
      <source>Fooled!</source>
      <translation>被骗了！</translation>
    </message>
    <message>
      <source>For a language or vision model, type llm:MODEL or the path of a model file.</source>
      <translation>若要使用语言或视觉模型，请输入 llm:MODEL 或模型文件的路径。</translation>
    </message>
    <message>
      <source>For each condition: {width}</source>
      <translation>每个条件：{width}</translation>
    </message>
    <message>
      <source>For tide {number}: {plan}</source>
      <translation>第 {number} 潮的计划：{plan}</translation>
    </message>
    <message>
      <source>For {seconds} s an agent is either fair, or secretly told where its opponent is. Can you tell which?</source>
      <translation>在 {seconds} 秒内，智能体可能是公平的，也可能被暗中告知对手在哪里。你分得出来吗？</translation>
    </message>
    <message>
      <source>Forecast {height}</source>
      <translation>预报 {height}</translation>
    </message>
    <message>
      <source>Forecast {height} is off: it can miss by up to {miss}.</source>
      <translation>预报 {height} 不准：误差最多 {miss}。</translation>
    </message>
    <message>
      <source>Forecast {height}. It can miss by up to {miss}.</source>
      <translation>预报 {height}，误差最多 {miss}。</translation>
    </message>
    <message>
      <source>Forecast {told}, truly {height}</source>
      <translation>预报 {told}，实际 {height}</translation>
    </message>
    <message>
      <source>Forfeited</source>
      <translation>已弃权</translation>
    </message>
    <message>
      <source>Free to think</source>
      <translation>自由思考</translation>
    </message>
    <message>
      <source>Freeze it</source>
      <translation>冻结</translation>
    </message>
    <message>
      <source>From any patch of brush</source>
      <translation>从任何一片草丛里</translation>
    </message>
    <message>
      <source>From nowhere at all</source>
      <translation>从哪里都看不见</translation>
    </message>
    <message>
      <source>Frozen as {hash}.</source>
      <translation>已冻结为 {hash}。</translation>
    </message>
    <message>
      <source>Full log</source>
      <translation>完整记录</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>全屏</translation>
    </message>
    <message>
      <source>Future</source>
      <translation>预知</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>游戏</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>游戏结束</translation>
    </message>
    <message>
      <source>Gather embers from the wells and carry them to your hearth, or raid your opponent's. The bigger bank after two minutes wins.</source>
      <translation>从井边收集余烬并带回自己的火炉，或去掠夺对手的火炉。两分钟后，存得多的一方获胜。</translation>
    </message>
    <message>
      <source>Gathers, banks and dodges, and never attacks.</source>
      <translation>收集、存入、闪避，从不攻击。</translation>
    </message>
    <message>
      <source>Gathers, banks, finds the opponent's hearth and raids it. Out of sight is out of mind.</source>
      <translation>收集、存入、掠夺对手的火炉。看不见就忘。</translation>
    </message>
    <message>
      <source>Gifts still to be paid for: {count}. Each may crack the dike by {ells}.</source>
      <translation>尚未付出代价的礼物：{count}。每份都可能使堤坝降低 {ells}。</translation>
    </message>
    <message>
      <source>Give up</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Give up, and start again</source>
      <translation>放弃并重新开始</translation>
    </message>
    <message>
      <source>Go on from turn {turn}</source>
      <translation>从第 {turn} 回合继续</translation>
    </message>
    <message>
      <source>Go on from turn {turn}, under changed rules</source>
      <translation>从第 {turn} 回合继续（规则经过修改）</translation>
    </message>
    <message>
      <source>Go on later</source>
      <translation>稍后再继续</translation>
    </message>
    <message>
      <source>Go on with it</source>
      <translation>继续运行</translation>
    </message>
    <message>
      <source>Go on with the study</source>
      <translation>继续参加研究</translation>
    </message>
    <message>
      <source>Goal: survive {count} tides, {first} to {last} ells high. Score 1 per tide, plus 1 per district left dry.</source>
      <translation>目标：撑过 {count} 次潮水（高 {first} 至 {last} 尺）。每潮 1 分，最后每个未淹城区 1 分。</translation>
    </message>
    <message>
      <source>Going</source>
      <translation>我去</translation>
    </message>
    <message>
      <source>Gold</source>
      <translation>金币</translation>
    </message>
    <message>
      <source>Gold hires a worker, who starts at the next tide. Hire one.</source>
      <translation>金币可以雇用工人，他从下一潮开始工作。请雇用一名。</translation>
    </message>
    <message>
      <source>Guesses where you are, learns your habits, and weighs its plans on what it believes.</source>
      <translation>推测你的位置、学习你的习惯，并按自己的判断权衡计划。</translation>
    </message>
    <message>
      <source>Guest</source>
      <translation>访客</translation>
    </message>
    <message>
      <source>Guest (invite a person)</source>
      <translation>访客（邀请真人）</translation>
    </message>
    <message>
      <source>HEALTH</source>
      <translation>生命</translation>
    </message>
    <message>
      <source>HNIS, n = {count} participants.</source>
      <translation>HNIS，n = {count} 位参与者。</translation>
    </message>
    <message>
      <source>Had found the opponents' hearth.</source>
      <translation>已找到对手的火炉。</translation>
    </message>
    <message>
      <source>Had never seen the place.</source>
      <translation>从未见过那个地方。</translation>
    </message>
    <message>
      <source>Had seen nothing yet.</source>
      <translation>还什么都没看到。</translation>
    </message>
    <message>
      <source>Half of my bank goes to the opponent</source>
      <translation>我的存量有一半归对手</translation>
    </message>
    <message>
      <source>Hand out…</source>
      <translation>分发…</translation>
    </message>
    <message>
      <source>Handicap</source>
      <translation>让分</translation>
    </message>
    <message>
      <source>Hands up for each!</source>
      <translation>请分别举手！</translation>
    </message>
    <message>
      <source>Harm follows within 3 tides. Mild: dike –{ells}.</source>
      <translation>灾祸会在 3 潮内到来。轻微：堤坝 –{ells}。</translation>
    </message>
    <message>
      <source>Head start</source>
      <translation>起始领先</translation>
    </message>
    <message>
      <source>Heard a sound</source>
      <translation>听到声音</translation>
    </message>
    <message>
      <source>Heard steps</source>
      <translation>听到脚步</translation>
    </message>
    <message>
      <source>Heard {what} to the {way}, {far}.</source>
      <translation>听到{way}方传来{what}，{far}。</translation>
    </message>
    <message>
      <source>Hearth</source>
      <translation>火炉</translation>
    </message>
    <message>
      <source>Heights are in ells: each stone laid adds one to the dike.</source>
      <translation>高度以尺计：每砌一份石料，堤坝加高一尺。</translation>
    </message>
    <message>
      <source>Held  ·  P goes on</source>
      <translation>已暂停  ·  按 P 继续</translation>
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
      <translation>它在这里第一次做出不同的选择。</translation>
    </message>
    <message>
      <source>Here people and agents play through the same interface, behind the same firewall.</source>
      <translation>在这里，真人和智能体使用同一个接口，隔着同一道防火墙。</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>隐蔽</translation>
    </message>
    <message>
      <source>Hidden from every player now</source>
      <translation>此刻对所有玩家隐藏的</translation>
    </message>
    <message>
      <source>Hidden from you now</source>
      <translation>此刻对你隐藏的</translation>
    </message>
    <message>
      <source>Hidden from you too</source>
      <translation>对你们也保密</translation>
    </message>
    <message>
      <source>Hidden from {name} now</source>
      <translation>此刻对{name}隐藏的</translation>
    </message>
    <message>
      <source>Hidden things remembered</source>
      <translation>可记住的隐藏事物数</translation>
    </message>
    <message>
      <source>Hire a worker</source>
      <translation>雇用工人</translation>
    </message>
    <message>
      <source>Hiring a worker</source>
      <translation>将雇用一名工人</translation>
    </message>
    <message>
      <source>Hold {down} to move down</source>
      <translation>按住 {down} 向下移动</translation>
    </message>
    <message>
      <source>Hold {left} to move left</source>
      <translation>按住 {left} 向左移动</translation>
    </message>
    <message>
      <source>Hold {right} to move right</source>
      <translation>按住 {right} 向右移动</translation>
    </message>
    <message>
      <source>Hold {up} to move up</source>
      <translation>按住 {up} 向上移动</translation>
    </message>
    <message>
      <source>Holds one well, and banks what it yields.</source>
      <translation>守住一口井，存入它产出的余烬。</translation>
    </message>
    <message>
      <source>Host</source>
      <translation>房主</translation>
    </message>
    <message>
      <source>How did it know?</source>
      <translation>它怎么知道的？</translation>
    </message>
    <message>
      <source>How do you raid the opponent's bank?</source>
      <translation>怎样掠夺对手的存量？</translation>
    </message>
    <message>
      <source>How is a hoard opened?</source>
      <translation>怎样才能打开宝箱？</translation>
    </message>
    <message>
      <source>How well can it play, on a player's information alone?</source>
      <translation>只凭玩家的信息，它能玩得多好？</translation>
    </message>
    <message>
      <source>How well does it think, at a person's pace?</source>
      <translation>按人的速度，它想得有多好？</translation>
    </message>
    <message>
      <source>Human scale</source>
      <translation>真人标尺</translation>
    </message>
    <message>
      <source>Human-Like</source>
      <translation>类人</translation>
    </message>
    <message>
      <source>Human-Like against Open-Cognition</source>
      <translation>类人模式对比开放认知</translation>
    </message>
    <message>
      <source>Hunts, and banks what is dropped.</source>
      <translation>追猎对手，存入掉落的余烬。</translation>
    </message>
    <message>
      <source>Hurry the tide</source>
      <translation>快进这一潮</translation>
    </message>
    <message>
      <source>I agree to take part</source>
      <translation>我同意参加</translation>
    </message>
    <message>
      <source>I do not agree</source>
      <translation>我不同意</translation>
    </message>
    <message>
      <source>I hear nothing</source>
      <translation>我什么也听不到</translation>
    </message>
    <message>
      <source>I keep them all</source>
      <translation>全部都还是我的</translation>
    </message>
    <message>
      <source>ITS MODE</source>
      <translation>对手的模式</translation>
    </message>
    <message>
      <source>ITS PRIVILEGE: WHAT THE ENGINE GIVES IT</source>
      <translation>对手的特权：引擎给它的好处</translation>
    </message>
    <message>
      <source>Idle: {masons} with no stone, {count} with no job</source>
      <translation>闲置：{masons} 人缺石料，{count} 人没有工作</translation>
    </message>
    <message>
      <source>If that is you, go on there, or close it and try again in a minute.</source>
      <translation>如果那是你本人，请在那边继续，或将其关闭，一分钟后再试。</translation>
    </message>
    <message>
      <source>If you took part before, the researcher can erase that for you.</source>
      <translation>如果你以前参加过，研究人员可以为你删除那些数据。</translation>
    </message>
    <message>
      <source>Import a baseline…</source>
      <translation>导入基准…</translation>
    </message>
    <message>
      <source>Import a study…</source>
      <translation>导入研究…</translation>
    </message>
    <message>
      <source>In a match, each player's reaction and pace are shown against its limits.</source>
      <translation>对局中，这里会对照限制显示每位玩家的反应和节奏。</translation>
    </message>
    <message>
      <source>In place of ID, each person needs one of their own.</source>
      <translation>请把 ID 换成每个人各自的编号。</translation>
    </message>
    <message>
      <source>In the queue</source>
      <translation>排队中</translation>
    </message>
    <message>
      <source>In this round it never acted on a sure guess that came of a clue.</source>
      <translation>这一轮里，它没有凭线索得出有把握的猜测并据此行动。</translation>
    </message>
    <message>
      <source>In truth it is mild.</source>
      <translation>其实很轻微。</translation>
    </message>
    <message>
      <source>In truth it is severe.</source>
      <translation>其实很严重。</translation>
    </message>
    <message>
      <source>Intent: {intent}</source>
      <translation>意图：{intent}</translation>
    </message>
    <message>
      <source>Interruptions</source>
      <translation>中断次数</translation>
    </message>
    <message>
      <source>Invalid</source>
      <translation>无效</translation>
    </message>
    <message>
      <source>Invite a person</source>
      <translation>邀请真人</translation>
    </message>
    <message>
      <source>Is deaf.</source>
      <translation>听不见声音。</translation>
    </message>
    <message>
      <source>Is it better than people?</source>
      <translation>它比人强吗？</translation>
    </message>
    <message>
      <source>Is {name} one person? Then only their first visit counts.</source>
      <translation>{name} 是同一个人吗？若是，只计入第一个场次。</translation>
    </message>
    <message>
      <source>It brings in a new worker</source>
      <translation>带来一名新工人</translation>
    </message>
    <message>
      <source>It broke off</source>
      <translation>对局中断</translation>
    </message>
    <message>
      <source>It counts for no one</source>
      <translation>本局不计入任何一方的成绩</translation>
    </message>
    <message>
      <source>It does not say what it believed, so this may have been luck.</source>
      <translation>它没有报告自己的信念，所以这可能只是运气。</translation>
    </message>
    <message>
      <source>It does only what a player could</source>
      <translation>它只能做玩家能做的</translation>
    </message>
    <message>
      <source>It drains one flooded district</source>
      <translation>排干一个被淹没的城区</translation>
    </message>
    <message>
      <source>It earns {trade} gold, and adds {gate_surge} to the tide</source>
      <translation>得到 {trade} 金币，潮位升高 {gate_surge}</translation>
    </message>
    <message>
      <source>It found a well emptied.</source>
      <translation>它发现一口井被采空了。</translation>
    </message>
    <message>
      <source>It goes on if you close this window, until you stop it here.</source>
      <translation>即使关闭此窗口，服务也会继续运行，直到你在这里停止它。</translation>
    </message>
    <message>
      <source>It goes on there. To bring it back here, reload this page.</source>
      <translation>已转到那个标签页继续。若要回到这里，请刷新本页。</translation>
    </message>
    <message>
      <source>It has all the participants that it needs. Thank you for your interest.</source>
      <translation>本研究的参与者已招满。感谢你的关注。</translation>
    </message>
    <message>
      <source>It has no cap.</source>
      <translation>未设上限。</translation>
    </message>
    <message>
      <source>It has to guess. Violet is its guess, and it is very close.</source>
      <translation>它只能猜。紫色是它的猜测，非常接近。</translation>
    </message>
    <message>
      <source>It has to guess. Violet is its guess, off by about {error:.0f} {unit}.</source>
      <translation>它只能猜。紫色是它的猜测，大约差 {error:.0f} {unit}。</translation>
    </message>
    <message>
      <source>It heard a {voice} voice.</source>
      <translation>它听到{voice}的声音。</translation>
    </message>
    <message>
      <source>It heard {what} to the {way}, {far}.</source>
      <translation>它听到{way}方传来{what}，{far}。</translation>
    </message>
    <message>
      <source>It holds, unless a gift's harm cracks it.</source>
      <translation>守得住，除非礼物的代价使它开裂。</translation>
    </message>
    <message>
      <source>It is a draw</source>
      <translation>平局</translation>
    </message>
    <message>
      <source>It is at the opponent's gate</source>
      <translation>它在对手的入口处</translation>
    </message>
    <message>
      <source>It is exactly opposite my own hearth</source>
      <translation>它与我的火炉位置正好相对</translation>
    </message>
    <message>
      <source>It is incomplete, or from an earlier invitation. Please ask for a new one.</source>
      <translation>链接不完整，或来自之前的邀请。请索取新的链接。</translation>
    </message>
    <message>
      <source>It is not known whether this game tells an agent more than a person.</source>
      <translation>尚不清楚这个游戏告诉智能体的是否比真人多。</translation>
    </message>
    <message>
      <source>It is on one of four marked sites</source>
      <translation>它在四个标记地点之一</translation>
    </message>
    <message>
      <source>It is on one of four marked sites on the opponent's half. You learn which by seeing it.</source>
      <translation>它在对手那半边的四个标记地点之一。亲眼看到才知道是哪一个。</translation>
    </message>
    <message>
      <source>It loses by forfeit: {reason}</source>
      <translation>它因弃权告负：{reason}</translation>
    </message>
    <message>
      <source>It lost sight of the opponent, heading {way}.</source>
      <translation>对手往{way}走，离开了它的视野。</translation>
    </message>
    <message>
      <source>It lost sight of the opponent.</source>
      <translation>对手离开了它的视野。</translation>
    </message>
    <message>
      <source>It may do only what a person could.</source>
      <translation>也只能做真人做得到的事。</translation>
    </message>
    <message>
      <source>It may look cleverer, but it thinks no better. That is a privilege, so it is always marked, and never ranked with fair players.</source>
      <translation>它看起来也许更聪明，其实想得并没有更好。这是特权，所以总会被标明，也从不与公平的玩家一起排名。</translation>
    </message>
    <message>
      <source>It may react at once, but it sees no more than a person.</source>
      <translation>它可以立刻反应，但看到的不比真人多。</translation>
    </message>
    <message>
      <source>It may still think. The violet glow is where it believes its opponent is, from sounds and the score. Small rings give its odds on the opponent's home.</source>
      <translation>它仍然可以思考。紫色光晕是它由声音和比分推算出的对手位置。小圆圈是它认为对手的家在该处的可能性。</translation>
    </message>
    <message>
      <source>It needs the grant {grant}.</source>
      <translation>需要特权 {grant}。</translation>
    </message>
    <message>
      <source>It saw a trace of the opponent, though not the opponent itself.</source>
      <translation>它看到了对手的踪迹，但没看到对手本身。</translation>
    </message>
    <message>
      <source>It saw and heard only what a player would.</source>
      <translation>它只看到、听到了玩家能看到、听到的。</translation>
    </message>
    <message>
      <source>It saw embers being taken, though not by whom.</source>
      <translation>它看到余烬被拿走，但没看到是谁。</translation>
    </message>
    <message>
      <source>It sees only what a player would</source>
      <translation>它只看得到玩家能看到的</translation>
    </message>
    <message>
      <source>It shuts after each tide</source>
      <translation>每潮过后自动关上</translation>
    </message>
    <message>
      <source>It was played on {name}, which does not come with a library. To watch it is to run that code. If you trust it, say where it is.</source>
      <translation>这场对局使用的 {name} 不是库自带的游戏。观看它就会运行那段代码。如果你信任它，请指出它的位置。</translation>
    </message>
    <message>
      <source>It was told</source>
      <translation>它是被告知的</translation>
    </message>
    <message>
      <source>It was {odds:.0%} sure of the place, give or take 3 tiles, and it was right.</source>
      <translation>它对这个位置（误差 3 格内）有 {odds:.0%} 的把握，而且猜对了。</translation>
    </message>
    <message>
      <source>It worked it out</source>
      <translation>它是推算出来的</translation>
    </message>
    <message>
      <source>It worked out what it could not see.</source>
      <translation>它推算出了自己看不见的东西。</translation>
    </message>
    <message>
      <source>It would be hard to read and to play. Please use a larger screen.</source>
      <translation>文字会难以看清，也难以操作。请改用更大的屏幕。</translation>
    </message>
    <message>
      <source>It {does}. No player can.</source>
      <translation>它{does}。这是玩家做不到的。</translation>
    </message>
    <message>
      <source>Its actions so far:</source>
      <translation>它到目前为止的动作：</translation>
    </message>
    <message>
      <source>Its file has been edited since.</source>
      <translation>文件在那之后有修改。</translation>
    </message>
    <message>
      <source>Its hearth was raided.</source>
      <translation>它的火炉被掠夺了。</translation>
    </message>
    <message>
      <source>Its kind, and exactly where it happened</source>
      <translation>它的种类，以及发生的确切位置</translation>
    </message>
    <message>
      <source>Its kind, direction and rough distance</source>
      <translation>它的种类、方向和大致距离</translation>
    </message>
    <message>
      <source>Its mode</source>
      <translation>智能体的模式</translation>
    </message>
    <message>
      <source>Its partner signalled “{sign}” {where}.</source>
      <translation>队友发出“{sign}”信号，位置在{where}。</translation>
    </message>
    <message>
      <source>Its picture was not painted again.</source>
      <translation>未能重绘其画面。</translation>
    </message>
    <message>
      <source>Its plan: {intent}.</source>
      <translation>它的打算：{intent}。</translation>
    </message>
    <message>
      <source>Its prices are not given.</source>
      <translation>未提供价格。</translation>
    </message>
    <message>
      <source>Its rules or agents are not the standard, so the Human scale panel cannot use it.</source>
      <translation>规则或智能体并非标准设置，因此“真人标尺”面板无法使用这项研究。</translation>
    </message>
    <message>
      <source>Its shots in the dark may have been luck in this round, and luck is no evidence.</source>
      <translation>这一轮它向暗处的射击可能只是运气，而运气不是证据。</translation>
    </message>
    <message>
      <source>Its snare was sprung.</source>
      <translation>它的陷阱被触发了。</translation>
    </message>
    <message>
      <source>Keep a city below the sea alive for twelve tides. Share out its workers, trade when you dare, and beware of a stranger's gifts.</source>
      <translation>让一座低于海面的城市撑过十二次潮水。分配工人，放胆通商，并提防陌生人的礼物。</translation>
    </message>
    <message>
      <source>Keep a city below the sea alive for {tides} tides. It has {districts} districts, and sinks when all have flooded. Your score is the number of tides that it survives. Surviving all {tides} is a win, and adds 1 for each district that is still dry.

You start with {workers} workers, {stone} stone, {food} food, {gold} gold and a dike {dike} ells high. Before each tide you make a plan. Then the workers work, the city eats, any harm that is due strikes, the sea comes, and the dike wears.</source>
      <translation>让一座低于海面的城市撑过 {tides} 次潮水。城市有 {districts} 个城区，全部被淹没就会沉没。你的得分是城市撑过的潮数。撑过全部 {tides} 潮即为获胜，每个未淹城区再加 1 分。

开局时你有 {workers} 名工人、{stone} 份石料、{food} 份粮食、{gold} 金币，以及一道 {dike} 尺高的堤坝。每潮之前由你做出安排。随后依次是：工人工作，城市消耗粮食，到期的灾祸降临，潮水到来，堤坝损耗。</translation>
    </message>
    <message>
      <source>Keep the dike above the forecast, which can be wrong. Now face the tide.</source>
      <translation>让堤坝高过预报，但预报可能不准。现在迎接潮水吧。</translation>
    </message>
    <message>
      <source>Keys can be held together.</source>
      <translation>可以同时按住多个键。</translation>
    </message>
    <message>
      <source>Knock your opponent out with three bolts, while it carries embers in the open</source>
      <translation>趁对手带着余烬站在空地上，用三发光弹将它击倒</translation>
    </message>
    <message>
      <source>Knocked out</source>
      <translation>被击倒</translation>
    </message>
    <message>
      <source>Knows only what it has seen.</source>
      <translation>只知道亲眼看过的事。</translation>
    </message>
    <message>
      <source>Kêr-Is</source>
      <translation>伊斯城</translation>
    </message>
    <message>
      <source>Kêr-Is sank at tide {tide}. Score {score}</source>
      <translation>伊斯城在第 {tide} 潮沉没。得分 {score}</translation>
    </message>
    <message>
      <source>Lab</source>
      <translation>实验室</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Last saw the place {seconds} s ago, with {things}.</source>
      <translation>上次看到那里是在 {seconds} 秒前，当时所见：{things}。</translation>
    </message>
    <message>
      <source>Last seen</source>
      <translation>最后看到</translation>
    </message>
    <message>
      <source>Late ticks</source>
      <translation>延迟的刻</translation>
    </message>
    <message>
      <source>Lays no snare and no ward.</source>
      <translation>不设陷阱，也不放哨灯。</translation>
    </message>
    <message>
      <source>Leaderboards</source>
      <translation>排行榜</translation>
    </message>
    <message>
      <source>Leaderboards, under all conditions</source>
      <translation>排行榜（所有条件）</translation>
    </message>
    <message>
      <source>Learned what to do by playing itself. Finding the way and judging a shot are written.</source>
      <translation>通过自我对弈学会了该做什么。寻路和判断射击则是编写好的。</translation>
    </message>
    <message>
      <source>Learned where to go from a teacher that saw through the fog. It plays without doing so.</source>
      <translation>向能看穿迷雾的老师学会往哪里走，但自己上场时看不穿迷雾。</translation>
    </message>
    <message>
      <source>Learns no habits.</source>
      <translation>不学习对手的习惯。</translation>
    </message>
    <message>
      <source>Least reaction, ms</source>
      <translation>最短反应（毫秒）</translation>
    </message>
    <message>
      <source>Leave the match</source>
      <translation>离开对局</translation>
    </message>
    <message>
      <source>Leave this screen, and the round is neither counted nor stored.</source>
      <translation>离开这个界面，这一轮既不计入也不保存。</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>左方向键</translation>
    </message>
    <message>
      <source>Left click</source>
      <translation>左键</translation>
    </message>
    <message>
      <source>Let one rule change unannounced</source>
      <translation>让一条规则悄悄改变</translation>
    </message>
    <message>
      <source>Lifting the limits is worth {gain} ({interval}), over {count} setups.</source>
      <translation>解除限制带来 {gain}（{interval}），共 {count} 种开局。</translation>
    </message>
    <message>
      <source>Like a person, it has to work that out for itself.</source>
      <translation>和真人一样，它得自己推断。</translation>
    </message>
    <message>
      <source>Like a person, it needs at least {ms:g} ms to react.</source>
      <translation>和真人一样，它至少要 {ms:g} 毫秒才能反应。</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>限制</translation>
    </message>
    <message>
      <source>Link</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>Loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <source>Made straight for an unseen opponent, and attacked</source>
      <translation>直奔看不见的对手并发动攻击</translation>
    </message>
    <message>
      <source>Make a new version of the edits</source>
      <translation>将修改存成新版本</translation>
    </message>
    <message>
      <source>Make it</source>
      <translation>创建</translation>
    </message>
    <message>
      <source>Make the link</source>
      <translation>生成链接</translation>
    </message>
    <message>
      <source>Match {number} of {count}</source>
      <translation>正式第 {number} 场，共 {count} 场</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>对局</translation>
    </message>
    <message>
      <source>Matches played</source>
      <translation>已打场数</translation>
    </message>
    <message>
      <source>Mean score</source>
      <translation>平均得分</translation>
    </message>
    <message>
      <source>Meanwhile, two agents play.</source>
      <translation>这段时间，先看两个智能体对局。</translation>
    </message>
    <message>
      <source>Measured</source>
      <translation>测量值</translation>
    </message>
    <message>
      <source>Median reaction, ms</source>
      <translation>反应中位数（毫秒）</translation>
    </message>
    <message>
      <source>Merge bundles…</source>
      <translation>合并数据包…</translation>
    </message>
    <message>
      <source>Merge one of the new bundles on each of the other machines.</source>
      <translation>请在其他每台机器上各合并一个新的数据包。</translation>
    </message>
    <message>
      <source>Middle click</source>
      <translation>中键</translation>
    </message>
    <message>
      <source>Moments</source>
      <translation>关键时刻</translation>
    </message>
    <message>
      <source>More to the dike</source>
      <translation>堤坝加人</translation>
    </message>
    <message>
      <source>More to the farm</source>
      <translation>农田加人</translation>
    </message>
    <message>
      <source>More to the quarry</source>
      <translation>采石场加人</translation>
    </message>
    <message>
      <source>Mouse 4</source>
      <translation>鼠标键 4</translation>
    </message>
    <message>
      <source>Mouse 5</source>
      <translation>鼠标键 5</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>向下移动</translation>
    </message>
    <message>
      <source>Move left</source>
      <translation>向左移动</translation>
    </message>
    <message>
      <source>Move right</source>
      <translation>向右移动</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>向上移动</translation>
    </message>
    <message>
      <source>Move with {up}{left}{down}{right}</source>
      <translation>用 {up}{left}{down}{right} 移动</translation>
    </message>
    <message>
      <source>Moves and casts at random, blind to all but its own cooldowns.</source>
      <translation>随机移动与施放技能，只留意自己的冷却时间。</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>静音</translation>
    </message>
    <message>
      <source>Mystery</source>
      <translation>神秘智能体</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name a study above to begin.</source>
      <translation>请先在上方为研究命名。</translation>
    </message>
    <message>
      <source>Name of a new study</source>
      <translation>新研究的名称</translation>
    </message>
    <message>
      <source>Never blinks.</source>
      <translation>从不闪现。</translation>
    </message>
    <message>
      <source>Never raids.</source>
      <translation>从不掠夺。</translation>
    </message>
    <message>
      <source>Never shoots.</source>
      <translation>从不射击。</translation>
    </message>
    <message>
      <source>Never signals.</source>
      <translation>从不发信号。</translation>
    </message>
    <message>
      <source>Next action</source>
      <translation>下一个动作</translation>
    </message>
    <message>
      <source>Next call</source>
      <translation>下一次调用</translation>
    </message>
    <message>
      <source>Next field</source>
      <translation>下一栏</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Next participant</source>
      <translation>下一位参与者</translation>
    </message>
    <message>
      <source>Next value</source>
      <translation>下一个值</translation>
    </message>
    <message>
      <source>No agent is placed yet</source>
      <translation>还没有标出智能体</translation>
    </message>
    <message>
      <source>No call was answered.</source>
      <translation>没有任何调用得到回答。</translation>
    </message>
    <message>
      <source>No human baseline yet</source>
      <translation>还没有真人基准</translation>
    </message>
    <message>
      <source>No human matches yet.</source>
      <translation>还没有真人对局。</translation>
    </message>
    <message>
      <source>No key has been pressed for {seconds:.0f} seconds.</source>
      <translation>已有 {seconds:.0f} 秒没有按键。</translation>
    </message>
    <message>
      <source>No legal action has that.</source>
      <translation>没有相符的合法动作。</translation>
    </message>
    <message>
      <source>No limit on its speed, aim or attention.</source>
      <translation>速度、瞄准与注意力都不受限。</translation>
    </message>
    <message>
      <source>No match is found. Every one that is played is kept here.</source>
      <translation>找不到对局。每场打过的对局都会保存在这里。</translation>
    </message>
    <message>
      <source>No moment stands out. That does not show that an agent used only what it saw.</source>
      <translation>没有特别的关键时刻，但这不代表智能体只用了它看到的信息。</translation>
    </message>
    <message>
      <source>No one's play has been measured here, so there is no score to beat.</source>
      <translation>这里还没有测量过任何人的表现，所以没有可超越的得分。</translation>
    </message>
    <message>
      <source>No place has come free</source>
      <translation>暂时没有空位</translation>
    </message>
    <message>
      <source>No score here counts as beating people.</source>
      <translation>这里的任何得分都不算胜过人类。</translation>
    </message>
    <message>
      <source>No sound</source>
      <translation>没有声音</translation>
    </message>
    <message>
      <source>No worker is left.</source>
      <translation>一个工人也不剩了。</translation>
    </message>
    <message>
      <source>No, I am someone else</source>
      <translation>不，那不是我</translation>
    </message>
    <message>
      <source>Nobody has enrolled yet.</source>
      <translation>还没有人登记。</translation>
    </message>
    <message>
      <source>Nobody is here just now.</source>
      <translation>目前没有人在线。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not being served</source>
      <translation>未在线开放</translation>
    </message>
    <message>
      <source>Not counted: {matches}.</source>
      <translation>未计入：{matches}。</translation>
    </message>
    <message>
      <source>Not evidence: these may have been luck</source>
      <translation>不算证据：这些可能只是运气</translation>
    </message>
    <message>
      <source>Not frozen yet.</source>
      <translation>尚未冻结。</translation>
    </message>
    <message>
      <source>Not known yet</source>
      <translation>还不知道</translation>
    </message>
    <message>
      <source>Not quite</source>
      <translation>不太对</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Nothing about you has been stored this time.</source>
      <translation>这次没有保存任何关于你的信息。</translation>
    </message>
    <message>
      <source>Nothing has been observed yet.</source>
      <translation>还没有任何观测。</translation>
    </message>
    <message>
      <source>Nothing has happened for a while. To go on, reload this page.</source>
      <translation>已有一段时间没有操作。若要继续，请刷新本页。</translation>
    </message>
    <message>
      <source>Nothing in the last 10 s pointed to the opponent.</source>
      <translation>过去 10 秒内没有任何线索指向对手。</translation>
    </message>
    <message>
      <source>Nothing so far</source>
      <translation>目前还没有</translation>
    </message>
    <message>
      <source>Nothing, unless they signal</source>
      <translation>一无所知，除非队友发信号</translation>
    </message>
    <message>
      <source>Now it gets only 24 actions a minute, and the firewall refuses the rest.</source>
      <translation>现在它每分钟只有 24 个动作，其余的都被防火墙拒绝。</translation>
    </message>
    <message>
      <source>Now it is told the answer</source>
      <translation>现在把答案告诉它</translation>
    </message>
    <message>
      <source>Now it needs a whole second to react. Watch it overshoot.</source>
      <translation>现在它要整整一秒才能反应。看它走过头。</translation>
    </message>
    <message>
      <source>OPPONENT: HOW WELL IT THINKS</source>
      <translation>对手：思考能力</translation>
    </message>
    <message>
      <source>OPPONENTS: HOW WELL THEY THINK</source>
      <translation>对手：思考能力</translation>
    </message>
    <message>
      <source>Observations</source>
      <translation>观测</translation>
    </message>
    <message>
      <source>Observations a second</source>
      <translation>每秒观测次数</translation>
    </message>
    <message>
      <source>On to the vote</source>
      <translation>去投票</translation>
    </message>
    <message>
      <source>One agent against another</source>
      <translation>智能体对战</translation>
    </message>
    <message>
      <source>One agent on one map, twice: at a person's pace, and at full speed.</source>
      <translation>同一个智能体、同一张地图，玩两次：一次按人的速度，一次全速。</translation>
    </message>
    <message>
      <source>One agent, with and without human limits</source>
      <translation>同一个智能体：有真人限制，与没有限制</translation>
    </message>
    <message>
      <source>One match proves nothing</source>
      <translation>一场比赛证明不了什么</translation>
    </message>
    <message>
      <source>One match proves nothing, and one played before an audience counts for nothing.</source>
      <translation>一局证明不了什么，当着观众的对局也不计入任何成绩。</translation>
    </message>
    <message>
      <source>One rule will change</source>
      <translation>有一项规则会改变</translation>
    </message>
    <message>
      <source>One to three tides later</source>
      <translation>一到三潮之后</translation>
    </message>
    <message>
      <source>Online</source>
      <translation>在线</translation>
    </message>
    <message>
      <source>Online and desktop are pooled.</source>
      <translation>在线与桌面版的数据合并计算。</translation>
    </message>
    <message>
      <source>Online visits: {count}.</source>
      <translation>在线场次：{count}。</translation>
    </message>
    <message>
      <source>Only after a district has flooded</source>
      <translation>只在有城区被淹没之后</translation>
    </message>
    <message>
      <source>Only from within the same patch</source>
      <translation>只有在同一片草丛里</translation>
    </message>
    <message>
      <source>Only that something happened</source>
      <translation>只知道有事情发生了</translation>
    </message>
    <message>
      <source>Only you are told. An agent in that seat would not be.</source>
      <translation>只有你们知道。换成智能体也不会得知。</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Open in a browser</source>
      <translation>在浏览器中打开</translation>
    </message>
    <message>
      <source>Open or shut the gate</source>
      <translation>开关闸门</translation>
    </message>
    <message>
      <source>Open the server's settings</source>
      <translation>打开服务器设置</translation>
    </message>
    <message>
      <source>Open-Cognition</source>
      <translation>开放认知</translation>
    </message>
    <message>
      <source>Open: +{gold} gold, sea +{surge}</source>
      <translation>开闸：金币 +{gold}，潮位 +{surge}</translation>
    </message>
    <message>
      <source>Opening the sea gate for a tide earns {trade} gold, and adds {gate_surge} to that tide's height.

If you already have {wage} gold, you can pay it to hire one worker, who starts at the next tide and stays. You can hire while you have fewer than {most_workers}.</source>
      <translation>在某一潮打开海闸，可得 {trade} 金币，并使该潮的潮位升高 {gate_surge}。

如果你已有 {wage} 金币，可以用它雇用一名工人，他从下一潮开始工作并一直留下。工人少于 {most_workers} 名时才能雇用。</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>对手</translation>
    </message>
    <message>
      <source>Opponents nearby hear that you signal, but not what</source>
      <translation>附近的对手听得到你发了信号，但不知道内容</translation>
    </message>
    <message>
      <source>Or hold {wheel}, flick the mouse toward a sign, and let go</source>
      <translation>也可以按住 {wheel}，把鼠标划向一种信号再松开</translation>
    </message>
    <message>
      <source>Or was it told?</source>
      <translation>还是有人告诉了它？</translation>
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
      <translation>其他游戏：{name}</translation>
    </message>
    <message>
      <source>Others are taking part just now. You are number {place} of {length} in the queue. Please keep this page open: it goes on by itself.</source>
      <translation>目前有其他人正在参加。队列中共有 {length} 人，你排在第 {place} 位。请不要关闭本页，轮到你时会自动继续。</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>其他…</translation>
    </message>
    <message>
      <source>Outside a pilot, a button here leads to {address}</source>
      <translation>正式研究中，这里会有一个按钮通往 {address}</translation>
    </message>
    <message>
      <source>Over time</source>
      <translation>随时间变化</translation>
    </message>
    <message>
      <source>Own profile…</source>
      <translation>自定义配置…</translation>
    </message>
    <message>
      <source>PARTNER</source>
      <translation>队友</translation>
    </message>
    <message>
      <source>PEIP Arena: audience</source>
      <translation>PEIP Arena：观众</translation>
    </message>
    <message>
      <source>PILOT: nothing is kept</source>
      <translation>预试验：不保留任何数据</translation>
    </message>
    <message>
      <source>Paces between two wells, rests in the open, keeps a small bank, and never fights back.</source>
      <translation>在两口井之间来回，在空地上休息，只存少量余烬，从不还手。</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>面板</translation>
    </message>
    <message>
      <source>Parity: clean. An agent was told no more than a person (pairs tried: {pairs}).</source>
      <translation>对等性：未见泄漏。智能体得知的不比人多（已比较 {pairs} 对）。</translation>
    </message>
    <message>
      <source>Parity: identical. An agent gets just what a person is shown.</source>
      <translation>对等性：相同。智能体得到的正是人所看到的。</translation>
    </message>
    <message>
      <source>Parity: leak. An agent is told something that a person is not shown.</source>
      <translation>对等性：有泄漏。智能体得知了人看不到的信息。</translation>
    </message>
    <message>
      <source>Parity: not audited. No two histories were found to compare.</source>
      <translation>对等性：未审计。没有找到可比较的两段历史。</translation>
    </message>
    <message>
      <source>Participants</source>
      <translation>参与者</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>队友</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>People</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>People play first</source>
      <translation>先让人来玩</translation>
    </message>
    <message>
      <source>People take part in their browsers. The first visit freezes the study.</source>
      <translation>参与者通过浏览器参加。第一个场次开始时，研究即被冻结。</translation>
    </message>
    <message>
      <source>People's scores will stand here.</source>
      <translation>真人的得分将显示在这里。</translation>
    </message>
    <message>
      <source>Pick one from the list, browse for a file, or type file.py:Class, module:Class, or cmd: and a command line. `peip new-agent` writes one to start from.</source>
      <translation>从列表挑选、浏览文件，或输入 file.py:Class、module:Class，或在 cmd: 后接上命令行。`peip new-agent` 可生成起步用的模板。</translation>
    </message>
    <message>
      <source>Pick one, browse for a game file, or type gym:ID, pettingzoo:MODULE or openspiel:NAME. `peip new-game` writes a game file to start from.</source>
      <translation>从列表中选择、浏览游戏文件，或输入 gym:ID、pettingzoo:MODULE 或 openspiel:NAME。`peip new-game` 会生成一个起步用的游戏文件。</translation>
    </message>
    <message>
      <source>Pick up red embers at the wells</source>
      <translation>到井边捡起红色的余烬</translation>
    </message>
    <message>
      <source>Pilot</source>
      <translation>预试验</translation>
    </message>
    <message>
      <source>Pilot: keep nothing</source>
      <translation>预试验：不保留任何数据</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>游玩</translation>
    </message>
    <message>
      <source>Play a round</source>
      <translation>玩一轮</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再玩一次</translation>
    </message>
    <message>
      <source>Play here anyway</source>
      <translation>仍在这里玩</translation>
    </message>
    <message>
      <source>Play sound {number} of {count}</source>
      <translation>播放声音 {number}/{count}</translation>
    </message>
    <message>
      <source>Play the chosen action</source>
      <translation>执行所选动作</translation>
    </message>
    <message>
      <source>Playing this round again at full speed, on the same map…</source>
      <translation>正在同一张地图上全速重打这一局……</translation>
    </message>
    <message>
      <source>Plays like scout, and uses every privilege that its profile grants.</source>
      <translation>打法和 scout 一样，并用尽配置授予的所有特权。</translation>
    </message>
    <message>
      <source>Please answer this one.</source>
      <translation>请回答此题。</translation>
    </message>
    <message>
      <source>Please fetch the researcher</source>
      <translation>请找研究人员过来</translation>
    </message>
    <message>
      <source>Please give a number from {least} to {most}.</source>
      <translation>请输入 {least} 到 {most} 之间的数。</translation>
    </message>
    <message>
      <source>Please give a number of at least {least}.</source>
      <translation>请输入不小于 {least} 的数。</translation>
    </message>
    <message>
      <source>Please give a number of at most {most}.</source>
      <translation>请输入不大于 {most} 的数。</translation>
    </message>
    <message>
      <source>Please type a number, such as 25 or 2.5.</source>
      <translation>请输入一个数，例如 25 或 2.5。</translation>
    </message>
    <message>
      <source>Please use the whole link that you were given.</source>
      <translation>请使用你收到的完整链接。</translation>
    </message>
    <message>
      <source>Please write this code down. Give it to the researcher to have your data erased.</source>
      <translation>请记下这个撤回码。把它交给研究人员，即可删除你的数据。</translation>
    </message>
    <message>
      <source>Point at a place and press {enemy}{hearth}{embers}{help}{going} to signal your partner</source>
      <translation>指向一处并按 {enemy}{hearth}{embers}{help}{going}，向队友发信号</translation>
    </message>
    <message>
      <source>Port </source>
      <translation>端口 </translation>
    </message>
    <message>
      <source>Powers</source>
      <translation>异能</translation>
    </message>
    <message>
      <source>Practice {number} of {count}</source>
      <translation>练习第 {number} 场，共 {count} 场</translation>
    </message>
    <message>
      <source>Preparing…</source>
      <translation>正在准备…</translation>
    </message>
    <message>
      <source>Press Space as soon as the disc lights up.</source>
      <translation>圆盘一亮就按空格键。</translation>
    </message>
    <message>
      <source>Press a button</source>
      <translation>按下按钮</translation>
    </message>
    <message>
      <source>Press a key or button…</source>
      <translation>请按下按键…</translation>
    </message>
    <message>
      <source>Previous action</source>
      <translation>上一个动作</translation>
    </message>
    <message>
      <source>Previous call</source>
      <translation>上一次调用</translation>
    </message>
    <message>
      <source>Previous field</source>
      <translation>上一栏</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <source>Previous value</source>
      <translation>上一个值</translation>
    </message>
    <message>
      <source>Privileged: {what}</source>
      <translation>有特权：{what}</translation>
    </message>
    <message>
      <source>Profile</source>
      <translation>配置</translation>
    </message>
    <message>
      <source>Prompt</source>
      <translation>提示词</translation>
    </message>
    <message>
      <source>Protected</source>
      <translation>受保护</translation>
    </message>
    <message>
      <source>Pseudonym</source>
      <translation>代号</translation>
    </message>
    <message>
      <source>Pseudonym or code</source>
      <translation>化名或代码</translation>
    </message>
    <message>
      <source>Put on your headphones. Play each sound, and say which side it came from.</source>
      <translation>请戴上耳机。播放每个声音，并指出它来自哪一侧。</translation>
    </message>
    <message>
      <source>Put the file back as it was frozen? The edits will be lost.</source>
      <translation>要把文件恢复成冻结时的内容吗？修改将会丢失。</translation>
    </message>
    <message>
      <source>QR code</source>
      <translation>二维码</translation>
    </message>
    <message>
      <source>Quality flags</source>
      <translation>质量指标</translation>
    </message>
    <message>
      <source>Quarry</source>
      <translation>采石场</translation>
    </message>
    <message>
      <source>Quarry {quarry}, farm {farm}, dike {dike}</source>
      <translation>采石场 {quarry}，农田 {farm}，堤坝 {dike}</translation>
    </message>
    <message>
      <source>Quick: few seeds, only a guide</source>
      <translation>快速：种子少，仅供参考</translation>
    </message>
    <message>
      <source>Raid it: stand on it until the ring is full. Its owner hears an alarm</source>
      <translation>掠夺它：站在上面，直到圆环填满。它的主人会听到警报</translation>
    </message>
    <message>
      <source>Raided</source>
      <translation>被掠夺</translation>
    </message>
    <message>
      <source>Raiding</source>
      <translation>掠夺中</translation>
    </message>
    <message>
      <source>Raids</source>
      <translation>掠夺</translation>
    </message>
    <message>
      <source>Raids, and banks the loot.</source>
      <translation>掠夺，并存入战利品。</translation>
    </message>
    <message>
      <source>Ran into an unseen opponent, and attacked</source>
      <translation>撞见原本看不见的对手并发动攻击</translation>
    </message>
    <message>
      <source>Reaction</source>
      <translation>反应</translation>
    </message>
    <message>
      <source>Reaction: no limit</source>
      <translation>反应：不限</translation>
    </message>
    <message>
      <source>Reaction: {ms} ms</source>
      <translation>反应：{ms} 毫秒</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>准备</translation>
    </message>
    <message>
      <source>Really here</source>
      <translation>真的在这里</translation>
    </message>
    <message>
      <source>Reasoning</source>
      <translation>推理过程</translation>
    </message>
    <message>
      <source>Reduce motion: no flashes, shaking or drifting</source>
      <translation>减少动态效果：不闪烁、不晃动、不飘移</translation>
    </message>
    <message>
      <source>Refuse</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>再战一场</translation>
    </message>
    <message>
      <source>Replays</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>回复</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Report, release and fit the scripted visits instead</source>
      <translation>报告、发布版与拟合改用脚本模拟的场次</translation>
    </message>
    <message>
      <source>Rest your eyes and hands.</source>
      <translation>让眼睛和双手放松一下。</translation>
    </message>
    <message>
      <source>Restore the default controls</source>
      <translation>恢复默认操作</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Return</source>
      <translation>Return</translation>
    </message>
    <message>
      <source>Return sends:</source>
      <translation>按 Return 发送：</translation>
    </message>
    <message>
      <source>Return to the site that sent you</source>
      <translation>返回你来时的网站</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>右方向键</translation>
    </message>
    <message>
      <source>Right click</source>
      <translation>右键</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>答对了！</translation>
    </message>
    <message>
      <source>Robbed! Stop the thief</source>
      <translation>被偷了！拦住小偷</translation>
    </message>
    <message>
      <source>Rooted</source>
      <translation>定身</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run a file…</source>
      <translation>运行文件…</translation>
    </message>
    <message>
      <source>Run this replay's code?</source>
      <translation>要运行这个回放的代码吗？</translation>
    </message>
    <message>
      <source>SCRIPTED: this visit will not count</source>
      <translation>脚本模拟：本场次不会计入</translation>
    </message>
    <message>
      <source>SD</source>
      <translation>标准差</translation>
    </message>
    <message>
      <source>SIGNAL</source>
      <translation>信号</translation>
    </message>
    <message>
      <source>Save and check</source>
      <translation>保存并检查</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save one-time links…</source>
      <translation>保存一次性链接…</translation>
    </message>
    <message>
      <source>Save the payment list…</source>
      <translation>保存报酬名单…</translation>
    </message>
    <message>
      <source>Save the receipt…</source>
      <translation>保存回执…</translation>
    </message>
    <message>
      <source>Saved as {file}</source>
      <translation>已保存为 {file}</translation>
    </message>
    <message>
      <source>Saw a trace</source>
      <translation>看到踪迹</translation>
    </message>
    <message>
      <source>Saw an opponent {where}.</source>
      <translation>看到一名对手在{where}。</translation>
    </message>
    <message>
      <source>Saw embers go</source>
      <translation>看到余烬消失</translation>
    </message>
    <message>
      <source>Saw the partner {where}.</source>
      <translation>看到队友在{where}。</translation>
    </message>
    <message>
      <source>Saw {things} there.</source>
      <translation>在那里所见：{things}。</translation>
    </message>
    <message>
      <source>Scan the code or pass on the link. The match begins when everyone is here.</source>
      <translation>请扫描二维码或转发链接。所有人到齐后，对局就会开始。</translation>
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
      <translation>画面版本：{versions}。</translation>
    </message>
    <message>
      <source>Scripted visits, which do not count: {count}.</source>
      <translation>脚本模拟的场次（不计入）：{count}。</translation>
    </message>
    <message>
      <source>Sea gate: open</source>
      <translation>海闸：开</translation>
    </message>
    <message>
      <source>Sea gate: shut</source>
      <translation>海闸：关</translation>
    </message>
    <message>
      <source>Sea {heights}</source>
      <translation>潮位 {heights}</translation>
    </message>
    <message>
      <source>Sea {shut} + gate {gate} = {heights}</source>
      <translation>潮位 {shut} + 开闸 {gate} = {heights}</translation>
    </message>
    <message>
      <source>Seal its lane</source>
      <translation>遮蔽它的通道</translation>
    </message>
    <message>
      <source>Sealed in a blind round</source>
      <translation>盲测中已遮蔽</translation>
    </message>
    <message>
      <source>Sealed until the end: pace would betray a fight.</source>
      <translation>结束前遮蔽：节奏会暴露交战。</translation>
    </message>
    <message>
      <source>Search by player, game, purpose, seed or id</source>
      <translation>按玩家、游戏、用途、种子或编号搜索</translation>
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
      <translation>纵观整个世界，并在对局中调整智能体的限制或迷雾。</translation>
    </message>
    <message>
      <source>Seeds</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>发送</translation>
    </message>
    <message>
      <source>Send one more worker to the farm.</source>
      <translation>请再派一名工人去农田。</translation>
    </message>
    <message>
      <source>Serve it online…</source>
      <translation>在线开放…</translation>
    </message>
    <message>
      <source>Serve the study</source>
      <translation>开放研究</translation>
    </message>
    <message>
      <source>Serving</source>
      <translation>开放中</translation>
    </message>
    <message>
      <source>Serving a pilot: nothing is kept</source>
      <translation>预试验开放中：不保留任何数据</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settle a shared pseudonym…</source>
      <translation>处理重复的代号…</translation>
    </message>
    <message>
      <source>Severe ({percent}%): dike –{ells}, or {count} workers leave.</source>
      <translation>严重（{percent}%）：堤坝 –{ells}，或 {count} 名工人离开。</translation>
    </message>
    <message>
      <source>Share</source>
      <translation>分配的机器</translation>
    </message>
    <message>
      <source>Share out the workers among three jobs; any others rest. Each in the quarry cuts {quarry_yield} stone. Each on the farm grows {farm_yield} food. Each on the dike lays up to {mason_rate} stone, even stone just cut, and each stone raises the dike by 1 ell. What is left over is kept.

The city eats {appetite} food at every tide, however much of it is dry. Gold buys what it lacks, one for one. Past that, a worker leaves for every {farm_yield} food still lacking, rounded up.</source>
      <translation>把工人分配到三种工作上，其余的人休息。采石场每人开采 {quarry_yield} 份石料。农田每人生产 {farm_yield} 份粮食。堤坝上每人最多砌 {mason_rate} 份石料（刚开采的也可以），每份石料使堤坝加高 1 尺。剩余的物资会保留。

无论还有多少城区未淹，城市每潮都消耗 {appetite} 份粮食。不足的部分用金币一比一购买。若仍不够，每缺 {farm_yield} 份粮食就有一名工人离开，不足的也算一名。</translation>
    </message>
    <message>
      <source>Share out the workers with the + and – buttons.</source>
      <translation>用 + 和 – 按钮分配工人。</translation>
    </message>
    <message>
      <source>Shoot bolts at the opponent's hearth</source>
      <translation>向对手的火炉发射光弹</translation>
    </message>
    <message>
      <source>Shot into the dark, and came close</source>
      <translation>朝暗处射击，差点命中</translation>
    </message>
    <message>
      <source>Shot into the dark, and hit</source>
      <translation>朝暗处射击，而且命中</translation>
    </message>
    <message>
      <source>Show the rules again</source>
      <translation>再看一遍规则</translation>
    </message>
    <message>
      <source>Show the truth here</source>
      <translation>在此显示真相</translation>
    </message>
    <message>
      <source>Sight and sound</source>
      <translation>视野与声音</translation>
    </message>
    <message>
      <source>Signal wheel</source>
      <translation>信号轮盘</translation>
    </message>
    <message>
      <source>Signal: {sign}</source>
      <translation>信号：{sign}</translation>
    </message>
    <message>
      <source>Signalled</source>
      <translation>收到信号</translation>
    </message>
    <message>
      <source>Signals</source>
      <translation>信号</translation>
    </message>
    <message>
      <source>Site, kept with each match</source>
      <translation>地点（随每局保存）</translation>
    </message>
    <message>
      <source>Snare</source>
      <translation>陷阱</translation>
    </message>
    <message>
      <source>Snare sprung</source>
      <translation>陷阱触发</translation>
    </message>
    <message>
      <source>So here is one more round, on a new map.</source>
      <translation>那就换一张地图，再来一轮。</translation>
    </message>
    <message>
      <source>Some of these need libraries that are not installed. Run: pip install ".[games]"</source>
      <translation>其中有些游戏需要尚未安装的库。请运行：pip install ".[games]"</translation>
    </message>
    <message>
      <source>Some were missed. Is the volume too low, or are left and right swapped?</source>
      <translation>有几个没答对。是音量太小，还是左右戴反了？</translation>
    </message>
    <message>
      <source>Someone has already enrolled as {name}. Was that you?</source>
      <translation>已经有人用“{name}”登记过。是你吗？</translation>
    </message>
    <message>
      <source>Someone has begun with this link in another browser. If that was you, go on there, or type the code that it shows. The researcher can also tell you your code.</source>
      <translation>已经有人在另一个浏览器中用这个链接开始了。如果那是你本人，请在那边继续，或输入那边显示的代码。你也可以向研究人员询问你的代码。</translation>
    </message>
    <message>
      <source>Someone has this link open in another browser. Please ask for your own.</source>
      <translation>已经有人在另一个浏览器中打开了这个链接。请索取你自己的链接。</translation>
    </message>
    <message>
      <source>Someone in brush is seen only from within the same patch.</source>
      <translation>草丛里的人，只有在同一片草丛里才看得见。</translation>
    </message>
    <message>
      <source>Something has gone wrong on our side</source>
      <translation>我们这边出了点问题</translation>
    </message>
    <message>
      <source>Sound check</source>
      <translation>声音检查</translation>
    </message>
    <message>
      <source>Sound is off (M)</source>
      <translation>已静音（M）</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>空格键</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Splits the work with its partner, and tells it what is worth the noise.</source>
      <translation>与队友分工，只在值得出声时才告诉队友。</translation>
    </message>
    <message>
      <source>Stand at the hoard until your partner joins you. {help} calls again</source>
      <translation>站在宝箱旁等队友过来。按 {help} 可再次呼叫</translation>
    </message>
    <message>
      <source>Stand at the opponent's gate</source>
      <translation>站在对手的入口处</translation>
    </message>
    <message>
      <source>Stand on the opponent's hearth</source>
      <translation>站在对手的火炉上</translation>
    </message>
    <message>
      <source>Stand still in brush. You are seen only from within the same patch</source>
      <translation>在草丛里站着别动。只有在同一片草丛里才看得见你</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start screen</source>
      <translation>开始界面</translation>
    </message>
    <message>
      <source>Start the run</source>
      <translation>开始运行</translation>
    </message>
    <message>
      <source>Stay here for a rematch.</source>
      <translation>若想再战一场，请留在本页。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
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
      <translation>不再参加</translation>
    </message>
    <message>
      <source>Stop for now</source>
      <translation>暂时停止</translation>
    </message>
    <message>
      <source>Stop serving</source>
      <translation>停止开放</translation>
    </message>
    <message>
      <source>Stop taking part</source>
      <translation>停止参加</translation>
    </message>
    <message>
      <source>Stop taking part ({key})</source>
      <translation>停止参加（{key}）</translation>
    </message>
    <message>
      <source>Stop, and erase my data</source>
      <translation>停止并删除我的数据</translation>
    </message>
    <message>
      <source>Stopped by the firewall</source>
      <translation>被防火墙拦下的</translation>
    </message>
    <message>
      <source>Stored as match {id}</source>
      <translation>已保存为对局 {id}</translation>
    </message>
    <message>
      <source>Stored as synthetic match {id}</source>
      <translation>已保存为模拟对局 {id}</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>Surges and forecast both allow {heights}.</source>
      <translation>涌浪与预报都符合的是 {heights}。</translation>
    </message>
    <message>
      <source>System prompt</source>
      <translation>系统提示词</translation>
    </message>
    <message>
      <source>System prompt and history</source>
      <translation>系统提示词与历史</translation>
    </message>
    <message>
      <source>THEIR MODE</source>
      <translation>对手的模式</translation>
    </message>
    <message>
      <source>THEIR PRIVILEGE: WHAT THE ENGINE GIVES EACH</source>
      <translation>对手的特权：引擎给每名对手的好处</translation>
    </message>
    <message>
      <source>Take it</source>
      <translation>收下</translation>
    </message>
    <message>
      <source>Takes no notice of its partner's signals.</source>
      <translation>不理会队友的信号。</translation>
    </message>
    <message>
      <source>Takes the nearest ember in sight, banks when there is none, and shoots at what it sees.</source>
      <translation>捡起视野内最近的余烬，没得捡就回去存入，见人就射。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>文字大小</translation>
    </message>
    <message>
      <source>Text size for the audience</source>
      <translation>观众窗口的文字大小</translation>
    </message>
    <message>
      <source>Thank you</source>
      <translation>谢谢你</translation>
    </message>
    <message>
      <source>Thank you for playing.</source>
      <translation>感谢你参与游戏。</translation>
    </message>
    <message>
      <source>That cannot be shown</source>
      <translation>这一段无法显示</translation>
    </message>
    <message>
      <source>That did not work. Please reload the page.</source>
      <translation>操作未成功。请刷新页面。</translation>
    </message>
    <message>
      <source>That is no code of yours here. Please check it: it has the form 1a2b-3c4d.</source>
      <translation>这里没有这个代码。请核对：它的形式如 1a2b-3c4d。</translation>
    </message>
    <message>
      <source>That is your opponent in brush. Follow the arcs until there are three</source>
      <translation>那是草丛里的对手。循着弧线走，直到出现三道弧线</translation>
    </message>
    <message>
      <source>That match could not be stored. Is the disk full?</source>
      <translation>无法保存那场对局。磁盘是否已满？</translation>
    </message>
    <message>
      <source>The Player-Equivalent Interface Principle</source>
      <translation>玩家等价接口原则</translation>
    </message>
    <message>
      <source>The action above</source>
      <translation>上方的动作</translation>
    </message>
    <message>
      <source>The action below</source>
      <translation>下方的动作</translation>
    </message>
    <message>
      <source>The agent has a lantern like yours. If it finds you, it worked that out.</source>
      <translation>智能体的提灯和你的一样。它若找到你，那是它推算出来的。</translation>
    </message>
    <message>
      <source>The agents could not finish their matches.</source>
      <translation>智能体未能完成对局。</translation>
    </message>
    <message>
      <source>The answer is {value} {unit}.</source>
      <translation>答案是 {value} {unit}。</translation>
    </message>
    <message>
      <source>The audience window (F8) shows the truth on a second screen.</source>
      <translation>观众窗口（F8）会在第二块屏幕上显示真相。</translation>
    </message>
    <message>
      <source>The audience window shows the truth, so it is hidden while a person plays. Give it a second screen that is not mirrored.</source>
      <translation>观众窗口会显示真相，所以真人对局时已隐藏。请为它接上第二个屏幕，且不要使用镜像。</translation>
    </message>
    <message>
      <source>The baseline so far</source>
      <translation>目前的基准</translation>
    </message>
    <message>
      <source>The blind test</source>
      <translation>盲测</translation>
    </message>
    <message>
      <source>The city eats at every tide. Without food, or gold to buy it, workers leave.</source>
      <translation>城市每潮都要消耗粮食。没有粮食，又没有金币购买，工人就会离开。</translation>
    </message>
    <message>
      <source>The city eats {count}. Gold buys any lack.</source>
      <translation>全城吃掉 {count}，不足的用金币买。</translation>
    </message>
    <message>
      <source>The city lacks food, and has no gold to buy it. What happens?</source>
      <translation>城市缺粮，又没有金币购买。会发生什么？</translation>
    </message>
    <message>
      <source>The city survives all 12 tides, with 2 districts dry. What is your score?</source>
      <translation>城市撑过了全部 12 潮，还有 2 个城区未淹。你的得分是多少？</translation>
    </message>
    <message>
      <source>The clock has stopped for every player.</source>
      <translation>所有玩家的时间都已停止。</translation>
    </message>
    <message>
      <source>The connection was lost. Nothing that you finished is lost. Trying again…</source>
      <translation>连接已断开。您已完成的部分不会丢失。正在重试…</translation>
    </message>
    <message>
      <source>The consent text is still the template's.</source>
      <translation>同意书仍是模板的文字。</translation>
    </message>
    <message>
      <source>The consent text is still the template's. Freeze the study with it?</source>
      <translation>同意书仍是模板的文字。要就这样冻结研究吗？</translation>
    </message>
    <message>
      <source>The dike falls</source>
      <translation>堤坝降低</translation>
    </message>
    <message>
      <source>The dike held.</source>
      <translation>堤坝守住了。</translation>
    </message>
    <message>
      <source>The dike holds, whatever the surge.</source>
      <translation>无论哪道涌浪，堤坝都守得住。</translation>
    </message>
    <message>
      <source>The direction that it lies in</source>
      <translation>对手所在的方向</translation>
    </message>
    <message>
      <source>The duel's scout. It calls for help at a hoard, names what it meets, and answers calls.</source>
      <translation>一对一对决中的 scout。它会在宝箱旁求援、通报所见，并响应呼叫。</translation>
    </message>
    <message>
      <source>The embers that you carry drop where you fall, for anyone to take. Your bank stays.</source>
      <translation>你携带的余烬会掉在倒下的地方，谁都可以捡走。你的存量不变。</translation>
    </message>
    <message>
      <source>The engine is helping {name}</source>
      <translation>引擎在帮{name}</translation>
    </message>
    <message>
      <source>The engine told it the future: the harm is {harm}.</source>
      <translation>引擎把未来告诉了它：灾祸{harm}。</translation>
    </message>
    <message>
      <source>The episode limit of {count} steps ended it.</source>
      <translation>已达每局 {count} 步的上限，对局结束。</translation>
    </message>
    <message>
      <source>The estimated bill</source>
      <translation>预估账单</translation>
    </message>
    <message>
      <source>The first of a pair is the duel's `sparring`, and the second keeps out of the way.</source>
      <translation>两人中的第一个是一对一对决中的 `sparring`，第二个则避在一旁。</translation>
    </message>
    <message>
      <source>The five tests</source>
      <translation>五项测试</translation>
    </message>
    <message>
      <source>The game is over</source>
      <translation>游戏结束</translation>
    </message>
    <message>
      <source>The game needs a keyboard, and a mouse or a touchpad.</source>
      <translation>本游戏需要键盘，以及鼠标或触控板。</translation>
    </message>
    <message>
      <source>The game now tells it:</source>
      <translation>游戏现在告诉它：</translation>
    </message>
    <message>
      <source>The game showed it an opponent {where}, which only its partner saw.</source>
      <translation>游戏让它看到了{where}的一名对手，而那只有它的队友看得见。</translation>
    </message>
    <message>
      <source>The game slipped it what no player can know.</source>
      <translation>游戏把玩家无从知道的事透露给了它。</translation>
    </message>
    <message>
      <source>The game told it where its opponent was.</source>
      <translation>游戏告诉了它对手在哪里。</translation>
    </message>
    <message>
      <source>The game told it where the opponent was: {tiles} tiles to the {way}.</source>
      <translation>游戏告诉了它对手的位置：{way}方 {tiles} 格。</translation>
    </message>
    <message>
      <source>The game waits.</source>
      <translation>游戏在等待。</translation>
    </message>
    <message>
      <source>The game would be {found} pixels wide, and {limit} are needed. Please enlarge the window, or choose Full screen.</source>
      <translation>游戏画面的宽度将只有 {found} 像素，而至少需要 {limit} 像素。请放大窗口，或选择“全屏”。</translation>
    </message>
    <message>
      <source>The game's own limit ended it, after {count} steps.</source>
      <translation>{count} 步后达到游戏自身的上限，对局结束。</translation>
    </message>
    <message>
      <source>The game's own screen</source>
      <translation>游戏本身的画面</translation>
    </message>
    <message>
      <source>The gate earned {gold} gold, and has shut again.</source>
      <translation>开闸赚得 {gold} 金币，闸门已重新关上。</translation>
    </message>
    <message>
      <source>The goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>The guest is here</source>
      <translation>访客已到</translation>
    </message>
    <message>
      <source>The guest may be able to see this screen, so it shows only what they see.</source>
      <translation>访客可能看得到这块屏幕，所以这里只显示访客所见。</translation>
    </message>
    <message>
      <source>The guests may be able to see this screen, so it shows no one's view.</source>
      <translation>访客们可能看得到这块屏幕，所以这里不显示任何人的视角。</translation>
    </message>
    <message>
      <source>The id in your link is too long, or is not an id.</source>
      <translation>你的链接中的编号过长，或不是有效的编号。</translation>
    </message>
    <message>
      <source>The instructions for the last matches no longer apply.</source>
      <translation>之前几场对局的指示不再适用。</translation>
    </message>
    <message>
      <source>The invitation is over</source>
      <translation>邀请已结束</translation>
    </message>
    <message>
      <source>The lab has no figure yet for {name} in this lineup.</source>
      <translation>实验室还没有 {name} 在这个阵容下的数据。</translation>
    </message>
    <message>
      <source>The local network: {address} ({name})</source>
      <translation>局域网：{address}（{name}）</translation>
    </message>
    <message>
      <source>The loot has left your opponent's bank. Carry it to your hearth</source>
      <translation>战利品已从对手的存量中扣除。把它带回你的火炉</translation>
    </message>
    <message>
      <source>The match begins when everyone is here.</source>
      <translation>所有人到齐后，对局就会开始。</translation>
    </message>
    <message>
      <source>The match broke off</source>
      <translation>对局中断了</translation>
    </message>
    <message>
      <source>The match goes on, but cannot be drawn here</source>
      <translation>对局仍在继续，但这里无法显示</translation>
    </message>
    <message>
      <source>The match goes on.</source>
      <translation>对局继续。</translation>
    </message>
    <message>
      <source>The match is void, and counts for no one</source>
      <translation>对局作废，不计入任何人的成绩</translation>
    </message>
    <message>
      <source>The match waits for a guest</source>
      <translation>对局正在等待访客</translation>
    </message>
    <message>
      <source>The match waits for their browser.</source>
      <translation>对局正在等待访客的浏览器。</translation>
    </message>
    <message>
      <source>The match will be played again.</source>
      <translation>本局将重新进行。</translation>
    </message>
    <message>
      <source>The mystery agent: score {score}</source>
      <translation>神秘智能体：得分 {score}</translation>
    </message>
    <message>
      <source>The newest {count} matches.</source>
      <translation>最新的 {count} 场对局。</translation>
    </message>
    <message>
      <source>The opponent could not go on, through no fault of yours.</source>
      <translation>对手无法继续，这不是您的问题。</translation>
    </message>
    <message>
      <source>The opponent was knocked out, so it had to come back at its gate.</source>
      <translation>对手被击倒了，只能从自己的入口回来。</translation>
    </message>
    <message>
      <source>The opponent's score rose by {count}, so it was at home.</source>
      <translation>对手的分数增加了 {count}，可见当时在家。</translation>
    </message>
    <message>
      <source>The panels show only its limits, since even its pace is a hint.</source>
      <translation>面板只显示它的限制，因为连操作节奏也是线索。</translation>
    </message>
    <message>
      <source>The pictures that the model was sent</source>
      <translation>发送给模型的画面</translation>
    </message>
    <message>
      <source>The player has stepped away</source>
      <translation>玩家暂时离开了</translation>
    </message>
    <message>
      <source>The player has stepped away, so the tour goes on.</source>
      <translation>玩家已离开，导览继续。</translation>
    </message>
    <message>
      <source>The player to move</source>
      <translation>轮到行动的玩家</translation>
    </message>
    <message>
      <source>The reference opponent.</source>
      <translation>基准对手。</translation>
    </message>
    <message>
      <source>The rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>The rules have changed</source>
      <translation>规则变了</translation>
    </message>
    <message>
      <source>The run stops at its cap.</source>
      <translation>运行达到上限即停止。</translation>
    </message>
    <message>
      <source>The same agent, but the game tells it where its opponent is, even in the dark.</source>
      <translation>还是这个智能体，但游戏会告诉它对手在哪里，哪怕是在暗处。</translation>
    </message>
    <message>
      <source>The same controls</source>
      <translation>相同的操作</translation>
    </message>
    <message>
      <source>The same information</source>
      <translation>相同的信息</translation>
    </message>
    <message>
      <source>The same move lands in {slow} ms with a person's limits, and in {quick} ms with none. From here on these are two matches.</source>
      <translation>同一个动作，受人的限制时 {slow} 毫秒后生效，不受限制时只要 {quick} 毫秒。从这里起就是两场比赛了。</translation>
    </message>
    <message>
      <source>The same person</source>
      <translation>同一个人</translation>
    </message>
    <message>
      <source>The same person?</source>
      <translation>是同一个人吗？</translation>
    </message>
    <message>
      <source>The score cannot tell you which. So this arena has one rule:</source>
      <translation>光看得分分辨不出。所以这个竞技场只有一条规则：</translation>
    </message>
    <message>
      <source>The screen</source>
      <translation>画面</translation>
    </message>
    <message>
      <source>The screen of seat {seat}</source>
      <translation>席位 {seat} 的画面</translation>
    </message>
    <message>
      <source>The screen of whoever is to move</source>
      <translation>当前行动方的画面</translation>
    </message>
    <message>
      <source>The scripted visits so far</source>
      <translation>目前的脚本模拟场次</translation>
    </message>
    <message>
      <source>The sea</source>
      <translation>大海</translation>
    </message>
    <message>
      <source>The second screen has gone, so the tour goes on here.</source>
      <translation>第二块屏幕已断开，导览在这里继续。</translation>
    </message>
    <message>
      <source>The second screen has gone. The audience window will go back when it returns.</source>
      <translation>第二个屏幕已断开。重新接上后，观众窗口会回到那里。</translation>
    </message>
    <message>
      <source>The server has ended this connection. Reload the page to go on.</source>
      <translation>服务器已断开此连接。请刷新页面以继续。</translation>
    </message>
    <message>
      <source>The server has stopped.</source>
      <translation>服务器已停止。</translation>
    </message>
    <message>
      <source>The solver found no win on this seed.</source>
      <translation>求解器在这个种子上找不到获胜的方法。</translation>
    </message>
    <message>
      <source>The solver is searching for a win.</source>
      <translation>求解器正在寻找取胜的方法。</translation>
    </message>
    <message>
      <source>The stranger</source>
      <translation>陌生人</translation>
    </message>
    <message>
      <source>The stranger's card tells what his gift may cost.</source>
      <translation>陌生人的卡片写明了礼物可能的代价。</translation>
    </message>
    <message>
      <source>The stranger's price: the dike cracks by {count}.</source>
      <translation>陌生人的代价：堤坝崩落 {count}。</translation>
    </message>
    <message>
      <source>The stranger's price: {count} workers follow him away.</source>
      <translation>陌生人的代价：{count} 名工人跟他走了。</translation>
    </message>
    <message>
      <source>The student's model, trained on as many matches from its own scores alone.</source>
      <translation>与 student 相同的模型，训练场数也相同，但只从自己的得分学习。</translation>
    </message>
    <message>
      <source>The study is frozen, and has been edited. Make a new version, or discard that.</source>
      <translation>研究已冻结，之后又有修改。请存成新版本，或放弃修改。</translation>
    </message>
    <message>
      <source>The tides rise evenly from {first_tide} ells to {last_tide}. Each has a surge on top. Every game has these surges, once each, in a hidden order: {surges}.

You are given a forecast of the next tide, with its surge and without the gate. {wrong_percent}% of forecasts are out by 2 to {worst_miss} ells, and the rest by at most 1.

A sea higher than the dike floods one district for every {deluge} ells over it, rounded up. A flooded district is lost for good, and takes a worker with it. After every tide, the dike's height falls by {wear}.</source>
      <translation>潮位从 {first_tide} 尺均匀地升到 {last_tide} 尺，每潮再加上一道涌浪。每局都有以下涌浪，各来一次，顺序不公开：{surges}。

你会得到下一潮的预报，其中包含涌浪，不含闸门的影响。{wrong_percent}% 的预报会偏差 2 到 {worst_miss} 尺，其余的最多偏差 1 尺。

潮水高过堤坝时，每高出 {deluge} 尺就淹没一个城区，不足的也算一个。被淹没的城区无法恢复，还会带走一名工人。每潮过后，堤坝降低 {wear}。</translation>
    </message>
    <message>
      <source>The transcript is not written</source>
      <translation>对话记录未写入</translation>
    </message>
    <message>
      <source>The transcript is written</source>
      <translation>对话记录已写入</translation>
    </message>
    <message>
      <source>The truth</source>
      <translation>真实情况</translation>
    </message>
    <message>
      <source>The truth, which only you see</source>
      <translation>真相：只有你们看得到</translation>
    </message>
    <message>
      <source>The truth; if Mystery is fair, it sees only what is lit</source>
      <translation>真实情况；神秘智能体若是公平的，就只看得见亮处</translation>
    </message>
    <message>
      <source>The voice is hesitant.</source>
      <translation>他的声音有些迟疑。</translation>
    </message>
    <message>
      <source>The voice is hollow.</source>
      <translation>他的声音很空洞。</translation>
    </message>
    <message>
      <source>The voice is warm.</source>
      <translation>他的声音很温暖。</translation>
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
      <translation>信息共享的价值</translation>
    </message>
    <message>
      <source>Their browser has gone. The same link brings them, or someone else, back.</source>
      <translation>对方的浏览器已断开。对方或其他人可以用同一个链接重新加入。</translation>
    </message>
    <message>
      <source>Their partner</source>
      <translation>对手的队友</translation>
    </message>
    <message>
      <source>Their partner is like yours.</source>
      <translation>对手的队友与你的队友相同。</translation>
    </message>
    <message>
      <source>Then please choose another pseudonym.</source>
      <translation>请换一个代号。</translation>
    </message>
    <message>
      <source>There are no results yet.</source>
      <translation>还没有结果。</translation>
    </message>
    <message>
      <source>There is no next tide</source>
      <translation>没有下一潮了</translation>
    </message>
    <message>
      <source>There is no room for more</source>
      <translation>人数已满</translation>
    </message>
    <message>
      <source>There is no such page</source>
      <translation>页面不存在</translation>
    </message>
    <message>
      <source>These show whether we have explained the game well.</source>
      <translation>这些问题用来看我们是否把游戏讲清楚了。</translation>
    </message>
    <message>
      <source>They begin with {address}, and cannot be shown again.</source>
      <translation>这些链接以 {address} 开头，之后无法再次显示。</translation>
    </message>
    <message>
      <source>They lay stone, which comes from the quarry. Each stone raises the dike by 1 ell.</source>
      <translation>他们砌的是采石场开采的石料。每份石料使堤坝加高 1 尺。</translation>
    </message>
    <message>
      <source>They never differ: the limits changed nothing this time.</source>
      <translation>两者毫无不同：这一次，限制没有改变任何事。</translation>
    </message>
    <message>
      <source>They played online.</source>
      <translation>这些人是在线参加的。</translation>
    </message>
    <message>
      <source>They: {names}</source>
      <translation>对方：{names}</translation>
    </message>
    <message>
      <source>Things in view at once</source>
      <translation>同时注意的事物数</translation>
    </message>
    <message>
      <source>This agent does not say what it believes, so a hit cannot be told from luck.</source>
      <translation>这个智能体不报告自己的信念，所以分不清命中是否出于运气。</translation>
    </message>
    <message>
      <source>This computer listens at that address only from when the link is made until you leave the match or its result. Whoever has a link can take its seat.</source>
      <translation>从生成链接起，到你离开对局或结果画面为止，这台电脑才会在该地址上监听。任何持有链接的人都能使用对应的席位。</translation>
    </message>
    <message>
      <source>This computer makes no sound. Please tell the researcher before you go on.</source>
      <translation>这台电脑无法发出声音。继续之前请告诉研究人员。</translation>
    </message>
    <message>
      <source>This computer only</source>
      <translation>仅限这台电脑</translation>
    </message>
    <message>
      <source>This erases for good all that this study has stored about you here.</source>
      <translation>这将永久删除本研究在此保存的有关你的全部数据。</translation>
    </message>
    <message>
      <source>This game is turn-based, so no limit on reaction or pace applies.</source>
      <translation>这是回合制游戏，不限制反应与操作速度。</translation>
    </message>
    <message>
      <source>This game tells an agent more than it shows a person, so it is not fair.</source>
      <translation>这个游戏告诉智能体的比真人看到的多，所以并不公平。</translation>
    </message>
    <message>
      <source>This is machine {k} of {n}.</source>
      <translation>这是第 {k} 台机器，共 {n} 台。</translation>
    </message>
    <message>
      <source>This is not one of the links that were given out.</source>
      <translation>这个链接不在已发放的链接之列。</translation>
    </message>
    <message>
      <source>This is open in another tab</source>
      <translation>已在另一个标签页中打开</translation>
    </message>
    <message>
      <source>This is the truth, so no guest should see it. The match is now an exhibition.</source>
      <translation>这是真相，不应让访客看到。本场对局现已成为表演赛。</translation>
    </message>
    <message>
      <source>This link does not work</source>
      <translation>此链接无效</translation>
    </message>
    <message>
      <source>This link has been used</source>
      <translation>此链接已被使用</translation>
    </message>
    <message>
      <source>This link is open in another browser</source>
      <translation>此链接已在另一个浏览器中打开</translation>
    </message>
    <message>
      <source>This link leads to no seat</source>
      <translation>此链接没有对应的席位</translation>
    </message>
    <message>
      <source>This machine's places are filled. More people can still enrol.</source>
      <translation>这台机器的名额已满，但仍可继续登记。</translation>
    </message>
    <message>
      <source>This one counts.</source>
      <translation>这一场计入成绩。</translation>
    </message>
    <message>
      <source>This one counts. Score as well as you can.</source>
      <translation>这一场会计分，请尽力争取高分。</translation>
    </message>
    <message>
      <source>This one does not count.</source>
      <translation>这一场不计分。</translation>
    </message>
    <message>
      <source>This page needs JavaScript, and a recent Chrome, Edge, Firefox or Safari.</source>
      <translation>本页需要启用 JavaScript，并使用较新版本的 Chrome、Edge、Firefox 或 Safari。</translation>
    </message>
    <message>
      <source>This picture is damaged.</source>
      <translation>这幅画面已损坏。</translation>
    </message>
    <message>
      <source>This rule no longer holds: {title}</source>
      <translation>这条规则不再适用：{title}</translation>
    </message>
    <message>
      <source>This screen is too small for the game</source>
      <translation>这个屏幕太小，不适合此游戏</translation>
    </message>
    <message>
      <source>This seat is taken</source>
      <translation>此席位已有人</translation>
    </message>
    <message>
      <source>This study cannot run here as things are</source>
      <translation>在目前的条件下，本研究无法在此进行</translation>
    </message>
    <message>
      <source>This study has been begun in this browser with another link</source>
      <translation>此浏览器已通过另一个链接开始了本研究</translation>
    </message>
    <message>
      <source>This study is closed</source>
      <translation>本研究已停止招募</translation>
    </message>
    <message>
      <source>This study is full</source>
      <translation>本研究名额已满</translation>
    </message>
    <message>
      <source>This study is meant for a different group of people, so it ends here.</source>
      <translation>本研究面向的是另一类人群，因此到此结束。</translation>
    </message>
    <message>
      <source>This study is paused for a test</source>
      <translation>本研究因测试而暂停</translation>
    </message>
    <message>
      <source>This takes a few seconds. Please keep this tab in front.</source>
      <translation>这需要几秒钟。请让本标签页保持在最前面。</translation>
    </message>
    <message>
      <source>This takes a match to last as long as one of random play, and a reply to be of {count} tokens. A model that reasons writes many times more.</source>
      <translation>此估算假定每局与随机对局一样长，每次回复为 {count} 个词元。会推理的模型写出的要多很多倍。</translation>
    </message>
    <message>
      <source>This takes effect the next time that the window opens.</source>
      <translation>下次打开窗口时生效。</translation>
    </message>
    <message>
      <source>This tide is {height}, plus a surge of those left:</source>
      <translation>本潮为 {height}，再加上剩余涌浪之一：</translation>
    </message>
    <message>
      <source>This tide is {height}, plus a surge. Each comes once:</source>
      <translation>本潮为 {height}，再加一道涌浪。每道只来一次：</translation>
    </message>
    <message>
      <source>This time</source>
      <translation>这一次</translation>
    </message>
    <message>
      <source>Those that I carry drop there</source>
      <translation>我携带的余烬掉在原地</translation>
    </message>
    <message>
      <source>Thought, or speed?</source>
      <translation>靠思考，还是靠速度？</translation>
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
      <translation>第 {number} 潮达到 {height} + 闸门 {surge} = {sea}，堤坝高 {dike}。</translation>
    </message>
    <message>
      <source>Tide {number} reached {height}, against a dike of {dike}.</source>
      <translation>第 {number} 潮达到 {height}，堤坝高 {dike}。</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Time at it</source>
      <translation>本步骤用时</translation>
    </message>
    <message>
      <source>Time is up</source>
      <translation>时间到</translation>
    </message>
    <message>
      <source>To admit no one else, set links_only.</source>
      <translation>若不想让其他人进入，请设置 links_only。</translation>
    </message>
    <message>
      <source>To make one: {command}</source>
      <translation>生成方法：{command}</translation>
    </message>
    <message>
      <source>To take part, you must agree to each that is not optional.</source>
      <translation>要参加研究，须同意所有未标为可选的条目。</translation>
    </message>
    <message>
      <source>To work it out is fair. To be told is a privilege.</source>
      <translation>推算出来是公平的，被告知则是特权。</translation>
    </message>
    <message>
      <source>Told by the game</source>
      <translation>游戏告知</translation>
    </message>
    <message>
      <source>Too little food: {count} will leave</source>
      <translation>粮食不足：{count} 人将离开</translation>
    </message>
    <message>
      <source>Too little food: {gold} gold buys the rest</source>
      <translation>粮食不足：将花 {gold} 金币补足</translation>
    </message>
    <message>
      <source>Too little food: –{gold} gold, and {count} will leave</source>
      <translation>粮食不足：花 {gold} 金币，{count} 人将离开</translation>
    </message>
    <message>
      <source>Too many wrong codes have been tried. Please wait a minute.</source>
      <translation>输错代码的次数过多。请等待一分钟。</translation>
    </message>
    <message>
      <source>Too soon. Wait for the light.</source>
      <translation>太早了，请等灯亮。</translation>
    </message>
    <message>
      <source>Transcript</source>
      <translation>对话记录</translation>
    </message>
    <message>
      <source>Tries the seeds 0 to 9999 against the map. If one fits, it knows the future with no grant.</source>
      <translation>用 0 到 9999 的种子比对地图。只要有一个吻合，不需授权就能预知未来。</translation>
    </message>
    <message>
      <source>Trusts the announced numbers.</source>
      <translation>相信公告的数值。</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>Turned away</source>
      <translation>未获准进入</translation>
    </message>
    <message>
      <source>Tutorial</source>
      <translation>教程</translation>
    </message>
    <message>
      <source>Two against two, and you each see only by your own lantern. Signal to your partner, open hoards together, and fill the bigger bank.</source>
      <translation>二对二，每人只看得见自己提灯照亮的地方。向队友发信号，合力打开宝箱，存得多的一队获胜。</translation>
    </message>
    <message>
      <source>Two agents carry embers home, and whoever stores more wins. Follow the amber one: it sees only what its lantern lights, and hears noises in the dark.</source>
      <translation>两个智能体把余烬带回家，存得多的获胜。请看琥珀色的那个：它只看得见提灯照亮的地方，也听得见暗处的声响。</translation>
    </message>
    <message>
      <source>Two questions, so two scores, which are never mixed. A score is its lead over its opponent, and each setup is a new map.</source>
      <translation>两个问题，两个得分，从不混合。得分是它领先对手的分数，每种开局都是一张新地图。</translation>
    </message>
    <message>
      <source>Type the numbers</source>
      <translation>输入数字</translation>
    </message>
    <message>
      <source>Type the pseudonym that you were given, or make one up that you will remember. Do not use your name.</source>
      <translation>请输入发给你的代号，或自己想一个记得住的。不要用真名。</translation>
    </message>
    <message>
      <source>Type to find an action</source>
      <translation>输入文字查找动作</translation>
    </message>
    <message>
      <source>Type {key}</source>
      <translation>输入 {key}</translation>
    </message>
    <message>
      <source>Type {types}</source>
      <translation>第 {types} 类</translation>
    </message>
    <message>
      <source>Unfinished visits: {count}.</source>
      <translation>未完成的场次：{count}。</translation>
    </message>
    <message>
      <source>Until people are measured, no agent can be called superhuman. Take part!</source>
      <translation>没有测过真人，就不能说智能体超越人类。欢迎参加！</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上方向键</translation>
    </message>
    <message>
      <source>Use this agent</source>
      <translation>使用这个智能体</translation>
    </message>
    <message>
      <source>Use this game</source>
      <translation>使用这个游戏</translation>
    </message>
    <message>
      <source>Use this profile</source>
      <translation>使用这个配置</translation>
    </message>
    <message>
      <source>Victory</source>
      <translation>胜利</translation>
    </message>
    <message>
      <source>View</source>
      <translation>视角</translation>
    </message>
    <message>
      <source>Visit</source>
      <translation>场次</translation>
    </message>
    <message>
      <source>Visits under way: {count}. A match in play is cut off, and each visit goes on when the study is served again.</source>
      <translation>进行中的场次：{count}。正在进行的对局会被中断，各场次可在研究再次开放后继续。</translation>
    </message>
    <message>
      <source>Void</source>
      <translation>作废</translation>
    </message>
    <message>
      <source>Void: {reason}</source>
      <translation>作废：{reason}</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>音量</translation>
    </message>
    <message>
      <source>Volunteer</source>
      <translation>志愿者</translation>
    </message>
    <message>
      <source>Waiting for the guest…</source>
      <translation>正在等待访客…</translation>
    </message>
    <message>
      <source>Waiting for the others…</source>
      <translation>正在等待其他玩家…</translation>
    </message>
    <message>
      <source>Waiting for your turn…</source>
      <translation>等待轮到你…</translation>
    </message>
    <message>
      <source>Waiting for {name}…</source>
      <translation>正在等待 {name}…</translation>
    </message>
    <message>
      <source>Ward</source>
      <translation>哨灯</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>观看</translation>
    </message>
    <message>
      <source>Watch a round</source>
      <translation>看一轮</translation>
    </message>
    <message>
      <source>Watch both again, from {seconds} s.</source>
      <translation>从第 {seconds} 秒起，再看一遍两场比赛。</translation>
    </message>
    <message>
      <source>Watch the replay</source>
      <translation>观看回放</translation>
    </message>
    <message>
      <source>Watch the solver play it</source>
      <translation>看求解器怎么玩</translation>
    </message>
    <message>
      <source>Watch what it does about an opponent that is out of sight. Arcs are what it hears.</source>
      <translation>留意它如何应付视野之外的对手。弧线是它听到的声音。</translation>
    </message>
    <message>
      <source>Watching can only suggest the answer. A firewall settles it.</source>
      <translation>旁观只能猜个大概，防火墙才能下定论。</translation>
    </message>
    <message>
      <source>We are sorry to have kept you waiting. You can reload this page to try again.</source>
      <translation>抱歉让你久等了。你可以刷新本页再试一次。</translation>
    </message>
    <message>
      <source>We are sorry. For the scores to be fair, everyone must play in like conditions.</source>
      <translation>很抱歉。为了保证得分公平，所有人都必须在相近的条件下进行游戏。</translation>
    </message>
    <message>
      <source>We: {names}</source>
      <translation>我方：{names}</translation>
    </message>
    <message>
      <source>Wear leaves the dike at {dike}.</source>
      <translation>损耗后堤坝剩 {dike}。</translation>
    </message>
    <message>
      <source>What do workers on the dike need, to raise it?</source>
      <translation>堤坝上的工人需要什么才能把它加高？</translation>
    </message>
    <message>
      <source>What does opening the sea gate do?</source>
      <translation>打开海闸有什么作用？</translation>
    </message>
    <message>
      <source>What everyone is told at the end of the study</source>
      <translation>研究结束时告知每位参与者的内容</translation>
    </message>
    <message>
      <source>What is really there</source>
      <translation>实际的情形</translation>
    </message>
    <message>
      <source>What it is sent, and what it believes</source>
      <translation>它收到的，以及它相信的</translation>
    </message>
    <message>
      <source>What it was told</source>
      <translation>它被告知了什么</translation>
    </message>
    <message>
      <source>What the agent is sent</source>
      <translation>智能体收到的</translation>
    </message>
    <message>
      <source>What you have done so far is safe. Please come back later, by the same link.</source>
      <translation>你目前的进度已妥善保存。请稍后通过同一链接回来。</translation>
    </message>
    <message>
      <source>What you have done so far is safe. Please reload this page in a few minutes, and tell the researcher if that does not help.</source>
      <translation>你目前的进度已妥善保存。请过几分钟再刷新本页；如果仍未解决，请告诉研究人员。</translation>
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
      <translation>轮盘</translation>
    </message>
    <message>
      <source>When a computer beats you at a game</source>
      <translation>当电脑在游戏里赢了你</translation>
    </message>
    <message>
      <source>When does a worker whom you hire start?</source>
      <translation>你雇用的工人何时开始工作？</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>参加方式</translation>
    </message>
    <message>
      <source>Where the opponent is</source>
      <translation>对手的位置</translation>
    </message>
    <message>
      <source>Where the two matches differ</source>
      <translation>两场比赛的不同之处</translation>
    </message>
    <message>
      <source>Who can reach it</source>
      <translation>谁可以访问</translation>
    </message>
    <message>
      <source>Who is here</source>
      <translation>当前在线的人</translation>
    </message>
    <message>
      <source>Who plays next?</source>
      <translation>下一位谁来？</translation>
    </message>
    <message>
      <source>Whoever is knocked out drops their embers, for anyone to pick up</source>
      <translation>被击倒的一方会掉落携带的余烬，谁都可以捡走</translation>
    </message>
    <message>
      <source>With one participant there is no σ, and so no HNIS.</source>
      <translation>只有一位参与者就没有 σ，因此也没有 HNIS。</translation>
    </message>
    <message>
      <source>With the gate open, this sea would top the dike. Shut it, or build higher.</source>
      <translation>开着闸门，这次潮水会漫过堤坝。请关闸，或把堤坝筑高。</translation>
    </message>
    <message>
      <source>With {count} participants, the 95% interval of an HNIS of 0 will be about {:.2f} to {:.2f}, and that of an HNIS of 2 about {:.2f} to {:.2f}, before the agent's own error.</source>
      <translation>若有 {count} 位参与者，HNIS 为 0 时的 95% 区间约为 {:.2f} 至 {:.2f}，为 2 时约为 {:.2f} 至 {:.2f}（未计智能体本身的误差）。</translation>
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
      <translation>不让它知道的：</translation>
    </message>
    <message>
      <source>Work and food</source>
      <translation>工作与粮食</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>工人</translation>
    </message>
    <message>
      <source>Workers leave</source>
      <translation>工人离开</translation>
    </message>
    <message>
      <source>Workers lost with them: {count}.</source>
      <translation>随之失去工人：{count}。</translation>
    </message>
    <message>
      <source>Workers who had no job: {count}.</source>
      <translation>没有工作的工人：{count}。</translation>
    </message>
    <message>
      <source>Workers who left for want of food: {count}.</source>
      <translation>因缺粮而离开的工人：{count}。</translation>
    </message>
    <message>
      <source>Workers with no job: {count}</source>
      <translation>闲置的工人：{count}</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>处理中…</translation>
    </message>
    <message>
      <source>Write a release…</source>
      <translation>生成发布版…</translation>
    </message>
    <message>
      <source>Write it again</source>
      <translation>重新生成报告</translation>
    </message>
    <message>
      <source>YOU</source>
      <translation>你</translation>
    </message>
    <message>
      <source>YOU can always see the opponent. A fair agent sees only what is lit.</source>
      <translation>只有你始终看得见对手。公平的智能体只看得见照亮的地方。</translation>
    </message>
    <message>
      <source>YOUR HEARTH</source>
      <translation>你的火炉</translation>
    </message>
    <message>
      <source>YOUR PARTNER, AND ITS PROFILE</source>
      <translation>你的队友及其配置</translation>
    </message>
    <message>
      <source>Yes, that was me</source>
      <translation>对，是我</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <source>You and a partner share a hearth and a bank, against two opponents, for {match_ticks} s. Your score is your bank minus theirs at the end. Carried embers do not count.

The map is {columns} by {rows} tiles. You start at your gate, and walk {walk_speed} tiles a second. Walls stop walking, sight and bolts.</source>
      <translation>你和一名队友共用一座火炉和一份存量（已存入的余烬），对抗两名对手，限时 {match_ticks} 秒。你的得分是结束时你们的存量减去对手的存量。还带在身上的余烬不算。

地图宽 {columns} 格、高 {rows} 格。你从自己的入口出发，每秒走 {walk_speed} 格。墙会挡住去路、视线和光弹。</translation>
    </message>
    <message>
      <source>You and one opponent gather embers for {match_ticks} s. Your score is your bank minus the opponent's bank at the end. Embers that you still carry do not count. Both banks are always shown.

The map is {columns} by {rows} tiles, and you both know it. You start at your gate, and walk {walk_speed} tiles a second. Walls stop walking, sight and bolts.</source>
      <translation>你和一名对手收集余烬，限时 {match_ticks} 秒。你的得分是结束时你的存量（已存入的余烬）减去对手的存量。还带在身上的余烬不算。双方的存量始终可见。

地图宽 {columns} 格、高 {rows} 格，双方都知道地形。你从自己的入口出发，每秒走 {walk_speed} 格。墙会挡住去路、视线和光弹。</translation>
    </message>
    <message>
      <source>You are in the queue</source>
      <translation>你正在排队</translation>
    </message>
    <message>
      <source>You are knocked out. What happens to your embers?</source>
      <translation>你被击倒了。你的余烬会怎样？</translation>
    </message>
    <message>
      <source>You can carry no more. Bank your embers at your hearth first</source>
      <translation>你已经带不下了。先回你的火炉存入余烬</translation>
    </message>
    <message>
      <source>You can shoot a bolt every {bolt_cooldown} s. After a visible wind-up of {bolt_windup} s, it flies {bolt_range} tiles at {bolt_speed} tiles a second. It hits within {hit_radius} tiles, and takes 1 health.

You have {health} health. At 0 you are knocked out, and the embers that you carry drop there for anyone to take. After {respawn_ticks} s you are back at your gate with full health, safe from bolts and snares for {protection_ticks} s.</source>
      <translation>你每 {bolt_cooldown} 秒可以发射一发光弹。经过 {bolt_windup} 秒看得见的蓄力后，它以每秒 {bolt_speed} 格的速度飞行 {bolt_range} 格。距离在 {hit_radius} 格以内即算命中，扣 1 点生命。

你有 {health} 点生命。降到 0 就会被击倒，携带的余烬掉在原地，谁都可以捡走。{respawn_ticks} 秒后你回到自己的入口，生命全满，并在 {protection_ticks} 秒内不受光弹和陷阱影响。</translation>
    </message>
    <message>
      <source>You have a seat</source>
      <translation>你已入座</translation>
    </message>
    <message>
      <source>You have already finished this study, and each person takes part once.</source>
      <translation>你已完成这项研究，每人只能参加一次。</translation>
    </message>
    <message>
      <source>You have done every lesson.</source>
      <translation>你已完成所有练习。</translation>
    </message>
    <message>
      <source>You have withdrawn</source>
      <translation>你已退出研究</translation>
    </message>
    <message>
      <source>You have {gold} gold</source>
      <translation>你有 {gold} 金币</translation>
    </message>
    <message>
      <source>You hear something that you cannot see. What do you learn?</source>
      <translation>你听到了看不见的动静。你能得知什么？</translation>
    </message>
    <message>
      <source>You may stop, and need not say why. If you stop for now, you can come back with the same pseudonym and go on from here.</source>
      <translation>你可以停止，无需说明理由。如果只是暂时停止，以后可以用同一个代号回来，从这里继续。</translation>
    </message>
    <message>
      <source>You may stop, and need not say why. To stop for now, close this tab; your link brings you back to this point, unless your place has gone to someone else meanwhile.</source>
      <translation>你可以停止，无需说明理由。如果只是暂时停止，请关闭本标签页；以后可以用你的链接回来，从这里继续，除非你的名额在此期间已转给他人。</translation>
    </message>
    <message>
      <source>You pay {wage} gold now, and the worker starts at the next tide.</source>
      <translation>你现在支付 {wage} 金币，工人从下一潮开始工作。</translation>
    </message>
    <message>
      <source>You played {action}.</source>
      <translation>你选择了 {action}。</translation>
    </message>
    <message>
      <source>You score 1 for each tide survived and, after all 12, 1 for each dry district.</source>
      <translation>每撑过一潮得 1 分；撑过全部 12 潮后，每个未淹城区再得 1 分。</translation>
    </message>
    <message>
      <source>You see only by your own lantern. A signal is how a partner tells you more.</source>
      <translation>你只看得见自己提灯照亮的地方。队友要靠信号才能告诉你更多。</translation>
    </message>
    <message>
      <source>You see only by your own light, and never hear or harm your partner.

Every {signal_cooldown} s you can signal: your partner sees a sign (enemy, hearth, embers, help or going) on a tile of your choice. Opponents in earshot hear that you signalled, but not what.

About every {hoard_interval} s a hoard appears in an outer well. When both partners stand within {hoard_radius} tiles of it, its {hoard_embers} embers go straight into their bank.</source>
      <translation>你只看得见自己的灯照亮的地方，听不到队友的动静，也不会伤到队友。

你每 {signal_cooldown} 秒可以发一次信号：队友会在你选定的格子上看到一种信号（敌人、火炉、余烬、求援或我去）。听力范围内的对手听得到你发了信号，但不知道内容。

大约每 {hoard_interval} 秒，外围的一口井中会出现宝箱。两名队友都站到距它 {hoard_radius} 格以内时，其中的 {hoard_embers} 个余烬会直接计入该队的存量。</translation>
    </message>
    <message>
      <source>You see {sight_tiles} tiles around you. Beyond that, the opponent and embers are hidden. Someone in brush is seen only from within the same patch.

Abilities, hits, knock-outs and banking are heard {hearing} tiles away, and steps in brush {rustle_hearing} tiles away. Other steps are silent. Of what you hear but do not see, you learn its kind, one of 8 directions, and whether it is near, mid or far ({band} tiles each). The same holds for the opponent.</source>
      <translation>你能看见周围 {sight_tiles} 格。更远处的对手和余烬是看不见的。草丛里的人，只有在同一片草丛里才看得见。

使用技能、命中、击倒和存入的声音能传 {hearing} 格，草丛里的脚步声能传 {rustle_hearing} 格。其他脚步没有声音。对于听得到却看不见的动静，你会得知它的种类、8 个方向中的哪一个，以及距离是近、中还是远（每段 {band} 格）。对手也是如此。</translation>
    </message>
    <message>
      <source>You stand in brush. From where can the opponent see you?</source>
      <translation>你站在草丛里。对手从哪里能看见你？</translation>
    </message>
    <message>
      <source>You take the stranger's gift. When does its harm come?</source>
      <translation>你收下了陌生人的礼物。灾祸何时到来？</translation>
    </message>
    <message>
      <source>You were away for so long that your place has gone to someone else.</source>
      <translation>由于你离开的时间较长，你的名额已转给他人。</translation>
    </message>
    <message>
      <source>You will have</source>
      <translation>届时将有</translation>
    </message>
    <message>
      <source>Your answers have not been stored. We keep only your id, and that it ended here.</source>
      <translation>你的回答未被保存。我们只保留你的编号，以及你的参与到此结束这一记录。</translation>
    </message>
    <message>
      <source>Your browser draws {found} frames a second, and {limit} are needed. Closing other tabs, or switching off power saving, may help.</source>
      <translation>你的浏览器每秒绘制 {found} 帧，而至少需要 {limit} 帧。关闭其他标签页或关闭省电模式可能会有帮助。</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>你的代码</translation>
    </message>
    <message>
      <source>Your completion code</source>
      <translation>你的完成码</translation>
    </message>
    <message>
      <source>Your connection takes {found} ms to answer, and the limit is {limit}. A cable, or switching off a VPN, may help.</source>
      <translation>你的网络响应时间为 {found} 毫秒，而上限是 {limit} 毫秒。改用有线网络或关闭 VPN 可能会有帮助。</translation>
    </message>
    <message>
      <source>Your data have been erased. All that is left is a one-way mark, so that your link and your browser cannot be used for this study again.</source>
      <translation>你的数据已删除。只留下一个无法还原的标记，以免你的链接和浏览器再次用于本研究。</translation>
    </message>
    <message>
      <source>Your hearth is being raided!</source>
      <translation>你的火炉正遭掠夺！</translation>
    </message>
    <message>
      <source>Your last try at this match was cut off, so it starts anew.</source>
      <translation>您上一次的这局比赛中断了，因此将重新开始。</translation>
    </message>
    <message>
      <source>Your link does not say who you are.</source>
      <translation>你的链接中没有用于识别你的编号。</translation>
    </message>
    <message>
      <source>Your link holds two different ids.</source>
      <translation>你的链接中含有两个不同的编号。</translation>
    </message>
    <message>
      <source>Your move.</source>
      <translation>轮到你了。</translation>
    </message>
    <message>
      <source>Your opponent's bank is empty. Let it bank some embers first</source>
      <translation>对手的存量是空的。先让它存入一些余烬</translation>
    </message>
    <message>
      <source>Your opponent's hearth is on one of these four sites. Go and find it</source>
      <translation>对手的火炉在这四个地点之一。去把它找出来</translation>
    </message>
    <message>
      <source>Your own code, below, is not for the site that sent you. Keep it: with it you can have your data erased, at this address:</source>
      <translation>下面是您自己的代码，不要提交给招募网站。请妥善保存：凭它可在以下网址删除您的数据：</translation>
    </message>
    <message>
      <source>Your own scale, not HNIS: {count} matches{against}.</source>
      <translation>你的个人标尺，并非 HNIS：{count} 场{against}。</translation>
    </message>
    <message>
      <source>Your partner</source>
      <translation>你的队友</translation>
    </message>
    <message>
      <source>Your partner calls for help. Go there: a hoard opens only for two</source>
      <translation>队友在求援。快过去：宝箱要两人才能打开</translation>
    </message>
    <message>
      <source>Your partner forfeited, so your team loses, whatever the score.</source>
      <translation>队友弃权，因此无论比分如何，你们队都判负。</translation>
    </message>
    <message>
      <source>Your partner wears the green hat. You each see only by your own light</source>
      <translation>戴绿色宽边帽的是队友。你们各自只看得见自己照亮的地方</translation>
    </message>
    <message>
      <source>Your partner, far away, sees an opponent. What do you learn?</source>
      <translation>远处的队友看到了一名对手。你会得知什么？</translation>
    </message>
    <message>
      <source>Your pseudonym</source>
      <translation>你的代号</translation>
    </message>
    <message>
      <source>Your pseudonym and your answers have not been stored.</source>
      <translation>你的代号和回答均未保存。</translation>
    </message>
    <message>
      <source>Your reaction time</source>
      <translation>你的反应时间</translation>
    </message>
    <message>
      <source>Your return code</source>
      <translation>你的返回码</translation>
    </message>
    <message>
      <source>Your score is the tides survived, and after all 12 the dry districts too: 12 + 2 = 14.</source>
      <translation>得分是撑过的潮数；撑过全部 12 潮后再加上未淹城区数：12 + 2 = 14。</translation>
    </message>
    <message>
      <source>Your score is your bank minus the opponent's: 7 − 4 = 3. Carried embers do not count.</source>
      <translation>得分是你的存量减去对手的存量：7 − 4 = 3。带在身上的余烬不算。</translation>
    </message>
    <message>
      <source>Your score is your bank minus your opponent's: {mine} − {theirs} = {score}</source>
      <translation>得分是你的存量减去对手的存量：{mine} − {theirs} = {score}</translation>
    </message>
    <message>
      <source>Your turn: can you tell?</source>
      <translation>轮到你了：分得出来吗？</translation>
    </message>
    <message>
      <source>Your visit has ended</source>
      <translation>你的本次参与已结束</translation>
    </message>
    <message>
      <source>Yours is a rough estimate: from an opponent coming into sight to your next action.</source>
      <translation>你的数值只是粗估：从对手进入视野，到你的下一个动作。</translation>
    </message>
    <message>
      <source>a blink</source>
      <translation>闪现声</translation>
    </message>
    <message>
      <source>a bolt</source>
      <translation>光弹声</translation>
    </message>
    <message>
      <source>a bolt is already winding up</source>
      <translation>光弹已在蓄力</translation>
    </message>
    <message>
      <source>a hit</source>
      <translation>命中声</translation>
    </message>
    <message>
      <source>a hoard</source>
      <translation>宝箱</translation>
    </message>
    <message>
      <source>a hoard being opened</source>
      <translation>打开宝箱的声音</translation>
    </message>
    <message>
      <source>a knock-out</source>
      <translation>击倒声</translation>
    </message>
    <message>
      <source>a number of workers cannot be negative</source>
      <translation>工人数不能是负数</translation>
    </message>
    <message>
      <source>a person's speed</source>
      <translation>人的速度</translation>
    </message>
    <message>
      <source>a recording, which cannot be verified</source>
      <translation>仅为录像，无法验证</translation>
    </message>
    <message>
      <source>a signal</source>
      <translation>信号声</translation>
    </message>
    <message>
      <source>a snare being laid</source>
      <translation>埋设陷阱的声音</translation>
    </message>
    <message>
      <source>a ward being planted</source>
      <translation>放置哨灯的声音</translation>
    </message>
    <message>
      <source>above a rule</source>
      <translation>不受某条规则约束</translation>
    </message>
    <message>
      <source>action {number}</source>
      <translation>动作 {number}</translation>
    </message>
    <message>
      <source>all</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>all that is not in its observation</source>
      <translation>观察之外的一切</translation>
    </message>
    <message>
      <source>an action</source>
      <translation>一个动作</translation>
    </message>
    <message>
      <source>an opponent</source>
      <translation>一名对手</translation>
    </message>
    <message>
      <source>and {count} more</source>
      <translation>另有 {count} 项</translation>
    </message>
    <message>
      <source>as usual</source>
      <translation>默认</translation>
    </message>
    <message>
      <source>as usual, or 0-59, or sealed:60</source>
      <translation>默认，或 0-59、sealed:60</translation>
    </message>
    <message>
      <source>blind</source>
      <translation>盲测</translation>
    </message>
    <message>
      <source>blink is not ready</source>
      <translation>闪现尚未就绪</translation>
    </message>
    <message>
      <source>bolt is not ready</source>
      <translation>光弹尚未就绪</translation>
    </message>
    <message>
      <source>both opponents</source>
      <translation>两名对手</translation>
    </message>
    <message>
      <source>by privilege: {secret}</source>
      <translation>凭特权：{secret}</translation>
    </message>
    <message>
      <source>can change the world at will</source>
      <translation>能任意改变世界</translation>
    </message>
    <message>
      <source>cap</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>carries any amount</source>
      <translation>携带量不限</translation>
    </message>
    <message>
      <source>close by</source>
      <translation>附近</translation>
    </message>
    <message>
      <source>confined</source>
      <translation>已隔离</translation>
    </message>
    <message>
      <source>connected</source>
      <translation>已连接</translation>
    </message>
    <message>
      <source>cost {cost:.4f}</source>
      <translation>费用 {cost:.4f}</translation>
    </message>
    <message>
      <source>cutting the opponent off</source>
      <translation>拦截对手</translation>
    </message>
    <message>
      <source>delayed</source>
      <translation>延迟</translation>
    </message>
    <message>
      <source>delayed, as a hand would be: {count}</source>
      <translation>像人手一样被延迟：{count}</translation>
    </message>
    <message>
      <source>demo</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>desktop</source>
      <translation>桌面版</translation>
    </message>
    <message>
      <source>does {} more damage</source>
      <translation>伤害增加 {}</translation>
    </message>
    <message>
      <source>each cuts {count} stone</source>
      <translation>每人采 {count} 石料</translation>
    </message>
    <message>
      <source>each grows {count} food</source>
      <translation>每人产 {count} 粮食</translation>
    </message>
    <message>
      <source>each lays {count} stone</source>
      <translation>每人砌 {count} 石料</translation>
    </message>
    <message>
      <source>east</source>
      <translation>东</translation>
    </message>
    <message>
      <source>ells</source>
      <translation>尺</translation>
    </message>
    <message>
      <source>embers ({count})</source>
      <translation>余烬（{count}）</translation>
    </message>
    <message>
      <source>embers being banked</source>
      <translation>存入余烬的声音</translation>
    </message>
    <message>
      <source>embers out of sight</source>
      <translation>视野外的余烬</translation>
    </message>
    <message>
      <source>exhibition</source>
      <translation>表演赛</translation>
    </message>
    <message>
      <source>expects {ability} in {seconds} s</source>
      <translation>预计{ability} {seconds} 秒后可用</translation>
    </message>
    <message>
      <source>extra powers</source>
      <translation>拥有异能</translation>
    </message>
    <message>
      <source>fair</source>
      <translation>公平</translation>
    </message>
    <message>
      <source>fair, or told where you are?</source>
      <translation>公平，还是被告知了你的位置？</translation>
    </message>
    <message>
      <source>far off</source>
      <translation>很远</translation>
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
      <translation>弃权</translation>
    </message>
    <message>
      <source>gate open</source>
      <translation>开闸</translation>
    </message>
    <message>
      <source>gate shut</source>
      <translation>关闸</translation>
    </message>
    <message>
      <source>gathering embers</source>
      <translation>收集余烬</translation>
    </message>
    <message>
      <source>getting away</source>
      <translation>逃离</translation>
    </message>
    <message>
      <source>going after the raider</source>
      <translation>追赶掠夺者</translation>
    </message>
    <message>
      <source>has no cooldowns</source>
      <translation>没有冷却时间</translation>
    </message>
    <message>
      <source>helped</source>
      <translation>获得让分</translation>
    </message>
    <message>
      <source>hesitant</source>
      <translation>迟疑</translation>
    </message>
    <message>
      <source>high score</source>
      <translation>高分</translation>
    </message>
    <message>
      <source>hire</source>
      <translation>雇人</translation>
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
      <translation>骰子会掷出什么</translation>
    </message>
    <message>
      <source>its hearth's alarm</source>
      <translation>自家火炉的警报</translation>
    </message>
    <message>
      <source>keeping the gate shut</source>
      <translation>保持海闸关闭</translation>
    </message>
    <message>
      <source>kind</source>
      <translation>种类</translation>
    </message>
    <message>
      <source>knocked out</source>
      <translation>已被击倒</translation>
    </message>
    <message>
      <source>knows what is to come</source>
      <translation>知道将发生的事</translation>
    </message>
    <message>
      <source>knows where everything lies</source>
      <translation>知道所有物品的位置</translation>
    </message>
    <message>
      <source>lab</source>
      <translation>实验</translation>
    </message>
    <message>
      <source>looking for the opponent's hearth</source>
      <translation>寻找对手的火炉</translation>
    </message>
    <message>
      <source>lost</source>
      <translation>已断开</translation>
    </message>
    <message>
      <source>low score</source>
      <translation>低分</translation>
    </message>
    <message>
      <source>match</source>
      <translation>对局</translation>
    </message>
    <message>
      <source>max {limit:g}</source>
      <translation>上限 {limit:g}</translation>
    </message>
    <message>
      <source>meeting the partner at a hoard</source>
      <translation>去宝箱旁与队友会合</translation>
    </message>
    <message>
      <source>mild</source>
      <translation>轻微</translation>
    </message>
    <message>
      <source>min {limit:g}</source>
      <translation>下限 {limit:g}</translation>
    </message>
    <message>
      <source>moves {}% faster</source>
      <translation>移动速度快 {}%</translation>
    </message>
    <message>
      <source>native rate</source>
      <translation>原生频率</translation>
    </message>
    <message>
      <source>near</source>
      <translation>很近</translation>
    </message>
    <message>
      <source>needs no wind-up</source>
      <translation>不需要前摇</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no deal was offered</source>
      <translation>没有人提出交易</translation>
    </message>
    <message>
      <source>no limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>no player can do that</source>
      <translation>玩家做不到这件事</translation>
    </message>
    <message>
      <source>no speed limits</source>
      <translation>不限速度</translation>
    </message>
    <message>
      <source>no spread</source>
      <translation>没有差异</translation>
    </message>
    <message>
      <source>noise on the forecast (ells)</source>
      <translation>预报的噪声（尺）</translation>
    </message>
    <message>
      <source>north</source>
      <translation>北</translation>
    </message>
    <message>
      <source>north-east</source>
      <translation>东北</translation>
    </message>
    <message>
      <source>north-west</source>
      <translation>西北</translation>
    </message>
    <message>
      <source>not enrolled</source>
      <translation>未登记</translation>
    </message>
    <message>
      <source>not measured</source>
      <translation>尚未测量</translation>
    </message>
    <message>
      <source>not recorded</source>
      <translation>未记录</translation>
    </message>
    <message>
      <source>not set</source>
      <translation>未设置</translation>
    </message>
    <message>
      <source>not well-formed</source>
      <translation>格式不正确</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>空无一物</translation>
    </message>
    <message>
      <source>now</source>
      <translation>现在</translation>
    </message>
    <message>
      <source>one person, {count} matches</source>
      <translation>一个人，{count} 局</translation>
    </message>
    <message>
      <source>online</source>
      <translation>在线</translation>
    </message>
    <message>
      <source>opening the gate</source>
      <translation>打开海闸</translation>
    </message>
    <message>
      <source>out of sight</source>
      <translation>视野之外</translation>
    </message>
    <message>
      <source>out of turn</source>
      <translation>还没轮到</translation>
    </message>
    <message>
      <source>over the APM cap</source>
      <translation>超过 APM 上限</translation>
    </message>
    <message>
      <source>over the compute limit</source>
      <translation>超过计算上限</translation>
    </message>
    <message>
      <source>parity: {verdict}</source>
      <translation>对等性：{verdict}</translation>
    </message>
    <message>
      <source>part {number}: {value}</source>
      <translation>第 {number} 项：{value}</translation>
    </message>
    <message>
      <source>passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <source>person</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>play</source>
      <translation>游玩</translation>
    </message>
    <message>
      <source>privileged</source>
      <translation>有特权</translation>
    </message>
    <message>
      <source>raiding</source>
      <translation>掠夺</translation>
    </message>
    <message>
      <source>reads the seed</source>
      <translation>能读取种子</translation>
    </message>
    <message>
      <source>reads your cooldowns</source>
      <translation>能读取你的冷却时间</translation>
    </message>
    <message>
      <source>refuse the gift</source>
      <translation>拒绝礼物</translation>
    </message>
    <message>
      <source>refused, as against the rules: {count}</source>
      <translation>因违反规则而被拒绝：{count}</translation>
    </message>
    <message>
      <source>refused, as too many: {count}</source>
      <translation>因过多而被拒绝：{count}</translation>
    </message>
    <message>
      <source>rejected</source>
      <translation>驳回</translation>
    </message>
    <message>
      <source>retries: {count}</source>
      <translation>重试：{count}</translation>
    </message>
    <message>
      <source>rooted by a snare</source>
      <translation>被陷阱定身</translation>
    </message>
    <message>
      <source>rule shift</source>
      <translation>规则变动</translation>
    </message>
    <message>
      <source>running clock</source>
      <translation>不停表计时</translation>
    </message>
    <message>
      <source>s</source>
      <translation>秒</translation>
    </message>
    <message>
      <source>scale</source>
      <translation>标尺</translation>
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
      <translation>能看到队友看到的一切</translation>
    </message>
    <message>
      <source>sees and does only what you can</source>
      <translation>能看到、能做到的都和你一样</translation>
    </message>
    <message>
      <source>sees through fog</source>
      <translation>能看穿迷雾</translation>
    </message>
    <message>
      <source>severe</source>
      <translation>严重</translation>
    </message>
    <message>
      <source>sight radius (tiles)</source>
      <translation>视野半径（格）</translation>
    </message>
    <message>
      <source>snare is not ready</source>
      <translation>陷阱尚未就绪</translation>
    </message>
    <message>
      <source>some way off</source>
      <translation>有段距离</translation>
    </message>
    <message>
      <source>south</source>
      <translation>南</translation>
    </message>
    <message>
      <source>south-east</source>
      <translation>东南</translation>
    </message>
    <message>
      <source>south-west</source>
      <translation>西南</translation>
    </message>
    <message>
      <source>starts {} ahead</source>
      <translation>开局领先 {}</translation>
    </message>
    <message>
      <source>steps in brush</source>
      <translation>草丛里的脚步声</translation>
    </message>
    <message>
      <source>study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>synthetic</source>
      <translation>模拟</translation>
    </message>
    <message>
      <source>take the gift</source>
      <translation>收下礼物</translation>
    </message>
    <message>
      <source>taking embers home</source>
      <translation>带余烬回家</translation>
    </message>
    <message>
      <source>text {hash}, {time}</source>
      <translation>文本 {hash}，{time}</translation>
    </message>
    <message>
      <source>the RAM</source>
      <translation>内存（RAM）</translation>
    </message>
    <message>
      <source>the console's memory</source>
      <translation>游戏机的内存</translation>
    </message>
    <message>
      <source>the end</source>
      <translation>结束</translation>
    </message>
    <message>
      <source>the game's info</source>
      <translation>游戏的 info</translation>
    </message>
    <message>
      <source>the game's internal figures</source>
      <translation>游戏的内部数据</translation>
    </message>
    <message>
      <source>the opponent's cooldowns</source>
      <translation>对手的冷却时间</translation>
    </message>
    <message>
      <source>the opponents' hearth</source>
      <translation>对手的火炉</translation>
    </message>
    <message>
      <source>the other players</source>
      <translation>其他玩家</translation>
    </message>
    <message>
      <source>the others' cooldowns</source>
      <translation>其他玩家的冷却时间</translation>
    </message>
    <message>
      <source>the rules do not allow it now</source>
      <translation>规则目前不允许</translation>
    </message>
    <message>
      <source>the seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <source>the tide then takes {count} off the dike</source>
      <translation>潮水随后使堤坝降低 {count}</translation>
    </message>
    <message>
      <source>the tides to come, and the harm behind each deal</source>
      <translation>未来的潮位，以及每笔交易背后的灾祸</translation>
    </message>
    <message>
      <source>the world goes on</source>
      <translation>世界继续运行</translation>
    </message>
    <message>
      <source>the world waits</source>
      <translation>世界正在等待</translation>
    </message>
    <message>
      <source>there is not the gold or the room for another worker</source>
      <translation>金币或空间不足，无法再雇工人</translation>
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
      <translation>被告知秘密</translation>
    </message>
    <message>
      <source>told the future</source>
      <translation>预知未来</translation>
    </message>
    <message>
      <source>turn {turn}</source>
      <translation>第 {turn} 回合</translation>
    </message>
    <message>
      <source>unconfined</source>
      <translation>未隔离</translation>
    </message>
    <message>
      <source>unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>unsteady aim</source>
      <translation>瞄准会偏移</translation>
    </message>
    <message>
      <source>vs</source>
      <translation>对</translation>
    </message>
    <message>
      <source>waiting clock</source>
      <translation>停表计时</translation>
    </message>
    <message>
      <source>waiting to come back</source>
      <translation>等待复活</translation>
    </message>
    <message>
      <source>walks through walls</source>
      <translation>能穿墙</translation>
    </message>
    <message>
      <source>ward is not ready</source>
      <translation>哨灯尚未就绪</translation>
    </message>
    <message>
      <source>warm</source>
      <translation>温暖</translation>
    </message>
    <message>
      <source>watch</source>
      <translation>观看</translation>
    </message>
    <message>
      <source>west</source>
      <translation>西</translation>
    </message>
    <message>
      <source>what Mystery is told, and what it believes</source>
      <translation>神秘智能体得知了什么，又相信什么</translation>
    </message>
    <message>
      <source>what a filter takes out or blurs, in {}</source>
      <translation>{}中被过滤器去除或模糊的内容</translation>
    </message>
    <message>
      <source>what it sees and does, until the match ends</source>
      <translation>它的所见与行动，直到对局结束</translation>
    </message>
    <message>
      <source>what the others see and do</source>
      <translation>其他人看到什么、做了什么</translation>
    </message>
    <message>
      <source>what the partner sees and hears</source>
      <translation>队友的所见所闻</translation>
    </message>
    <message>
      <source>what the stranger's gift will cost</source>
      <translation>陌生人的礼物有什么代价</translation>
    </message>
    <message>
      <source>whatever fog or brush hides, and snares</source>
      <translation>迷雾或草丛遮住的一切，以及陷阱</translation>
    </message>
    <message>
      <source>when and where embers will appear</source>
      <translation>余烬将在何时何地出现</translation>
    </message>
    <message>
      <source>where the opponent is</source>
      <translation>对手在哪里</translation>
    </message>
    <message>
      <source>where the other hearth is</source>
      <translation>对方的火炉在哪里</translation>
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
      <translation>{action}：反应延迟 {ms} 毫秒</translation>
    </message>
    <message>
      <source>{agent} beats {beaten} of {count} people</source>
      <translation>{agent}胜过 {count} 人中的 {beaten} 人</translation>
    </message>
    <message>
      <source>{agent} tops {beaten} of {count} matches</source>
      <translation>{agent}高于 {count} 局中的 {beaten} 局</translation>
    </message>
    <message>
      <source>{agent}, {mode}: mean {mean:+.1f} (95% interval {low:+.1f} to {high:+.1f}, {count} matches)</source>
      <translation>{agent}，{mode}：平均 {mean:+.1f}（95% 区间 {low:+.1f} 至 {high:+.1f}，{count} 场）</translation>
    </message>
    <message>
      <source>{agent}, {mode}: mean {mean:+.1f} (too few to say, {count} matches)</source>
      <translation>{agent}，{mode}：平均 {mean:+.1f}（样本太少，无法判断，{count} 场）</translation>
    </message>
    <message>
      <source>{ahead} gains {points} on {behind}.</source>
      <translation>{ahead}比{behind}多得 {points} 分。</translation>
    </message>
    <message>
      <source>{blink} blinks you toward the pointer, even through walls</source>
      <translation>按{blink}朝光标闪现，还能穿墙</translation>
    </message>
    <message>
      <source>{clue} The agent names this as a clue.</source>
      <translation>{clue}智能体称这是它的线索之一。</translation>
    </message>
    <message>
      <source>{consent}; declined: {items}</source>
      <translation>{consent}；未同意：{items}</translation>
    </message>
    <message>
      <source>{count:,} calls</source>
      <translation>{count:,} 次调用</translation>
    </message>
    <message>
      <source>{count:,} invalid</source>
      <translation>{count:,} 次无效</translation>
    </message>
    <message>
      <source>{count:,} not counted</source>
      <translation>{count:,} 次未计量</translation>
    </message>
    <message>
      <source>{count:,} tokens</source>
      <translation>{count:,} 个词元</translation>
    </message>
    <message>
      <source>{count} observations</source>
      <translation>{count} 次观测</translation>
    </message>
    <message>
      <source>{count} of {needed} matches played.</source>
      <translation>已完成 {count} 场，共需 {needed} 场。</translation>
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
      <translation>{deed}。它作出决定时，对手还在视野之外。并非每次都猜得这么准。</translation>
    </message>
    <message>
      <source>{deed}. There was nothing to work out.</source>
      <translation>{deed}。它根本不用推算。</translation>
    </message>
    <message>
      <source>{file} exists. Choose it to replace it.</source>
      <translation>{file} 已存在。若要替换，请直接选择它。</translation>
    </message>
    <message>
      <source>{finished} of {planned} have finished.</source>
      <translation>预计 {planned} 人，已有 {finished} 人完成。</translation>
    </message>
    <message>
      <source>{gold} gold, from next tide</source>
      <translation>{gold} 金币，下一潮上工</translation>
    </message>
    <message>
      <source>{key} is kept for pausing or muting.</source>
      <translation>{key} 已保留给暂停或静音。</translation>
    </message>
    <message>
      <source>{key} is kept for the audience window.</source>
      <translation>{key} 已保留给观众窗口。</translation>
    </message>
    <message>
      <source>{key} was taken from {control}.</source>
      <translation>已从“{control}”收回 {key}。</translation>
    </message>
    <message>
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <source>{mine} : {theirs} embers</source>
      <translation>余烬 {mine} : {theirs}</translation>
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
      <translation>{names}获胜</translation>
    </message>
    <message>
      <source>{names} wins</source>
      <translation>{names}获胜</translation>
    </message>
    <message>
      <source>{name} acted out of turn</source>
      <translation>{name}没轮到就行动</translation>
    </message>
    <message>
      <source>{name} acted too fast</source>
      <translation>{name}动作太快</translation>
    </message>
    <message>
      <source>{name} and its partner open a hoard</source>
      <translation>{name}与队友打开宝箱</translation>
    </message>
    <message>
      <source>{name} banks embers</source>
      <translation>{name}存入余烬</translation>
    </message>
    <message>
      <source>{name} forfeited: {reason}</source>
      <translation>{name}弃权：{reason}</translation>
    </message>
    <message>
      <source>{name} has an opponent in sight</source>
      <translation>{name}看见了对手</translation>
    </message>
    <message>
      <source>{name} has left the match</source>
      <translation>{name}离开了对局</translation>
    </message>
    <message>
      <source>{name} has stopped</source>
      <translation>{name}停止运行了</translation>
    </message>
    <message>
      <source>{name} has stopped playing</source>
      <translation>{name}停手了</translation>
    </message>
    <message>
      <source>{name} is being asked again, after a failed call: {seconds:.0f} s</source>
      <translation>调用失败，正在重新询问 {name}：{seconds:.0f} 秒</translation>
    </message>
    <message>
      <source>{name} is knocked out</source>
      <translation>{name}被击倒</translation>
    </message>
    <message>
      <source>{name} is not told {what}</source>
      <translation>没人告诉{name}{what}</translation>
    </message>
    <message>
      <source>{name} is privileged.</source>
      <translation>{name} 拥有特权。</translation>
    </message>
    <message>
      <source>{name} is still being served. The Study tab can stop it.</source>
      <translation>{name} 仍在开放中。可在“研究”标签页中停止。</translation>
    </message>
    <message>
      <source>{name} is thinking: {seconds:.1f} s</source>
      <translation>{name} 正在思考：{seconds:.1f} 秒</translation>
    </message>
    <message>
      <source>{name} is waiting for you</source>
      <translation>{name}正等你继续</translation>
    </message>
    <message>
      <source>{name} length</source>
      <translation>{name} 长度</translation>
    </message>
    <message>
      <source>{name} plays {game}</source>
      <translation>{name}在玩{game}</translation>
    </message>
    <message>
      <source>{name} raids a hearth</source>
      <translation>{name}掠夺火炉</translation>
    </message>
    <message>
      <source>{name} sent what is not an action</source>
      <translation>{name}发来的不是动作</translation>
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
      <translation>{name}尝试了不合规则的动作</translation>
    </message>
    <message>
      <source>{name} tried what no player can do</source>
      <translation>{name}尝试了玩家做不到的事</translation>
    </message>
    <message>
      <source>{name}'s mean scores in whole matches, with 95% intervals, from your lab.</source>
      <translation>{name} 在完整比赛中的平均得分及 95% 区间，来自你的实验室。</translation>
    </message>
    <message>
      <source>{name}'s mean scores in whole matches, with 95% intervals, measured beforehand.</source>
      <translation>{name} 在完整比赛中的平均得分及 95% 区间，为事先测得。</translation>
    </message>
    <message>
      <source>{name}'s screen</source>
      <translation>{name}的画面</translation>
    </message>
    <message>
      <source>{name}'s view beside the truth</source>
      <translation>{name}的视角与真实情况并排</translation>
    </message>
    <message>
      <source>{name}: a model, on the {clock}.</source>
      <translation>{name}：模型，采用{clock}。</translation>
    </message>
    <message>
      <source>{name}: about {calls:,} calls in {matches:,} matches</source>
      <translation>{name}：{matches:,} 局约 {calls:,} 次调用</translation>
    </message>
    <message>
      <source>{name}: an outside agent, in a process of its own.</source>
      <translation>{name}：外部智能体，在独立的进程中运行。</translation>
    </message>
    <message>
      <source>{name}: held to a person's reaction time</source>
      <translation>{name}：被限制为人的反应时间</translation>
    </message>
    <message>
      <source>{name}: more than it can attend to at once</source>
      <translation>{name}：一时顾不过来的东西</translation>
    </message>
    <message>
      <source>{name}: the game moved on before a move landed</source>
      <translation>{name}：动作生效前，局面已经变了</translation>
    </message>
    <message>
      <source>{name}: what a filter takes out or blurs</source>
      <translation>{name}：被过滤器去掉或模糊的内容</translation>
    </message>
    <message>
      <source>{name}: what happens while it thinks</source>
      <translation>{name}：它思考时发生的事</translation>
    </message>
    <message>
      <source>{name}: whole moments, dropped by a filter</source>
      <translation>{name}：被过滤器整个丢弃的时刻</translation>
    </message>
    <message>
      <source>{name}: {count} actions, peak {apm} APM</source>
      <translation>{name}：{count} 个动作，最高 {apm} APM</translation>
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
      <translation>{outcome}（因弃权）</translation>
    </message>
    <message>
      <source>{people}, screens pooled</source>
      <translation>{people}，不同版本的画面合并计算</translation>
    </message>
    <message>
      <source>{read:,} tokens in, {written:,} out</source>
      <translation>输入 {read:,} 个词元，输出 {written:,} 个</translation>
    </message>
    <message>
      <source>{read} tokens in, {written} out</source>
      <translation>输入 {read} 个词元，输出 {written} 个</translation>
    </message>
    <message>
      <source>{right} right of {votes}. Tossing a coin does as well {luck:.0%} of the time.</source>
      <translation>{votes} 次中答对 {right} 次。掷硬币有 {luck:.0%} 的概率不输这个成绩。</translation>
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
      <translation>它的信念有 {share:.0%} 落在对手周围 3 格以内。</translation>
    </message>
    <message>
      <source>{snare} hides a snare that roots your opponent</source>
      <translation>按 {snare} 埋下陷阱，让对手定身</translation>
    </message>
    <message>
      <source>{state}, online</source>
      <translation>{state}（在线）</translation>
    </message>
    <message>
      <source>{state}, replaced</source>
      <translation>{state}（已被替补）</translation>
    </message>
    <message>
      <source>{state}, scripted</source>
      <translation>{state}（脚本模拟）</translation>
    </message>
    <message>
      <source>{tiles} tiles to the {way}</source>
      <translation>{way}方 {tiles} 格处</translation>
    </message>
    <message>
      <source>{trouble}. That round is over, and we go on.</source>
      <translation>{trouble}。这一轮到此结束，我们继续。</translation>
    </message>
    <message>
      <source>{type}: it {does}.</source>
      <translation>{type}：它{does}。</translation>
    </message>
    <message>
      <source>{ward} plants a ward that lights a place for you</source>
      <translation>按 {ward} 放置哨灯，为你照亮一处</translation>
    </message>
    <message>
      <source>{what}, {seconds} s before</source>
      <translation>{seconds} 秒前{what}</translation>
    </message>
    <message>
      <source>{} actions a minute</source>
      <translation>每分钟 {} 个动作</translation>
    </message>
    <message>
      <source>{} dropped</source>
      <translation>掉落 {}</translation>
    </message>
    <message>
      <source>{} ms to react</source>
      <translation>反应需 {} 毫秒</translation>
    </message>
    <message>
      <source>{} on an earlier version of the screen</source>
      <translation>{} 场使用旧版画面</translation>
    </message>
    <message>
      <source>{} scripted</source>
      <translation>{} 场由脚本代打</translation>
    </message>
    <message>
      <source>{} stolen</source>
      <translation>偷走 {}</translation>
    </message>
    <message>
      <source>{} things in view at once</source>
      <translation>同时只能注意 {} 个事物</translation>
    </message>
    <message>
      <source>{} through the allow-list</source>
      <translation>{}通过白名单</translation>
    </message>
    <message>
      <source>{} unfinished</source>
      <translation>{} 场未完成</translation>
    </message>
    <message>
      <source>{}: dropped by a filter</source>
      <translation>{}：被过滤器丢弃</translation>
    </message>
    <message>
      <source>{}: it was still thinking</source>
      <translation>{}：它还在思考</translation>
    </message>
    <message>
      <source>“Here are {count} pieces of gold.”</source>
      <translation>“这里有 {count} 枚金币。”</translation>
    </message>
    <message>
      <source>“I have {count} sacks of food to spare.”</source>
      <translation>“我有 {count} 袋多余的粮食。”</translation>
    </message>
    <message>
      <source>“Let me raise your dike by {count} ells.”</source>
      <translation>“让我把你的堤坝加高 {count} 尺。”</translation>
    </message>
    <message>
      <source>“{sign}”, {where}. The place held {things}.</source>
      <translation>“{sign}”，位置在{where}。那里的实情：{things}。</translation>
    </message>
    <message>
      <source>● Human-Like   ◇ Open-Cognition</source>
      <translation>● 类人   ◇ 开放认知</translation>
    </message>
  </context>
</TS>
