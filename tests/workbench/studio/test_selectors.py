import pytest

from zxdesk.workbench.studio.selectors import Selector, selectors_in

REFERENCE = '<p class="row wide">Your cart</p><button>Buy now</button><i>42</i> Ada'


@pytest.mark.parametrize(
    ("spec", "found"),
    [
        ("page.locator('form#new input.big > li:not(.done)')", "#new .big .done"),
        ("page.click('#pay'); page.fill('#name', '#1 fan.club'); box.fill('.row')", "#pay #name"),
        ("page.locator(`.cell-${n} .mark`); page.locator(`#a${f(`.b`)}`)", ".mark"),
        ("""page.locator('a[href="x.html"][data-kind=a] [name="tel"] [id=me]')""", "“data-kind” “tel” #me"),
        ("page.getByTestId('total'); page.locator('[data-testid=sum]')", "“total” “sum”"),
        ("expect(a).toHaveClass('on off'); expect(a).toHaveClass(/\\bwide\\b|x/)", ".on .off .wide"),
        ("page.evaluate(() => { document.getElementById('top').closest('.box') })", "#top .box"),
        (
            "page.getByRole('button', { exact: true, name: 'Buy now' }); page.getByText('Your cart')",
            "“Buy now” “Your cart”",
        ),
        ("""page.locator('button:text("Buy now") + i:text("42")'); page.getByText('3 items')""", "“Buy now”"),
        ("box.fill('Buy now'); page.getByText('Buy now')", ""),
        ("const ROW = '.row'; offset(page, '.wide'); read('.env')", ".row .wide"),
        ("test('.row is #wide', f); expect(a).toHaveCSS('color', '#fff'); // page.locator('#old')", ""),
        ("page.evaluate(() => { el.className = 'probe' }); page.locator('.probe')", ""),
        ("""page.locator('//a[contains(., "x.y")]/..'); page.locator('text=v1.beta')""", ""),
    ],
)
def test_what_a_spec_looks_for(spec, found):
    assert " ".join(map(str, selectors_in(spec, REFERENCE))) == found


@pytest.mark.parametrize(
    ("name", "description", "is_mentioned"),
    [
        ("cart", "a list (id 'cart').", True),
        ("cart", "一个列表，id为cart的元素", True),
        ("cart", "a .cart-item, a mini-cart or a Cart", False),
        ("cart-item", "an item in the cart", False),
        ("cell-5", "cell-1 to cell-9", True),
        ("rate-3-star", "rate-N-star", True),
        ("user_ada", "#user_{name}", True),
        ("title-bar", "<h1>title</h1>", False),
    ],
)
def test_what_counts_as_a_mention(name, description, is_mentioned):
    assert Selector(name, "#", 1).is_mentioned_in(description) is is_mentioned
